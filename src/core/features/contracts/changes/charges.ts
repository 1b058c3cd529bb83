import { groupBy } from '../../../foundation/collections/group-by.ts';
import { compareDecimals } from '../../../foundation/money/decimal.ts';
import type { ContractChange, ContractTerms, PlacedOption } from '../../../quote/changes/contract-change.ts';
import { holderOf } from '../../../quote/line-tree.ts';
import type { QuoteLine } from '../../../quote/line.ts';
import { termsOf } from '../../../reference/bundles/option-terms.ts';
import { yearsOf } from '../../../reference/quote-fields/term.ts';
import type { ContractWithLines } from '../contract.ts';
import { atContractedPrice, type NewLine } from '../contracted-price.ts';
import { unitsOn } from '../entitlements.ts';
import type { Addition, Place } from './differences.ts';
import type { OptionTarget } from './reconfigure.ts';
import { quantitiesOf, type Run, runsOf } from './runs.ts';

/** The lines that the server works out for a change, and the places that some of them take in the contract's bundles. */
export interface Charges {
  lines: NewLine[];
  placed: PlacedOption[];
}

function atContract(contract: ContractWithLines, terms: ContractTerms, run: Run, id: string): NewLine {
  const { line, year, price, start_date, isBeyondDouble, isIncluded } = run.first;
  const last = run.parts.at(-1) ?? run.first;
  const isOneTime = line.calendar === 'ONE_TIME';
  // A purchase runs to the contract's end, because its support does.
  const dates = { start_date, end_date: isOneTime ? contract.end_date : last.end_date };
  const [quantity, quantities] = [Math.max(...run.parts.map((part) => part.quantity)), quantitiesOf(run)];
  const keepsUplift = isOneTime || last.year === 0 || compareDecimals(run.uplift_pct, terms.uplift_pct) === 0;
  const uplift_pct = keepsUplift ? undefined : run.uplift_pct;
  const uplifts = { offered: run.uplift_pct, policy: run.uplift_pct };
  return {
    id,
    sku: line.sku,
    ...(quantities ? { quantities } : { quantity }),
    ...dates,
    ...atContractedPrice(line, price, year, uplifts, { ...dates, quantity, quantities, uplift_pct }),
    uplift_pct,
    ...(isBeyondDouble && { baseline_unit_price: undefined }),
    ...(isIncluded && { unit_list_price: undefined, baseline_unit_price: undefined, bundle_discount_pct: '100' }),
  };
}

/** An option that is new to the contract costs its catalog price, less its discount in the bundle. */
function atCatalog(terms: ContractTerms, day: string, target: OptionTarget, id: string): NewLine {
  const { option, bundlesOn, unitsFor, isOneTime } = target;
  const years = yearsOf(terms);
  const needed = years.map(({ start, end }) => (end < day ? 0 : unitsFor(bundlesOn(start > day ? start : day))));
  const running = needed.slice(years.findIndex(({ end }) => end >= day));
  const bought = needed.map((units, year) => Math.max(0, units - Math.max(0, ...needed.slice(0, year))));
  return {
    id,
    sku: option.sku,
    start_date: day,
    ...(new Set(running).size === 1 ? { quantity: running[0] } : { quantities: isOneTime ? bought : needed }),
    bundle_discount_pct: termsOf(option).bundle_discount_pct,
  };
}

/** Makes the lines that charge for added units. They get support if the contract still has support for that product. */
export function chargesFor(
  contract: ContractWithLines,
  { terms, effective_date }: Pick<ContractChange, 'terms' | 'effective_date'>,
  { added, newOptions }: { added: readonly Addition[]; newOptions: readonly OptionTarget[] },
  newId: () => string,
): Charges {
  const charges: Charges = { lines: [], placed: [] };
  const placeOf = ({ bundle, path }: OptionTarget, option_path = path): Place => ({
    bundle_id: bundle.id,
    option_path,
  });
  function add(line: NewLine, place?: Place): NewLine {
    charges.lines.push(line);
    if (place) charges.placed.push({ line_id: line.id, ...place });
    return line;
  }
  function addSupportOf(target: OptionTarget, parent_id: string): void {
    const { sku, path } = target.support ?? {};
    if (sku) add({ id: newId(), sku, parent_id }, path && placeOf(target, path));
  }

  const supportOf = groupBy(contract.lines, ({ parent_id }) => parent_id);
  for (const run of runsOf(added, terms)) {
    const { line, start_date, target, place = target && placeOf(target) } = run.first;
    const parent_id = add(atContract(contract, terms, run, newId()), place).id;
    const support = (supportOf.get(line.id) ?? []).filter(
      (each) => unitsOn(each, start_date) >= unitsOn(line, start_date),
    );
    if (target?.support?.path) addSupportOf(target, parent_id);
    else for (const each of support) add({ id: newId(), sku: each.sku, parent_id, contract_line_id: each.id });
  }
  for (const target of newOptions)
    addSupportOf(target, add(atCatalog(terms, effective_date, target, newId()), placeOf(target)).id);
  return charges;
}

