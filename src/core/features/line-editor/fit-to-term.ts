import { countOf, listOf } from '../../foundation/text/words.ts';
import type { QuoteLine } from '../../quote/line.ts';
import type { PricedProduct } from '../../reference/catalog/product.ts';
import { type DateRange, type TermFields, termOf, touches, yearsOf } from '../../reference/quote-fields/term.ts';
import type { Command } from './commands.ts';

export interface Fitting {
  commands: Command[];
  /** What would be lost, in sentences, for the seller to confirm. */
  losses: string[];
}

const within = (date: string | undefined, term: DateRange): string | null =>
  date && date >= term.start && date <= term.end ? date : null;

/** Works out what must be dropped when the contract's dates change: years past its end, and line dates outside it. */
export function fitToTerm(lines: Iterable<QuoteLine>, fields: TermFields): Fitting {
  const [term, years] = [termOf(fields), yearsOf(fields)];
  const removed: string[] = [];
  const droppedYears = new Set<number>();
  let [ramps, clipped] = [0, 0];

  const updated = [...lines].flatMap((line) => {
    if (!touches(line, term)) {
      removed.push(line.id);
      return [];
    }
    if (line.bundle_id !== undefined) return [];
    const dates = { start_date: within(line.start_date, term), end_date: within(line.end_date, term) };
    const quantities = line.quantities
      ?.slice(0, years.length)
      .map((quantity, index) => (touches(line, years[index] ?? term) ? quantity : 0));
    const lost = (line.quantities ?? []).flatMap((quantity, index) =>
      quantity > (quantities?.[index] ?? 0) ? [index + 1] : [],
    );
    const isClipped = dates.start_date !== (line.start_date ?? null) || dates.end_date !== (line.end_date ?? null);
    for (const year of lost) droppedYears.add(year);
    ramps += Number(lost.length > 0);
    clipped += Number(isClipped);
    return isClipped || lost.length > 0 || quantities?.length !== line.quantities?.length
      ? [{ id: line.id, ...dates, quantities }]
      : [];
  });

  const yearNames = listOf([...droppedYears].sort((left, right) => left - right).map(String));
  const losses = [
    ramps > 0 &&
      `The quantities of ${droppedYears.size > 1 ? 'years' : 'year'} ${yearNames} are dropped from ${countOf(ramps, 'line')}.`,
    clipped > 0 && `The dates of ${countOf(clipped, 'line')} are cut to the contract's.`,
    removed.length > 0 &&
      `${countOf(removed.length, 'line lies', 'lines lie')} wholly outside the contract and will be removed.`,
  ];
  return {
    commands: [
      { type: 'update_lines', lines: updated },
      { type: 'remove_lines', ids: removed },
    ],
    losses: losses.filter((loss) => loss !== false),
  };
}

/** When a contract gains years, each ramped subscription that ran to its end carries its last quantity on. */
export function extendRamps(
  lines: Iterable<QuoteLine>,
  [before, after]: [before: TermFields, after: TermFields],
  products: ReadonlyMap<string, PricedProduct>,
): Command[] {
  const [had, years] = [yearsOf(before).length, yearsOf(after)];
  const extended = [...lines].flatMap((line) => {
    const { id, sku, quantities = [] } = line;
    const last = quantities[had - 1];
    const carriesOn = line.baseline_unit_price === undefined && products.get(sku)?.calendar !== 'ONE_TIME';
    if (!last || !carriesOn || line.bundle_id !== undefined || years.length <= had) return [];
    const added = years.slice(had).map((year) => (touches(line, year) ? last : 0));
    return [{ id, quantities: [...quantities.slice(0, had), ...added] }];
  });
  return [{ type: 'update_lines', lines: extended }];
}
