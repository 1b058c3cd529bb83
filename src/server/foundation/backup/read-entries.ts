import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { messageOf } from '../../../core/foundation/api/errors.ts';

const NEWLINE = 0x0a;
const CHUNK_BYTES = 256 * 1024;

/** Unlike `readline`, which runs a thousand lines ahead of a slow reader, this reads only when it is asked to. */
async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let parts: Buffer[] = [];
  for await (let chunk of chunks) {
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
      yield Buffer.concat([...parts, chunk.subarray(0, end)]).toString();
      [parts, chunk] = [[], chunk.subarray(end + 1)];
    }
    if (chunk.length > 0) parts.push(chunk);
  }
  if (parts.length > 0) yield Buffer.concat(parts).toString();
}

/** A backup's entries, one in memory at a time. It reports the share of the file that has been read. */
export async function* entriesOf(
  path: string,
  onProgress: (share: number) => void,
): AsyncGenerator<unknown, undefined> {
  const file = await open(path).catch(() => {
    throw new Error(`${path} cannot be opened.`);
  });
  try {
    const { size } = await file.stat();
    const source = file.createReadStream();
    // A failure of either stream reaches the loop below.
    const text = pipeline(source, createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
    for await (const line of linesOf(text)) {
      yield JSON.parse(line);
      onProgress(text.bytesWritten / size);
    }
  } catch (error) {
    throw new Error(`${path} is damaged, or is not a Headroom backup: ${messageOf(error)}.`);
  } finally {
    await file.close();
  }
}
