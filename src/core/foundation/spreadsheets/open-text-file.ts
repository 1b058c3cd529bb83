// The two libraries are large, so the browser imports this module only once a file has been chosen.
import { decode, encodingExists } from 'iconv-lite';
import { chardet } from 'jschardet';
import { AppError } from '../api/errors.ts';
import { type Encoding, ENCODING_LABELS, type TextFile } from './encodings.ts';

/** The encodings that the detector may choose from, by its own names for them. */
const DETECTED: Record<string, Encoding> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1252: 'windows-1252',
  'mac-roman': 'macintosh',
  cp1250: 'windows-1250',
  cp1251: 'windows-1251',
  cp932: 'shift_jis',
  gb18030: 'gbk',
  big5hkscs: 'big5',
  cp949: 'euc-kr',
};

function refuseOtherFormats(bytes: Uint8Array): void {
  const start = String.fromCodePoint(...bytes.subarray(0, 8));
  if (start.startsWith('\xd0\xcf\x11\xe0')) {
    throw new AppError('VALIDATION', 'This workbook is in the old .xls format, or has a password. Save it as .xlsx.');
  }
  if (/^(%PDF|\x89PNG|\xff\xd8\xff|GIF8|PK[^\p{L}\s,;]|\p{Cc}\x8b)/u.test(start)) {
    throw new AppError('VALIDATION', 'This file is not a table. Choose a CSV or XLSX file.');
  }
}

export function openTextFile(bytes: Uint8Array): TextFile {
  refuseOtherFormats(bytes);
  const options = { includeEncodings: Object.keys(DETECTED), compatNames: false, maxBytes: bytes.length + 1 };
  return {
    encoding: DETECTED[chardet.detect(bytes, options).encoding ?? ''] ?? 'utf-8',
    decode(encoding) {
      if (encodingExists(encoding)) return decode(bytes, encoding);
      throw new AppError('VALIDATION', `The encoding must be one of ${Object.keys(ENCODING_LABELS).join(', ')}.`);
    },
  };
}
