const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');
const OTHER_NAMES = { usa: 'US', 'united states of america': 'US', uk: 'GB', 'great britain': 'GB' };

export interface Country {
  /** ISO 3166-1 alpha-2. */
  id: string;
  name: string;
}

let byName: Map<string, Country> | undefined;

function indexCountries(): Map<string, Country> {
  const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
  const index = new Map<string, Country>();
  for (const id of LETTERS.flatMap((first) => LETTERS.map((second) => first + second))) {
    const name = names.of(id);
    // Withdrawn codes, such as DD, still have their successor's name.
    if (!name || id === 'ZZ' || Intl.getCanonicalLocales(`und-${id}`)[0] !== `und-${id}`) continue;
    index.set(id.toLowerCase(), { id, name }).set(name.toLowerCase(), { id, name });
  }
  for (const [name, id] of Object.entries(OTHER_NAMES)) index.set(name, { id, name: names.of(id) ?? id });
  return index;
}

/** Finds a country by its English name or its code. */
export function findCountry(text: string): Country | undefined {
  return (byName ??= indexCountries()).get(text.trim().toLowerCase());
}

/** In the order of their English names. */
export function allCountries(): Country[] {
  const byId = new Map([...(byName ??= indexCountries()).values()].map((country) => [country.id, country]));
  return [...byId.values()].sort((left, right) => left.name.localeCompare(right.name, 'en'));
}
