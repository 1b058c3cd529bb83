import { groupBy } from '../../../foundation/collections/group-by.ts';
import { formatCount } from '../../../foundation/text/words.ts';
import type { QuoteLine } from '../../../quote/line.ts';
import type { BundleCatalog } from '../../../reference/bundles/bundle-catalog.ts';
import { configurationChecker } from '../../../reference/bundles/check-configuration.ts';
import { type BundleOption, optionsIn } from '../../../reference/bundles/definition.ts';
import { isIncludedLine, termsOf } from '../../../reference/bundles/option-terms.ts';
import { YEAR_CELLS } from '../cells.ts';
import type { Problem } from '../check-line.ts';

type Unplaced = Omit<QuoteLine, 'sort_key'>;

/** What a table's row says of its place in a bundle. */
export interface RowPlace extends Partial<Record<'quantity' | (typeof YEAR_CELLS)[number], number>> {
  /** 0 for an outermost bundle, 1 for its options, and so on. */
  bundle_level?: number;
  option_quantity?: number;
}

export interface NestedRows {
  lines: Unplaced[];
  problems: Problem[];
}

/** The units that a row starts with, if it gives any. */
function unitsOf(place: RowPlace): number | undefined {
  return YEAR_CELLS.map((name) => place[name]).find(Boolean) ?? place.quantity;
}

/** Makes each row with a level an option of the nearest row above it that is one level further out, and checks the bundles. */
export function nestRows(
  rows: readonly Unplaced[],
  places: ReadonlyMap<string, RowPlace>,
  catalog: BundleCatalog,
): NestedRows {
  const problems: Problem[] = [];
  const taken = new Set<string>();
  const units = new Map<string, number>();
  let open: Unplaced[] = [];

  /** A row may give an option's quantity for one bundle, for all of them, or both if the two agree. */
  function quantityOf({ id, sku }: Unplaced, place: RowPlace, option: BundleOption, holder: Unplaced): number {
    const bundles = option.multiplies ? units.get(holder.id) || 1 : 1;
    const total = unitsOf(place);
    const each = place.option_quantity ?? Math.ceil((total ?? 1) / bundles);
    units.set(id, each * bundles);
    if (total !== undefined && total !== each * bundles) {
      const message =
        place.option_quantity === undefined
          ? `${formatCount(total)} of ${sku} cannot be shared equally among ${formatCount(bundles)} of ${holder.sku}.`
          : `${formatCount(each)} per bundle makes ${formatCount(each * bundles)} of ${sku}, not ${formatCount(total)}. Correct or clear one of the two.`;
      problems.push({ line_id: id, name: 'quantity', message });
    }
    return each;
  }

  function nest(row: Unplaced): Unplaced {
    const written = places.get(row.id) ?? {};
    const level = written.bundle_level;
    units.set(row.id, unitsOf(written) ?? 1);
    if (level === undefined) {
      if (row.parent_id === undefined) open = [];
      return row;
    }
    const holder = open[level - 1];
    const definition = catalog.bundles.get(holder?.sku ?? '')?.definition;
    const option = (definition ? optionsIn(definition) : []).find(
      ({ id, sku }) => sku === row.sku && !taken.has(`${holder?.id} ${id}`),
    );
    let line: Unplaced = { ...row, bundle_number: catalog.bundles.get(row.sku)?.number };
    if (holder && option) {
      taken.add(`${holder.id} ${option.id}`);
      const place = {
        bundle_id: holder.id,
        option_id: option.id,
        option_quantity: quantityOf(row, written, option, holder),
      };
      line = { ...line, ...place, ...termsOf(option), parent_id: row.parent_id && holder.id };
    } else if (level > 0) {
      const message = holder
        ? `${row.sku} is not an option of ${holder.sku}.`
        : `No row above this one is a bundle of level ${level - 1}.`;
      problems.push({ line_id: row.id, name: holder ? 'sku' : 'bundle_level', message });
    }
    open = [...open.slice(0, level), line];
    return line;
  }

  const nested = rows.map(nest);
  const optionsOf = groupBy(nested, ({ bundle_id }) => bundle_id);
  for (const { id, sku, bundle_number } of nested) {
    const bundle = bundle_number === undefined ? undefined : catalog.bundles.get(sku);
    const faults = bundle ? configurationChecker(bundle.definition, catalog)(optionsOf.get(id) ?? []) : [];
    if (faults.length > 0) problems.push({ line_id: id, message: faults.join(' ') });
  }
  const included = new Set(nested.filter(isIncludedLine).map(({ id }) => id));
  const isUnaskedSupport = ({ id, parent_id = '' }: Unplaced): boolean => included.has(parent_id) && !places.has(id);
  return { lines: nested.filter((line) => !isUnaskedSupport(line)), problems };
}
