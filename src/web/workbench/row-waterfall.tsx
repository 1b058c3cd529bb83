import type { ReactNode } from 'react';
import { decimalsOf } from '../../core/money/currencies.ts';
import { sumDecimals } from '../../core/money/decimal.ts';
import { type Amounts, PRICE_LEVELS } from '../../core/pricing/types.ts';
import { rateSources } from '../../core/workbench/rate-sources.ts';
import type { Sheet, SheetRow } from '../../core/workbench/sheet.ts';
import type { GridContext } from './grid-columns.ts';
import { LineWaterfall, Waterfall } from './waterfall.tsx';

export function RowWaterfall({
  row,
  sheet,
  context,
}: {
  row: SheetRow;
  sheet: Sheet;
  context: GridContext;
}): ReactNode {
  const { currency, levels, products } = context;
  if (row.kind === 'line') {
    const { fields, lines } = sheet.draft();
    const detail = sheet.pricing().explain(row.id);
    // Support takes its discounts from the line that it covers.
    const rated = lines.get(detail?.parent_id ?? row.id);
    if (!detail || !rated) return null;
    const sources = rateSources(rated, sheet.products.get(rated.sku), fields, sheet.rates);
    return (
      <LineWaterfall title={products.get(detail.sku)?.name ?? detail.sku} {...{ detail, sources, currency, levels }} />
    );
  }
  const lines = row.lineIds.flatMap((id) => sheet.pricing().line(id) ?? []);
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
