import type { QuoteLine } from '../../quote/line.ts';
import type { PricedProduct } from '../../reference/catalog/product.ts';
import { dateRangeOf, termOf } from '../../reference/quote-fields/term.ts';
import type { LineValue } from './commands.ts';
import { changesTerm, type Draft, type Patch } from './patch.ts';

/**
 * Lines that a seller could not simply enter again, as they were before the first edit, with their dates spelled out.
 * This is what lets undo bring back a contracted price, a retired product or a rate that someone else has set.
 */
export type Remembered = ReadonlyMap<string, QuoteLine>;

export const LINE_RATES = ['reseller_pct', 'distributor_pct', 'uplift_pct'] as const satisfies LineValue[];

export function remember(
  remembered: Remembered,
  draft: Draft,
  patch: Patch,
  products: ReadonlyMap<string, PricedProduct>,
): Remembered {
  if (patch.fields.has('currency_code')) return new Map();
  const isWorthIt = (line: QuoteLine): boolean =>
    line.baseline_unit_price !== undefined ||
    (patch.lines.get(line.id)?.after === null &&
      (line.contract_line_id !== undefined ||
        products.get(line.sku)?.is_retired === true ||
        LINE_RATES.some((rate) => line[rate] !== undefined)));
  const touched = changesTerm(patch)
    ? [...draft.lines.values()]
    : [...patch.lines.values()].flatMap(({ before }) => before ?? []);
  const fresh = touched.filter((line) => !remembered.has(line.id) && isWorthIt(line));
  if (fresh.length === 0) return remembered;
  const term = termOf(draft.fields);
  const dated = fresh.map((line): [string, QuoteLine] => {
    const { start, end } = dateRangeOf(line, term);
    return [line.id, { ...line, start_date: start, end_date: end }];
  });
  return new Map([...remembered, ...dated]);
}
