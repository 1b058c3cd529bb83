import * as z from 'zod';
import { defineOperation, noInput } from '../api/operation.ts';
import { printable } from '../text/printable.ts';

const coverageSchema = z.array(z.tuple([z.int(), z.int()]));
/** The first and last code point of each run that the PDF's fonts can draw. */
export type Coverage = z.infer<typeof coverageSchema>;

export const getFontCoverage = defineOperation({
  name: 'get-font-coverage',
  summary: "The ranges of code points that the PDF's fonts can draw",
  permission: 'signed_in',
  input: noInput,
  output: coverageSchema,
});

/** Latin letters and ordinary punctuation, which every font has. */
const SURELY_DRAWN = /[\n -~\u00a0-\u017f–—‘’“”•…€\p{Default_Ignorable_Code_Point}]/gu;

/** The different characters of a text that a font may lack. */
export function unusualCharacters(text: string): string[] {
  return [...new Set(printable(text).replace(SURELY_DRAWN, ''))];
}

export function isCovered(coverage: Coverage, character: string): boolean {
  const code = character.codePointAt(0) ?? 0;
  return coverage.some(([first, last]) => first <= code && code <= last);
}

/** "ሰ (U+1230)", since the reader's own fonts may lack it too. */
export function nameCharacter(character: string): string {
  return `${character} (U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')})`;
}

export function cannotDraw(what: string): string {
  return `The PDF's fonts cannot draw ${what}. An empty box is printed in place of such a character.`;
}
