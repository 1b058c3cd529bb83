import { groupBy } from '../../foundation/collections/group-by.ts';
import { compareDecimals } from '../../foundation/money/decimal.ts';
import { byRow, type CellError, cellError, type TableReading } from '../../foundation/spreadsheets/reading.ts';
import { tiersToText } from '../../reference/catalog/tiers.ts';
import type { Tiers } from '../../reference/pricing/model/types.ts';
import type { CatalogSnapshot, DatedPrice } from './catalog-snapshot.ts';
import type { PriceChange } from './price-list.ts';
import { type PriceRow, repeatProblem } from './price-rows.ts';
import { priceWarnings, takeoverWarning } from './price-warnings.ts';
import { type ListedProduct, resolveProducts } from './resolve-products.ts';

export interface PriceListPlan {
  changes: PriceChange[];
  errors: CellError[];
  unchanged: number;
  /** Unchanged prices that the list stores anyway, because the identical price before them could still be withdrawn. */
  repeated: (DatedPrice & { sku: string })[];
  /** Changes that are dated in the past, and so start today. */
  movedToToday: number;
  /** Rows dated in the past that a later row, also past, has replaced. */
  overtaken: number;
}

function tiersEffect(before: Tiers | null, after: Tiers | null): PriceChange['tiers_effect'] {
  if (!before) return after ? 'ADDED' : null;
  if (!after) return 'REMOVED';
  return tiersToText(before) === tiersToText(after) ? 'KEPT' : 'REPLACED';
}

function standingWarnings({ product }: ListedProduct, written: string, price: DatedPrice, next?: DatedPrice): string[] {
  return [
    written.length < product.sku.length && `The file's ${written} is read as ${product.sku}.`,
    product.is_retired && 'The product is retired.',
    next && takeoverWarning(price.tiers, next),
  ].filter((warning) => typeof warning === 'string');
}

/** Plans one product's rows in one currency, oldest first, each against the price that would hold without it. */
function planCurrency(
  plan: PriceListPlan,
  listed: ListedProduct,
  currency_code: string,
  rows: ListedProduct['rows'],
  { today, reading }: { today: string; reading: TableReading<PriceRow> },
): void {
  const { sku, name, is_free, prices } = listed.product;
  const stored = prices.filter((price) => price.currency_code === currency_code);
  const dated = rows
    .map((row) => ({ ...row, date: row.values.effective_from ?? today }))
    .sort((left, right) => (left.date < right.date ? -1 : Number(left.date > right.date)));
  let planned: DatedPrice | undefined;

  for (const [index, { row, values, date }] of dated.entries()) {
    const [earlier, later] = [dated[index - 1], dated[index + 1]];
    const repeat = earlier?.date === date && repeatProblem(earlier, values);
    if (repeat) plan.errors.push(cellError(reading, row, 'list_price', repeat));
    if (later && later.date > date && later.date <= today) {
      plan.overtaken += 1;
      continue;
    }
    // A changed price cannot start in the past. A product's first price can, because it replaces nothing.
    const effective_from = date < today && stored.length > 0 ? today : date;
    const inForce = stored.findLast((price) => price.effective_from <= effective_from);
    const before = planned && planned.effective_from >= (inForce?.effective_from ?? '') ? planned : inForce;
    const { list_price = '0', tiers = before?.tiers ?? null } = values;
    const tiers_effect = tiersEffect(before?.tiers ?? null, tiers);
    if (before && compareDecimals(before.list_price, list_price) === 0 && (tiers_effect ?? 'KEPT') === 'KEPT') {
      plan.unchanged += 1;
      if (before === planned || before.effective_from <= today) continue;
      planned = { currency_code, effective_from, list_price, tiers };
      plan.repeated.push({ ...planned, sku });
      continue;
    }
    if (effective_from !== date) plan.movedToToday += 1;
    planned = { currency_code, effective_from, list_price, tiers };
    const old_price = before?.list_price ?? null;
    const next = stored.find((price) => price.effective_from > effective_from);
    const warnings = [
      ...priceWarnings(old_price, list_price, tiers, is_free),
      ...standingWarnings(listed, values.sku, planned, next),
    ];
    plan.changes.push({
      ...planned,
      row,
      kind: before ? 'CHANGED' : 'NEW',
      sku,
      name,
      old_price,
      tiers_effect,
      warnings,
    });
  }
}

const NO_PRICE = { currency_code: null, effective_from: null, old_price: null, list_price: null, tiers: null };

/** What a price list would do to the catalog. */
export function planPriceList(reading: TableReading<PriceRow>, catalog: CatalogSnapshot): PriceListPlan {
  const { listed, errors } = resolveProducts(reading, catalog);
  const plan: PriceListPlan = {
    changes: [],
    errors: reading.errors.concat(errors),
    unchanged: 0,
    repeated: [],
    movedToToday: 0,
    overtaken: 0,
  };
  for (const entry of listed) {
    const { product, created, rows } = entry;
    const { sku, name } = product;
    const firstChange = plan.changes.length;
    for (const [currency, group] of groupBy(rows, ({ values }) => values.currency_code)) {
      if (!currency) plan.unchanged += created ? 0 : group.length;
      else if (!product.percent_of_parent)
        planCurrency(plan, entry, currency, group, { today: catalog.today, reading });
      else {
        const message = `${sku} is priced from the line that it covers, so it takes no price.`;
        plan.errors.push(cellError(reading, group[0]?.row ?? 0, 'list_price', message));
      }
    }
    if (!created) continue;
    const first = plan.changes[firstChange];
    const row = rows[0]?.row ?? 0;
    if (first) first.product = created;
    else
      plan.changes.push({
        ...NO_PRICE,
        row,
        kind: 'NEW',
        sku,
        name,
        tiers_effect: null,
        product: created,
        warnings: [],
      });
  }
  plan.changes.sort((left, right) => left.row - right.row);
  plan.errors.sort(byRow);
  return plan;
}
