import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, type Font } from 'fontkit';
import { printable } from '../../../../core/foundation/text/printable.ts';
import { packagePath } from '../../../foundation/platform/package-root.ts';

/** The build puts the Typst source here, with the faces that `font-files.json` lists. */
export const PRINT_FOLDER = packagePath('dist/server/print');

const PLAIN = /^[ -~\n]*$/;
const NEVER_DRAWN = /[\n\p{Default_Ignorable_Code_Point}]/u;
const MAX_REPORTED = 5;

let faces: Font[] | undefined;

function isDrawn(character: string): boolean {
  if (PLAIN.test(character) || NEVER_DRAWN.test(character)) return true;
  faces ??= readdirSync(PRINT_FOLDER)
    .filter((name) => name.endsWith('400Regular.ttf'))
    .map((name) => create(readFileSync(join(PRINT_FOLDER, name))) as Font);
  return faces.some((face) => face.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return PLAIN.test(value) ? [] : [printable(value)];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** Names the characters that no font has, and where they stand, in all the texts of a value. Null when there are none. */
export function unprintableIn(value: unknown): string | null {
  const places = [...new Set(textsIn(value))].flatMap((text) => {
    const characters = Array.from(text);
    const at = characters.findIndex((character) => !isDrawn(character));
    if (at < 0) return [];
    const code = characters[at]?.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
    return `${characters[at]} (U+${code}) in "${characters.slice(Math.max(0, at - 20), at + 20).join('')}"`;
  });
  if (places.length === 0) return null;
  const more = places.length > MAX_REPORTED ? `, and more in ${places.length - MAX_REPORTED} other places` : '';
  return `The PDF's fonts cannot draw ${places.slice(0, MAX_REPORTED).join(', ')}${more}. An empty box is printed in place of such a character.`;
}
