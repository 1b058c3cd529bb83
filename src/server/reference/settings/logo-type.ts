import { inflateSync } from 'node:zlib';

export const MAX_LOGO_PIXELS = 2000;

const PNG_SIGNATURE = '89504e470d0a1a0a';
const CHANNELS_OF_COLOUR_TYPE: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const MAX_PNG_FILTER = 4;

const fits = (width: number, height: number): boolean =>
  [width, height].every((side) => side > 0 && side <= MAX_LOGO_PIXELS);

/** The PDF writer decodes a PNG's pixels later, where a damaged one would fail every document. */
function isSoundPng(bytes: Buffer): boolean {
  const [width, height] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  if (!fits(width, height)) return false;
  const data: Buffer[] = [];
  for (let at = 8; bytes.toString('latin1', at + 4, at + 8) !== 'IEND'; at += bytes.readUInt32BE(at) + 12) {
    if (bytes.toString('latin1', at + 4, at + 8) === 'IDAT')
      data.push(bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at)));
  }
  const rowLength =
    1 + Math.ceil((width * bytes.readUInt8(24) * (CHANNELS_OF_COLOUR_TYPE[bytes.readUInt8(25)] ?? 0)) / 8);
  const rows = inflateSync(Buffer.concat(data), { maxOutputLength: 2 * (rowLength + 8) * height });
  const isInterlaced = bytes.readUInt8(28) === 1;
  if (isInterlaced) return rows.length >= rowLength * height;
  const filters = Array.from({ length: height }, (_, row) => rows.readUInt8(row * rowLength));
  return rows.length === rowLength * height && filters.every((filter) => filter <= MAX_PNG_FILTER);
}

function isSoundJpeg(bytes: Buffer): boolean {
  let at = 2;
  // Baseline, extended and progressive frames.
  while (![0xffc0, 0xffc1, 0xffc2].includes(bytes.readUInt16BE(at))) at += 2 + bytes.readUInt16BE(at + 2);
  return fits(bytes.readUInt16BE(at + 7), bytes.readUInt16BE(at + 5));
}

/** The type that the bytes really have, whatever the file is called. Null unless it is a PNG or JPEG that fits. */
export function logoType(content: Uint8Array): string | null {
  const bytes = Buffer.from(content);
  try {
    if (bytes.toString('hex', 0, 8) === PNG_SIGNATURE) return isSoundPng(bytes) ? 'image/png' : null;
    return bytes.toString('hex', 0, 3) === 'ffd8ff' && isSoundJpeg(bytes) ? 'image/jpeg' : null;
  } catch {
    // A file that is cut short is read past its end.
    return null;
  }
}
