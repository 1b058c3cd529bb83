import { finished } from 'node:stream/promises';
import { type Entry, fromBufferPromise } from 'yauzl';
import { AppError } from '../../../core/foundation/api/errors.ts';

const MAX_UNPACKED_MB = 150;
const MAX_PARTS = 2000;

/**
 * The number of bytes that a workbook unpacks to. SheetJS unpacks a whole archive into memory, so the sizes that it
 * states are checked first, and then each part is streamed to prove that it does not outgrow its own.
 */
export async function checkWorkbookSize(bytes: Buffer): Promise<number> {
  const archive = await fromBufferPromise(bytes);
  const entries: Entry[] = [];
  let unpacked = 0;
  for await (const entry of archive.eachEntry()) {
    unpacked += entry.uncompressedSize;
    entries.push(entry);
    if (unpacked > MAX_UNPACKED_MB * 2 ** 20 || archive.entryCount > MAX_PARTS) {
      throw new AppError(
        'TOO_LARGE',
        `The workbook unpacks to more than ${MAX_UNPACKED_MB} MB or ${MAX_PARTS} parts. Save only the table, as a new file.`,
      );
    }
  }
  if (!entries.some(({ fileName }) => fileName.toLowerCase() === 'xl/workbook.xml')) {
    throw new Error('The archive is not an XLSX workbook.');
  }
  for (const entry of entries) await finished((await archive.openReadStreamPromise(entry)).resume());
  return unpacked;
}
