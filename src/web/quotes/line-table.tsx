import { type ReactNode, useMemo } from 'react';
import { formatAmount } from '../../core/money/format.ts';
import type { LivePricing } from '../../core/pricing/live-pricing.ts';
import { lineTermsInWords, quantityInWords } from '../../core/quotes/compare.ts';
import type { QuoteLine } from '../../core/quotes/line.ts';
import { productsBySku } from '../../core/quotes/pricing-input.ts';
import type { QuoteContent } from '../../core/quotes/quote.ts';
import { rateSources } from '../../core/workbench/rate-sources.ts';
import { type Column, DataTable } from '../controls/data-table.tsx';
import { EmptyState } from '../controls/empty-state.tsx';
import { Muted, Stack } from '../controls/layout.tsx';
import { AmountButton } from '../workbench/amount-button.tsx';
import type { ShownLevel } from '../workbench/price-levels.ts';
import { LineWaterfall } from '../workbench/waterfall.tsx';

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
              <Muted>{[line.sku, line.section, ...lineTermsInWords(line, currency)].filter(Boolean).join(' · ')}</Muted>
            </Stack>
          ),
        },
        { id: 'quantity', header: 'Quantity', kind: 'numeric', cell: quantityInWords },
        ...levels.map(amountColumn),
      ]}
    />
  );
}
