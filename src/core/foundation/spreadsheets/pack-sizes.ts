import { formatDecimal, parseDecimal, trimDecimal } from '../money/decimal.ts';
import { formatCount } from '../text/words.ts';
import type { PlacedColumn } from './conventions.ts';
import { quoted, type TableChoices, type TableReading } from './reading.ts';
import { type SheetRow, textOf } from './sheet.ts';

/** "Price (per 100)", but not "Price per 12 months" or "Price 2026/2027". */
const PACK =
  /(?:\b(?:per|pro|je|par|por)\s+|(?<!\d\s?)\/\s?(?=10))(\d{1,3}(?:[.,' ]?\d{3})?)\b(?![.,' ]?\d|[\s-]*(?:mo|year|yr|day|jahr|an))/i;

/**
 * Asks about each column of amounts whose header says that they are for several units. Gives, by the column's key,
 * the number that its amounts are to be divided by.
 */
export function askForPackSizes(
  placed: readonly PlacedColumn[],
  header: SheetRow | undefined,
  choices: TableChoices,
  { errors, questions }: Pick<TableReading<unknown>, 'errors' | 'questions'>,
): Map<string, number> {
  const sizes = new Map<string, number>();
  for (const { key, place } of placed.filter(({ type }) => type === 'money')) {
    const title = textOf(header?.cells[place]);
    const size = Number(PACK.exec(title)?.[1]?.replace(/\D/g, '') ?? 1);
    if (size <= 1) continue;
    const [name, count] = [`${key}_per`, formatCount(size)];
    const message = `The header ${quoted(title)} says that its amounts are for ${count}.`;
    const options = [
      { value: String(size), label: `Divide them by ${count}, to get the amount for one` },
      { value: '1', label: `Take them as they are, because a pack of ${count} is sold as one` },
    ];
    questions.push({ name, message: `${message} How should they be read?`, options });
    if (options.some(({ value }) => value === choices[name])) sizes.set(key, Number(choices[name]));
    else errors.push({ row: header?.number ?? null, column: key, cell: null, message, question: name });
  }
  return sizes;
}

/** Undefined when the amount for one would need more than 4 decimals. */
export function amountForOne(amount: string, size: number): string | undefined {
  const scaled = parseDecimal(amount);
  return scaled % BigInt(size) === 0n ? trimDecimal(formatDecimal(scaled / BigInt(size))) : undefined;
}
