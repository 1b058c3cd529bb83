// What a webhook says about a quote's lines and credits. Receivers depend on these shapes, so fields are only ever added.
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { batchesOf } from '../../../core/foundation/collections/batches.ts';
import type { ContractChange } from '../../../core/quote/changes/contract-change.ts';
import { countedLines, type QuoteLine } from '../../../core/quote/line.ts';
import { productsBySku } from '../../../core/quote/pricing-input.ts';
import { promotionsByLine } from '../../../core/quote/promotions/line-promotions.ts';
import type { Snapshot } from '../../../core/quote/revisions/revision.ts';
import type { LineDetail, PeriodDetail } from '../../../core/reference/pricing/explain.ts';
import { LINES_PER_TURN } from './event-body.ts';

function describePeriod({ start_date, end_date, quantity, bands, factor, paid_factor, amounts }: PeriodDetail): object {
  const { numerator, denominator } = paid_factor ?? factor;
  return {
    start_date,
    end_date,
    quantity,
    unit_prices: bands.map(({ units, unit_prices: { list, standard, customer, reseller, net } }) => ({
      units,
      list,
      standard,
      customer,
      reseller,
      net,
    })),
    factor: { numerator, denominator },
    ...amounts,
  };
}

function placeInBundle({ bundle_id, bundle_number, option_quantity, bundle_discount_pct }: QuoteLine): object {
  return {
    is_bundle: bundle_number !== undefined,
    bundle_id: bundle_id ?? null,
    option_quantity: option_quantity ?? null,
    bundle_discount_pct: bundle_discount_pct ?? null,
  };
}

export async function describeLines(snapshot: Snapshot, explained: readonly LineDetail[]): Promise<object[]> {
  await letOthersRun();
  const { lines, basis } = snapshot;
  const [products, promotions] = [productsBySku(basis), promotionsByLine(snapshot)];
  const details = new Map(explained.map((detail) => [detail.id, detail]));
  const countedLineOf = countedLines(lines);

  function describe(line: QuoteLine): object {
    const { id, sku, parent_id = null, start_date = null, end_date = null } = line;
    const { quantity = null, quantities = null } = countedLineOf(line);
    const [product, detail, promotion] = [products.get(sku), details.get(id), promotions.get(id)];
    return {
      id,
      ...detail?.amounts,
      sku,
      name: product?.name,
      product_type: product?.delivery_type,
      family: product?.family,
      calendar: detail?.calendar,
      parent_id,
      support_pct: detail?.m_s_percentage,
      ...placeInBundle(line),
      promotion: promotion ? { id: promotion.id, name: promotion.name, discount_pct: promotion.discount_pct } : null,
      quantity,
      quantities,
      start_date,
      end_date,
      periods: detail?.periods.map(describePeriod),
    };
  }

  const described: object[] = [];
  for (const batch of batchesOf(lines, LINES_PER_TURN)) {
    await letOthersRun();
    described.push(...batch.map(describe));
  }
  return described;
}

/** Credits have a list of their own, so that a receiver never takes them for lines to deliver. */
export function describeChange(change: ContractChange | undefined): { change: object | null; credits: object[] } {
  if (!change) return { change: null, credits: [] };
  const { kind, contract_id, contract_number, effective_date } = change;
  const credits = change.credits.map((credit) => {
    const { contract_line_id, sku, name, calendar, quantity, start_date, end_date, unit_prices, amounts } = credit;
    return {
      contract_line_id,
      sku,
      name,
      product_type: credit.delivery_type,
      calendar,
      quantity,
      start_date,
      end_date,
      unit_prices,
      ...amounts,
    };
  });
  return { change: { kind, contract_id, contract_number, effective_date }, credits };
}
