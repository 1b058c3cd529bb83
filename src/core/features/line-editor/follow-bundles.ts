import { AppError } from '../../foundation/api/errors.ts';
import { groupBy } from '../../foundation/collections/group-by.ts';
import { isSame } from '../../foundation/collections/is-same.ts';
import { topLineOf } from '../../quote/line-tree.ts';
import type { QuoteLine } from '../../quote/line.ts';
import type { PricedProduct } from '../../reference/catalog/product.ts';
import { type DateRange, touches, yearlyQuantities, yearsOf } from '../../reference/quote-fields/term.ts';
import { fieldProblems } from './check-patch.ts';
import type { LineChanges, LineValue } from './commands.ts';
import {
  type Change,
  changedValues,
  changeLine,
  changesTerm,
  compose,
  type Draft,
  lineAfter,
  linesAfter,
  type Patch,
  patchFields,
  valuesOf,
} from './patch.ts';

type Products = ReadonlyMap<string, Pick<PricedProduct, 'calendar'>>;

/** The values that an option takes from its bundle's line, and that nobody sets on the option itself. */
export const FOLLOWED_VALUES: readonly LineValue[] = ['quantity', 'quantities', 'start_date', 'end_date'];
const LEADING_VALUES = new Set<LineValue>([...FOLLOWED_VALUES, 'section', 'option_quantity']);

export function isInBundle({ bundle_id, bundle_number }: QuoteLine): boolean {
  return bundle_id !== undefined || bundle_number !== undefined;
}

/**
 * In a ramp, a subscription covers all the bundles that the customer has by that year, and a one-time option is bought
 * for each bundle that is new in that year.
 */
function quantityUnder(
  bundle: QuoteLine,
  option: QuoteLine,
  years: readonly DateRange[],
  products: Products,
): LineChanges {
  const forBundles = (count: number): number =>
    (option.option_quantity ?? 0) * (option.is_fixed_quantity ? Math.min(count, 1) : count);
  if (!bundle.quantities) return { quantity: forBundles(bundle.quantity ?? 0) };

  const isOneTime = ({ sku }: QuoteLine): boolean => products.get(sku)?.calendar === 'ONE_TIME';
  const yearly = yearlyQuantities(bundle, years);
  const boughtBy = (year: number): number => yearly.slice(0, year + 1).reduce((sum, count) => sum + count, 0);
  const needed = yearly.map((count, year) => forBundles(isOneTime(bundle) ? boughtBy(year) : count));
  const quantities = years.map((range, year) => {
    const alreadyBought = isOneTime(option) ? Math.max(0, ...needed.slice(0, year)) : 0;
    return touches(bundle, range) ? Math.max(0, (needed[year] ?? 0) - alreadyBought) : 0;
  });
  return { quantities };
}

function movesOptions({ before, after }: Change<QuoteLine>): boolean {
  if (!after || !isInBundle(after)) return false;
  return (
    !before ||
    before.is_fixed_quantity !== after.is_fixed_quantity ||
    changedValues(before, after).some((name) => LEADING_VALUES.has(name))
  );
}

/** The patch, with the quantity, dates and section of each option brought in step with its bundle's. */
export function followBundles(draft: Draft, patch: Patch, products: Products): Patch {
  const moved = changesTerm(patch)
    ? [...linesAfter(draft, patch)].filter(isInBundle)
    : [...patch.lines.values()].filter(movesOptions).flatMap(({ after }) => after ?? []);
  const fields = patchFields(draft.fields, patch);
  // The contract years cannot be worked out from an invalid header, which a later check refuses.
  if (moved.length === 0 || (changesTerm(patch) && fieldProblems(fields).length > 0)) return patch;

  const years = yearsOf(fields);
  const options = [...linesAfter(draft, patch)].filter(({ bundle_id, parent_id }) => bundle_id && !parent_id);
  const optionsOf = groupBy(options, ({ bundle_id }) => bundle_id);
  const lines = new Map<string, Change<QuoteLine>>();
  function lead(bundle: QuoteLine): void {
    for (const before of optionsOf.get(bundle.id) ?? []) {
      const after = changeLine(before, {
        ...valuesOf(bundle, ['start_date', 'end_date', 'section']),
        ...quantityUnder(bundle, before, years, products),
      });
      if (!isSame(before, after)) lines.set(before.id, { before, after });
      lead(after);
    }
  }
  const tops = new Set(moved.map((line) => topLineOf(line, (id) => lineAfter(draft, patch, id))));
  for (const top of tops) if (top.bundle_id === undefined) lead(top);
  return compose(patch, { fields: new Map(), lines });
}

/** Refuses a quantity or a date that was given for an option and is not the one that follows from its bundle. */
export function checkOptionsFollow(draft: Draft, given: Patch, followed: Patch): void {
  for (const [id, { before, after }] of given.lines) {
    if (after?.bundle_id === undefined) continue;
    const isGiven = (name: LineValue): boolean => !isSame(before?.[name], after[name]);
    if (FOLLOWED_VALUES.some((name) => isGiven(name) && !isSame(after[name], lineAfter(draft, followed, id)?.[name])))
      throw new AppError(
        'VALIDATION',
        `${after.sku} is an option, so its quantity and dates follow its bundle’s line.`,
      );
  }
}
