import { type Formats, formatsIn } from '../../../foundation/languages/formats.ts';
import type { Language } from '../../../foundation/languages/language.ts';
import { de } from './de.ts';
import { type Catalogue, en } from './en.ts';
import { es } from './es.ts';
import { fr } from './fr.ts';
import { ja } from './ja.ts';

export const CATALOGUES: Record<Language, Catalogue> = { en, de, fr, es, ja };

export type MessageKey = keyof Catalogue;

/** All that is needed to write to a buyer in one language. */
export interface Locale extends Formats {
  language: Language;
  /** A message with its `{placeholders}` filled in. One that is given no value stays as it is. */
  say: (key: MessageKey, values?: Readonly<Record<string, string | number>>) => string;
}

const locales: Partial<Record<Language, Locale>> = {};

/** A revision that has no language is in English. */
export function localeOf(language: Language = 'en'): Locale {
  return (locales[language] ??= {
    ...formatsIn(language),
    language,
    say: (key, values = {}) =>
      CATALOGUES[language][key].replace(/\{(\w+)\}/g, (placeholder, name: string) =>
        String(values[name] ?? placeholder),
      ),
  });
}