/**
 * Moves a line that the seller added to the change's new day, if it started on the old day or would start before the
 * new one.
 */
function movedTo(line: QuoteLine, from: string, { effective_date: to, terms }: ContractChange): QuoteLine {
  const start = line.start_date ?? terms.contract_start_date;
  if (line.parent_id || (start !== from && start >= to)) return line;
  const years = yearsOf(terms);
  return {
    ...line,
    start_date: to,
    end_date: line.end_date && line.end_date >= to ? line.end_date : undefined,
    quantities: line.quantities?.map((quantity, year) => ((years[year]?.end ?? '') < to ? 0 : quantity)),
  };
}

/** Keys that a charge keeps whenever the change is worked out again. The seller's own lines have no key. */
function chargeKeys({ placed }: ContractChange): (line: NewLine) => string | undefined {
  const places = new Map(placed.map(({ line_id, bundle_id, option_path }) => [line_id, [bundle_id, ...option_path]]));
  return ({ id, contract_line_id, baseline_unit_price, bundle_discount_pct }) => {
    if (contract_line_id === undefined && !places.has(id)) return undefined;
    return JSON.stringify([places.get(id), contract_line_id, baseline_unit_price !== undefined, bundle_discount_pct]);
  };
}

/** Gives a charge the discount and the price that the seller gave the one that it replaces, out of those with its key. */
function withPricesOf(olds: readonly QuoteLine[], line: NewLine): NewLine {
  const { start_date = '', end_date = '', unit_price } = line.contracted ?? {};
  const old =
    olds.find(({ contracted: was }) => was && was.start_date <= end_date && start_date <= was.end_date) ??
    olds.find(({ contracted }) => contracted?.unit_price === unit_price);
  if (!old) return line;
  const { unit_list_price } = old.contracted?.unit_price === unit_price ? old : line;
  return { ...line, discount_pct: old.discount_pct, unit_list_price };
}

/** Charges worked out anew, with the prices and the support that the seller had given them, followed by the seller's own lines. */
export function withSellersEdits(
  fresh: { lines: readonly NewLine[]; change: ContractChange },
  before: { lines: readonly QuoteLine[]; change: ContractChange },
): NewLine[] {
  const [keyBefore, keyNow] = [chargeKeys(before.change), chargeKeys(fresh.change)];
  const olds = groupBy(before.lines, keyBefore);
  const own = olds.get(undefined) ?? [];
  const [news, ownSupport] = [groupBy(fresh.lines, keyNow), groupBy(own, ({ parent_id }) => parent_id)];
  const supported = new Set(fresh.lines.map(({ parent_id }) => parent_id));
  const charges = fresh.lines.flatMap((line): NewLine[] => {
    if (line.parent_id) return [line];
    const [key, parent_id] = [keyNow(line), line.id];
    const replaced = olds.get(key)?.[news.get(key)?.indexOf(line) ?? 0];
    const support = replaced && !supported.has(parent_id) ? (ownSupport.get(replaced.id) ?? []) : [];
    return [withPricesOf(olds.get(key) ?? [], line), ...support.map((each) => ({ ...each, parent_id }))];
  });
  const ownIds = new Set(own.map(({ id }) => id));
  const kept = own.filter((line) => ownIds.has(holderOf(line) ?? line.id));
  return [...charges, ...kept.map((line) => movedTo(line, before.change.effective_date, fresh.change))];
}
