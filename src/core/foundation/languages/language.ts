import { keysOf } from '../api/schemas.ts';

/** The languages in which we write to a buyer. */
export const LANGUAGE_LABELS = { en: 'English', de: 'German', fr: 'French', es: 'Spanish', ja: 'Japanese' } as const;
export const languageSchema = keysOf(LANGUAGE_LABELS);
export type Language = keyof typeof LANGUAGE_LABELS;

/** A country with several business languages, such as Switzerland, Belgium or Canada, gets English. */
const COUNTRIES_BY_LANGUAGE = {
  de: ['DE', 'AT', 'LI'],
  fr: ['FR', 'MC', 'LU', 'SN', 'CI'],
  es: ['ES', 'MX', 'AR', 'BO', 'CL', 'CO', 'CR', 'DO', 'EC', 'GT', 'HN', 'NI', 'PA', 'PE', 'PY', 'SV', 'UY', 'VE'],
  ja: ['JP'],
} as const;

function isNamed(code: string, language: string, country: string): boolean {
  const name = new Intl.DisplayNames(language, { type: 'region' }).of(code) ?? code;
  return [code, name].some((each) => each.localeCompare(country.trim(), 'en', { sensitivity: 'base' }) === 0);
}

/** A CRM may hold a country's code, its English name or its own name. */
export function languageOfCountry(country: string | null | undefined): Language {
  const found = Object.entries(COUNTRIES_BY_LANGUAGE).find(([language, codes]) =>
    codes.some((code) => isNamed(code, 'en', country ?? '') || isNamed(code, language, country ?? '')),
  );
  return (found?.[0] ?? 'en') as Language;
}
