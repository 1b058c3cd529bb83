import { keysOf } from '../api/schemas.ts';

/** The languages into which admins translate from English. */
export const TRANSLATED_LABELS = { de: 'German', fr: 'French', es: 'Spanish', ja: 'Japanese' } as const;
export const translatedSchema = keysOf(TRANSLATED_LABELS);
export type Translated = keyof typeof TRANSLATED_LABELS;

/** The languages in which we write to a buyer. */
export const LANGUAGE_LABELS = { en: 'English', ...TRANSLATED_LABELS } as const;
export const languageSchema = keysOf(LANGUAGE_LABELS);
export type Language = keyof typeof LANGUAGE_LABELS;
