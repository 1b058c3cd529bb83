import { findCountry } from '../text/countries.ts';
import { keysOf } from '../api/schemas.ts';

/** The languages into which admins translate from English. */
export const TRANSLATED_LABELS = { de: 'German', fr: 'French', es: 'Spanish', ja: 'Japanese' } as const;
export const translatedSchema = keysOf(TRANSLATED_LABELS);
export type Translated = keyof typeof TRANSLATED_LABELS;

/** The languages in which we write to a buyer. */
export const LANGUAGE_LABELS = { en: 'English', ...TRANSLATED_LABELS } as const;
export const languageSchema = keysOf(LANGUAGE_LABELS);
export type Language = keyof typeof LANGUAGE_LABELS;

/** A country with several business languages, such as Switzerland, Belgium or Canada, gets English. */
const COUNTRIES_BY_LANGUAGE: Record<Translated, string[]> = {
  de: ['DE', 'AT', 'LI'],
  fr: ['FR', 'MC', 'LU', 'SN', 'CI'],
  es: ['ES', 'MX', 'AR', 'BO', 'CL', 'CO', 'CR', 'DO', 'EC', 'GT', 'HN', 'NI', 'PA', 'PE', 'PY', 'SV', 'UY', 'VE'],
  ja: ['JP'],
};

export function languageOfCountry(country: string | null | undefined): Language {
  const id = findCountry(country ?? '')?.id ?? '';
  return translatedSchema.options.find((language) => COUNTRIES_BY_LANGUAGE[language].includes(id)) ?? 'en';
}
