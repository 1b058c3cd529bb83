import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  cannotDraw,
  type Coverage,
  isCovered,
  nameCharacter,
  unusualCharacters,
} from '../../../../core/foundation/languages/font-coverage.ts';
import { printable } from '../../../../core/foundation/text/printable.ts';
import { packagePath } from '../../../foundation/platform/package-root.ts';

/** The build puts the Typst source here, with the faces that `font-files.json` lists and what they cover. */
export const PRINT_FOLDER = packagePath('dist/server/print');

const ASCII = /^[ -~\n]*$/;
const MAX_REPORTED = 5;
const CONTEXT_LENGTH = 20;

let coverage: Coverage | undefined;

export function fontCoverage(): Coverage {
  return (coverage ??= JSON.parse(readFileSync(join(PRINT_FOLDER, 'coverage.json'), 'utf8')) as Coverage);
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return ASCII.test(value) ? [] : [printable(value)];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** Names the characters that no font has, and where they stand, in all the texts of a value. Null when there are none. */
export function unprintableIn(value: unknown): string | null {
  const places = [...new Set(textsIn(value))].flatMap((text) => {
    const missing = unusualCharacters(text).find((character) => !isCovered(fontCoverage(), character));
    if (!missing) return [];
    const characters = Array.from(text);
    const at = characters.indexOf(missing);
    return `${nameCharacter(missing)} in "${characters.slice(Math.max(0, at - CONTEXT_LENGTH), at + CONTEXT_LENGTH).join('')}"`;
  });
  if (places.length === 0) return null;
  const more = places.length > MAX_REPORTED ? `, and more in ${places.length - MAX_REPORTED} other places` : '';
  return cannotDraw(places.slice(0, MAX_REPORTED).join(', ') + more);
}
