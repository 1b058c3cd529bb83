/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  ς: 'σ',
};

/**
 * What a search compares: lower case, without accents or invisible characters, and with one kind of apostrophe and of
 * dash. The database's `search_form` does the same.
 */
export function searchForm(text: string): string {
  return text
    .replace(/[`´ʻʼ‘’‛′]/g, "'")
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|\p{Cf}/gu, '')
    .toLowerCase()
    .replace(/[‐‒–—―−]/g, '-')
    .replace(/[“”„]/g, '"')
    .replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** Whether every word that was typed is somewhere in the texts. With nothing typed, anything matches. */
export function matchesSearch(typed: string, ...texts: readonly (string | null | undefined)[]): boolean {
  const searched = searchForm(texts.join(' '));
  return searchForm(typed)
    .split(/\s+/)
    .every((word) => searched.includes(word));
}
