import { type ReactNode, useMemo } from 'react';
import { rateSources } from '../../../core/features/line-editor/rate-sources.ts';
import { formatAmount } from '../../../core/foundation/money/format.ts';
import type { QuoteLine } from '../../../core/quote/line.ts';
import { productsBySku } from '../../../core/quote/pricing-input.ts';
import type { QuoteContent } from '../../../core/quote/quote.ts';
import { lineOverridesInWords, quantityInWords } from '../../../core/quote/revisions/compare.ts';
import type { LivePricing } from '../../../core/reference/pricing/live/live-pricing.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Muted, Stack } from '../../foundation/controls/layout/layout.tsx';
import { AmountButton } from './amount-button.tsx';
import type { ShownLevel } from './price-levels.ts';
import { LineWaterfall } from './waterfall.tsx';

interface Props {
  content: QuoteContent;
  pricing: LivePricing;
  levels: readonly ShownLevel[];
}

/** A quote's lines, for reading. Each amount opens its waterfall. */
export function LineTable({ content: { fields, lines, basis }, pricing, levels }: Props): ReactNode {
  const currency = fields.currency_code;
  const products = useMemo(() => productsBySku(basis), [basis]);
  const nameOf = ({ sku }: QuoteLine): string => products.get(sku)?.name ?? sku;
  const amountColumn = ({ level, label }: ShownLevel): Column<QuoteLine> => ({
    id: level,
    header: label,
    kind: 'numeric',
    isMinor: level !== 'net',
    cell(line) {
      function waterfall(): ReactNode {
        const detail = pricing.explain(line.id);
        const sources = rateSources(line, products.get(line.sku), fields, basis.rates);
        return detail && <LineWaterfall title={nameOf(line)} {...{ detail, currency, levels, sources }} />;
      }
      const amounts = pricing.line(line.id);
      return amounts && <AmountButton waterfall={waterfall}>{formatAmount(amounts[level], currency)}</AmountButton>;
    },
  });
  return (
    <DataTable<QuoteLine>
      label="Lines"
      rows={lines}
      rowKey={({ id }) => id}
      empty={<EmptyState title="No products yet" />}
      columns={[
        {
          id: 'product',
          header: 'Product',
          cell: (line) => (
            <Stack gap="xs">
              {nameOf(line)}
              <Muted>
                {[line.sku, line.section, ...lineOverridesInWords(line, currency)].filter(Boolean).join(' · ')}
              </Muted>
            </Stack>
          ),
        },
        { id: 'quantity', header: 'Quantity', kind: 'numeric', cell: quantityInWords },
        ...levels.map(amountColumn),
      ]}
    />
  );
}
