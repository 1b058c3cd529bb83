const NEEDS_CLEANING = /[^!-~ ]/;

/** One line of composed text, without the invisible characters that copying and exports leave. */
export function cleanText(text: string): string {
  if (!NEEDS_CLEANING.test(text)) return text.trim();
  return text
    .normalize('NFC')
    .replace(/\p{Cc}\[[\d;]*m/gu, '')
    .replace(/[\t\r\n]+|\p{Zs}/gu, ' ')
    .replace(/[\p{Cc}\p{Surrogate}\u00ad\u200b\u200e\u200f\u2060\ufeff]/gu, '')
    .trim();
}

/** What is compared of a header or a keyword: "List_Price " and "list price" are the same. */
export function keywordOf(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Full-width digits and letters become plain ones. */
export function narrowed(text: string): string {
  return NEEDS_CLEANING.test(text) ? text.normalize('NFKC') : text;
}
