import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { formatAmount, formatPercent } from '../../../core/foundation/money/format.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import type { QuoteMargin } from '../../../core/reference/costs/operations.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Muted, Stack } from '../../foundation/controls/layout/layout.tsx';
import { OverrideDialog } from './override-dialog.tsx';

type Line = QuoteMargin['lines'][number];

export function marginText({ cost, margin_pct }: Pick<Line, 'cost' | 'margin_pct'>): string {
  if (margin_pct !== null) return formatPercent(margin_pct);
  return cost === null ? 'Unknown' : 'No revenue';
}

export function LineMargins({ quote, margin }: { quote: Quote; margin: QuoteMargin }): ReactNode {
  const [overriding, setOverriding] = useState<string>();
  const currency = quote.fields.currency_code;
  const amount = (value: string | null): string => (value === null ? 'Unknown' : formatAmount(value, currency));
  const columns: Column<Line>[] = [
    {
      id: 'product',
      header: 'Product',
      sortValue: ({ sku }) => sku,
      cell: ({ sku, name }) => (
        <Stack gap="xs">
          {name}
          <Muted>{margin.overrides.some((override) => override.sku === sku) ? `${sku}, cost overridden` : sku}</Muted>
        </Stack>
      ),
      footer: 'Quote',
    },
    {
      id: 'net',
      header: `Net, ${currency}`,
      kind: 'numeric',
      cell: ({ net }) => amount(net),
      sortValue: ({ net }) => net,
      footer: amount(margin.net),
    },
    {
      id: 'cost',
      header: `Cost, ${currency}`,
      kind: 'numeric',
      cell: ({ cost }) => amount(cost),
      sortValue: ({ cost }) => cost,
      footer: amount(margin.cost),
    },
    {
      id: 'margin',
      header: 'Margin',
      kind: 'numeric',
      cell: marginText,
      sortValue: ({ margin_pct }) => margin_pct,
      footer: marginText(margin),
    },
  ];
  if (margin.may_override) {
    columns.push({
      id: 'actions',
      header: 'Actions',
      kind: 'actions',
      cell: ({ sku }) => (
        <Button size="small" aria-label={`Override cost of ${sku}`} onClick={() => setOverriding(sku)}>
          Override
        </Button>
      ),
    });
  }
  return (
    <>
      <DataTable
        label="Margin by line"
        columns={columns}
        rows={margin.lines}
        rowKey={({ id }) => id}
        pageSize={50}
        empty={<EmptyState title="No lines yet" />}
      />
      {overriding && (
        <OverrideDialog quoteId={quote.id} sku={overriding} margin={margin} onClose={() => setOverriding(undefined)} />
      )}
    </>
  );
}
