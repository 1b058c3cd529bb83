import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';
import type { QuoteDocument } from '../../../core/features/documents/model.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';

const { resolve } = createRequire(import.meta.url);
const roboto = (face: string): string => resolve(`pdfmake/fonts/Roboto/Roboto-${face}.ttf`);
const gothic = (face: string): string => resolve(`@expo-google-fonts/biz-udpgothic/${face}/BIZUDPGothic_${face}.ttf`);

/** In order of preference. Roboto has Latin, Greek and Cyrillic. */
export const FONTS = {
  Roboto: {
    normal: roboto('Regular'),
    bold: roboto('Medium'),
    italics: roboto('Italic'),
    bolditalics: roboto('MediumItalic'),
  },
  Japanese: {
    normal: gothic('400Regular'),
    bold: gothic('700Bold'),
    italics: gothic('400Regular'),
    bolditalics: gothic('700Bold'),
  },
};
type FontName = keyof typeof FONTS;

const PLAIN = /^[ -~\n]*$/;
const MAX_REPORTED = 5;
const opened: Partial<Record<FontName, Font[]>> = {};

function hasGlyph(name: FontName, character: string): boolean {
  opened[name] ??= [...new Set(Object.values(FONTS[name]))].map((path) => create(readFileSync(path)) as Font);
  return opened[name].every((face) => face.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
}

function fontOf(character: string): FontName | undefined {
  if (PLAIN.test(character) || hasGlyph('Roboto', character)) return 'Roboto';
  return hasGlyph('Japanese', character) ? 'Japanese' : undefined;
}

/** Pasted text often holds accents as signs of their own, unusual spaces and hyphens, and marks that are never drawn. */
function printable(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/[^\S\n\u00a0]/g, ' ')
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/(?!\n)[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, '');
}

/** A PDF draws each run of text in one font, and has no fallback of its own. */
export function runsOf(text: string): string | { text: string; font: FontName }[] {
  if (PLAIN.test(text)) return text;
  const runs: { text: string; font: FontName }[] = [];
  for (const character of printable(text)) {
    const font = fontOf(character) ?? 'Roboto';
    const last = runs.at(-1);
    if (last?.font === font) last.text += character;
    else runs.push({ text: character, font });
  }
  return runs;
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return PLAIN.test(value) ? [] : [printable(value)];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** Names the characters that no font has, and where they stand. Null when all can be printed. */
export function unprintableIn(document: QuoteDocument): string | null {
  const places = [...new Set(textsIn(document))].flatMap((text) => {
    const characters = Array.from(text);
    const at = characters.findIndex((character) => !fontOf(character));
    if (at < 0) return [];
    const code = text.codePointAt(characters.slice(0, at).join('').length)?.toString(16).toUpperCase().padStart(4, '0');
    return `${characters[at]} (U+${code}) in "${characters.slice(Math.max(0, at - 20), at + 20).join('')}"`;
  });
  if (places.length === 0) return null;
  const more = places.length > MAX_REPORTED ? `, and more in ${places.length - MAX_REPORTED} other places` : '';
  return `The PDF's fonts cannot print ${places.slice(0, MAX_REPORTED).join(', ')}${more}. Write it in Latin, Greek, Cyrillic or Japanese letters, or use the print view.`;
}

export function refuseUnprintable(document: QuoteDocument): void {
  const problem = unprintableIn(document);
  if (problem) throw new AppError('REFUSED', problem);
}
