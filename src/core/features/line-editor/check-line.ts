import { parseDecimal } from '../../foundation/money/decimal.ts';
import { formatCount } from '../../foundation/text/words.ts';
import { formatDate } from '../../foundation/time/format.ts';
import { type QuoteLine, quoteLineSchema } from '../../quote/line.ts';
import type { PricedProduct } from '../../reference/catalog/product.ts';
import { type DateRange, dateRangeOf, touches, yearlyQuantities } from '../../reference/quote-fields/term.ts';
import { LINE_VALUES, type LineValue } from './commands.ts';

export interface Problem {
  message: string;
  line_id?: string;
  /** The line's value, or the header's field, that is at fault. */
  name?: string;
}

export interface Calendar {
  term: DateRange;
  years: readonly DateRange[];
}

const SUPPORT_VALUES: readonly LineValue[] = ['sort_key', 'section', 'parent_id', 'option_quantity'];

export function malformed(line: QuoteLine): Problem | undefined {
  const issue = quoteLineSchema.safeParse(line).error?.issues[0];
  return issue && { name: String(issue.path[0]), message: issue.message };
}

export function supportProblem(line: QuoteLine, parent: QuoteLine | undefined): Problem | undefined {
  if (!parent || parent.parent_id !== undefined) {
    return { name: 'parent_id', message: `${line.sku} is support, and needs a line to cover.` };
  }
  const name = LINE_VALUES.find((value) => line[value] !== undefined && !SUPPORT_VALUES.includes(value));
  return name && { name, message: 'Support follows the line that it covers. Change that line instead.' };
}

export function productLineProblem(line: QuoteLine, { term, years }: Calendar): Problem | undefined {
  if (line.parent_id !== undefined) return { name: 'parent_id', message: 'Only support can cover another line.' };
  if ((line.quantity === undefined) === (line.quantities === undefined)) {
    return { name: 'quantity', message: 'Enter either one quantity or a quantity for each year.' };
  }
  for (const name of ['start_date', 'end_date'] as const) {
    const date = line[name];
    if (date !== undefined && (date < term.start || date > term.end)) {
      return {
        name,
        message: `Enter a date within the contract, ${formatDate(term.start)} to ${formatDate(term.end)}.`,
      };
    }
  }
  const { start, end } = dateRangeOf(line, term);
  if (end < start) return { name: 'end_date', message: 'The line cannot end before it starts.' };
  const strayYear = (line.quantities ?? []).findIndex((quantity, index) => {
    const year = years[index];
    return quantity > 0 && !(year && touches(line, year));
  });
  if (strayYear < 0) return undefined;
  const outside = strayYear < years.length ? "the line's dates" : 'the contract';
  return { name: 'quantities', message: `Year ${strayYear + 1} has a quantity, but lies outside ${outside}.` };
}

/** Above any real order in any currency, and the most digits that a spreadsheet keeps. */
const AMOUNT_LIMIT = parseDecimal('1') * 10n ** 15n;

export function amountProblem(line: QuoteLine, listPrice: string): Problem | undefined {
  const units = line.quantity ?? Math.max(...(line.quantities ?? [0]));
  if (parseDecimal(line.unit_list_price ?? listPrice) * BigInt(units) < AMOUNT_LIMIT) return undefined;
  return { name: 'quantity', message: 'The quantity times the unit price has more than 15 digits. Check both.' };
}

/** Refuses a line at a contracted price that has more units or other days than the contract grants. */
export function stretchProblem(
  line: QuoteLine,
  granted: QuoteLine,
  product: PricedProduct,
  { term, years }: Calendar,
): Problem | undefined {
  const [span, allowed] = [dateRangeOf(line, term), dateRangeOf(granted, term)];
  if (span.start < allowed.start || span.end > allowed.end) {
    return {
      name: span.start < allowed.start ? 'start_date' : 'end_date',
      message: `The contracted price holds from ${formatDate(allowed.start)} to ${formatDate(allowed.end)}. Add a line of its own for other dates.`,
    };
  }
  const isOneTime = product.calendar === 'ONE_TIME';
  const most = yearlyQuantities(granted, years, isOneTime);
  const year = yearlyQuantities(line, years, isOneTime).findIndex((quantity, index) => quantity > (most[index] ?? 0));
  if (year < 0) return undefined;
  return {
    name: 'quantity',
    message: `The contracted price holds for ${formatCount(most[year] ?? 0)}. Add any more as a line of its own.`,
  };
}
