const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');
/** A CRM often holds a country's name in the language of whoever typed it. */
const OTHER_LANGUAGES = ['de', 'fr', 'es', 'ja'];
const OTHER_NAMES = { usa: 'US', 'united states of america': 'US', uk: 'GB', 'great britain': 'GB' };

export interface Country {
  /** ISO 3166-1 alpha-2. */
  id: string;
  name: string;
}

let byName: Map<string, Country> | undefined;

function indexCountries(): Map<string, Country> {
  const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
  const translated = OTHER_LANGUAGES.map((language) => new Intl.DisplayNames(language, { type: 'region' }));
  const index = new Map<string, Country>();
  for (const id of LETTERS.flatMap((first) => LETTERS.map((second) => first + second))) {
    const name = names.of(id);
    // Withdrawn codes, such as DD, still have their successor's name.
    if (!name || id === 'ZZ' || Intl.getCanonicalLocales(`und-${id}`)[0] !== `und-${id}`) continue;
    for (const each of translated) index.set((each.of(id) ?? id).toLowerCase(), { id, name });
    index.set(id.toLowerCase(), { id, name }).set(name.toLowerCase(), { id, name });
  }
  for (const [name, id] of Object.entries(OTHER_NAMES)) index.set(name, { id, name: names.of(id) ?? id });
  return index;
}

/** Finds a country by its code, or its name in one of the languages of our documents. */
export function findCountry(text: string): Country | undefined {
  return (byName ??= indexCountries()).get(text.trim().toLowerCase());
}

/** In the order of their English names. */
export function allCountries(): Country[] {
  const byId = new Map([...(byName ??= indexCountries()).values()].map((country) => [country.id, country]));
  return [...byId.values()].sort((left, right) => left.name.localeCompare(right.name, 'en'));
}

/** A name that is not known stays as it was written. */
export function countryNameIn(language: string, text: string): string {
  const id = findCountry(text)?.id;
  return (id && new Intl.DisplayNames(language, { type: 'region' }).of(id)) ?? text;
}
