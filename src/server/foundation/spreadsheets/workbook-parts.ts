import { Parser } from 'saxen';
import { type Entry, fromBufferPromise } from 'yauzl';
import { AppError } from '../../../core/foundation/api/errors.ts';

const MAX_UNPACKED_MB = 150;
const MAX_PARTS = 2000;
/** No tag or cell comes near this, and the parser would read an endless one again with every chunk. */
const MAX_TOKEN_LENGTH = 1_000_000;

/** Names come without their namespace prefix. */
export interface XmlListener {
  open?: (name: string, attribute: (name: string) => string | undefined) => void;
  close?: (name: string) => void;
  text?: (text: string) => void;
}

/** Streams one XML part of a workbook through a listener. A part that is not there is passed over. */
export type ReadPart = (path: string, listener: XmlListener) => Promise<void>;

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

async function parseXml(chunks: AsyncIterable<string>, { open, close, text }: XmlListener): Promise<void> {
  let sinceLastTag = 0;
  const parser = new Parser()
    .on('openTag', (name, attributes, decode) => {
      sinceLastTag = 0;
      open?.(localName(name), (attribute) => {
        const value = attributes()[attribute];
        return value && decode(value);
      });
    })
    .on('closeTag', (name) => close?.(localName(name)))
    .on('text', (value, decode) => text?.(decode(value)))
    .on('error', (error) => {
      throw error;
    });
  for await (const chunk of chunks) {
    sinceLastTag += chunk.length;
    if (sinceLastTag > MAX_TOKEN_LENGTH) throw new Error('A tag or a text does not end.');
    parser.write(chunk);
  }
  parser.end();
}

/** The sizes that the archive states are checked before anything is unpacked, and no part may outgrow its own. */
export async function openWorkbookParts(bytes: Uint8Array): Promise<ReadPart> {
  const archive = await fromBufferPromise(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
  const entries = new Map<string, Entry>();
  let unpacked = 0;
  for await (const entry of archive.eachEntry()) {
    unpacked += entry.uncompressedSize;
    entries.set(entry.fileName.toLowerCase(), entry);
    if (unpacked > MAX_UNPACKED_MB * 2 ** 20 || archive.entryCount > MAX_PARTS) {
      throw new AppError(
        'TOO_LARGE',
        `The workbook unpacks to more than ${MAX_UNPACKED_MB} MB or ${MAX_PARTS} parts. Save only the table, as a new file.`,
      );
    }
  }
  return async (path, listener) => {
    const entry = entries.get(path.toLowerCase());
    if (!entry) return;
    // Each part is read once, however many sheets point at it.
    entries.delete(path.toLowerCase());
    await parseXml((await archive.openReadStreamPromise(entry)).setEncoding('utf8'), listener);
  };
}
