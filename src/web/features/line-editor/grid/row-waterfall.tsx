import type { ReactNode } from 'react';
import type { PricedDraft, DraftRow } from '../../../../core/features/line-editor/priced-draft.ts';
import { rateSources } from '../../../../core/features/line-editor/rate-sources.ts';
import { decimalsOf } from '../../../../core/foundation/money/currencies.ts';
import { sumDecimals } from '../../../../core/foundation/money/decimal.ts';
import { type Amounts, PRICE_LEVELS } from '../../../../core/reference/pricing/model/types.ts';
import { LineWaterfall, Waterfall } from '../../../quote/prices/waterfall.tsx';
import type { GridContext } from './grid-columns.ts';

export function RowWaterfall({
  row,
  pricedDraft,
  context,
}: {
  row: DraftRow;
  pricedDraft: PricedDraft;
  context: GridContext;
}): ReactNode {
  const { currency, levels, products } = context;
  if (row.kind === 'line') {
    const { fields, lines } = pricedDraft.draft();
    const detail = pricedDraft.pricing().explain(row.id);
    // Support takes its discounts from the line that it covers.
    const rated = lines.get(detail?.parent_id ?? row.id);
    if (!detail || !rated) return null;
    const sources = rateSources(rated, pricedDraft.products.get(rated.sku), fields, pricedDraft.rates);
    return (
      <LineWaterfall title={products.get(detail.sku)?.name ?? detail.sku} {...{ detail, sources, currency, levels }} />
    );
  }
  const lines = row.lineIds.flatMap((id) => pricedDraft.pricing().line(id) ?? []);
  const sums = PRICE_LEVELS.map((level) => [
    level,
    sumDecimals(
      lines.map((line) => line[level]),
      decimalsOf(currency),
    ),
  ]);
  return (
    <Waterfall
      title={row.name ?? 'Other lines'}
      amounts={Object.fromEntries(sums) as Amounts}
      {...{ currency, levels }}
    />
  );
}
