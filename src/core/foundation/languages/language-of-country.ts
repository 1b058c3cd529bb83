import { findCountry } from '../text/countries.ts';
import { type Language, type Translated, translatedSchema } from './language.ts';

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
