import { AppError } from '../api/errors.ts';
import type { TableQuestion } from './reading.ts';

const LEGACY_ENCODINGS = {
  'windows-1252': 'Western European',
  macintosh: 'Western European, Mac',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  shift_jis: 'Japanese',
  gbk: 'Chinese, simplified',
  big5: 'Chinese, traditional',
  'euc-kr': 'Korean',
};

/** What text in another encoding looks like when it is read as Western European. */
const GARBLED = /[\x80-\x9fƒˆ˜]|[^\p{ASCII}\s]{4}|\p{Ll}[ŠŽŸŒÀ-ÖØ-Þ]|\p{L}[†‡‰„‚³¹¼-¿£¥]\p{L}/u;
const KANA = /[ぁ-ヶ]{2}/;

function decode(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Unless it is streaming, Node 20 reads windows-1252 as Latin-1 and loses the euro sign.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}

function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  if (bytes[0] && bytes[1] === 0 && bytes[3] === 0) return 'utf-16le';
  return bytes[1] && bytes[0] === 0 && bytes[2] === 0 ? 'utf-16be' : undefined;
}

function refuseOtherFormats(bytes: Uint8Array): void {
  const start = String.fromCodePoint(...bytes.subarray(0, 512));
  if (start.startsWith('\xd0\xcf\x11\xe0')) {
    throw new AppError('VALIDATION', 'This workbook is in the old .xls format, or has a password. Save it as .xlsx.');
  }
  if (/^(%PDF|\x89PNG|\xff\xd8\xff|GIF8|PK[^\p{L}\s,;]|\p{Cc}\x8b)/u.test(start)) {
    throw new AppError('VALIDATION', 'This file is not a table. Choose a CSV or XLSX file.');
  }
}

function askForEncoding(bytes: Uint8Array): TableQuestion {
  const options = Object.entries(LEGACY_ENCODINGS).flatMap(([value, name]) => {
    const text = decode(bytes, value);
    if (text === undefined) return [];
    const from = Math.max(0, text.search(/[^\p{ASCII}]/u) - 6);
    const sample = text.slice(from, from + 30).replace(/[\p{Cc}\p{Surrogate}]+/gu, ' ');
    return [{ value, label: `${name}: …${sample}…` }];
  });
  return {
    name: 'encoding',
    message: 'The file does not say how its letters are encoded. Which reads right?',
    options,
  };
}

/** The text is missing while the question has no answer. */
export function decodeText(bytes: Uint8Array, chosen?: string): { text?: string; question?: TableQuestion } {
  refuseOtherFormats(bytes);
  const unicode = decode(bytes, utf16Of(bytes) ?? 'utf-8');
  if (unicode !== undefined) return { text: unicode };
  if (chosen) return { text: decode(bytes, chosen), question: askForEncoding(bytes) };

  const western = decode(bytes, 'windows-1252') ?? '';
  if (!GARBLED.test(western)) return { text: western };
  const japanese = decode(bytes, 'shift_jis') ?? '';
  return KANA.test(japanese) ? { text: japanese } : { question: askForEncoding(bytes) };
}
