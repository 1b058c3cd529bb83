const wholeNumbers = new Intl.NumberFormat('en-US');

export function formatCount(count: number): string {
  return wholeNumbers.format(count);
}

/** "1 line", "1,200 lines". */
export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatCount(count)} ${count === 1 ? singular : plural}`;
}

/** "A", "A and B", "A, B and C". */
export function listOf(items: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

/** Names the first few and counts the rest: "A, B and 3 more". */
export function listOfFirst(items: readonly string[], most: number): string {
  const rest = items.length - most;
  return listOf(rest > 0 ? [...items.slice(0, most), `${formatCount(rest)} more`] : items);
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Ends a sentence, unless its last words bring their own full stop, as "Examplar Networks, Inc." does. */
export function withFullStop(text: string): string {
  return /[.。]$/.test(text) ? text : `${text}.`;
}
