import { type ReactNode, useMemo } from 'react';
import { formatMoney } from '../../../../core/foundation/money/format.ts';
import type { Frozen } from '../../../../core/quote/frozen.ts';
import { productsBySku } from '../../../../core/quote/pricing-input.ts';
import type { QuoteContent } from '../../../../core/quote/quote.ts';
import { lineOverridesInWords, quantityInWords } from '../../../../core/quote/revisions/compare.ts';
import { resultOf } from '../../../../core/quote/revisions/result-of.ts';
import { DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { Muted, Stack } from '../../../foundation/controls/layout/layout.tsx';

/** The lines in two columns, which a phone has room for. */
export function QuotedLines({ content, frozen }: { content: QuoteContent; frozen: Frozen | null }): ReactNode {
  const currency = content.fields.currency_code;
  const rows = useMemo(() => {
    const priced = resultOf(content, frozen).lines;
    const products = productsBySku(content.basis);
    return content.lines.map((line, index) => ({
      line,
      name: products.get(line.sku)?.name ?? line.sku,
      net: priced[index]?.net ?? '0',
    }));
  }, [content, frozen]);
  return (
    <DataTable
      label="Lines"
      rows={rows}
      rowKey={({ line }) => line.id}
      pageSize={20}
      empty={<Muted>The quote has no lines.</Muted>}
      columns={[
        {
          id: 'product',
          header: 'Product',
          cell: ({ line, name }) => (
            <Stack gap="xs">
              {name}
              <Muted>
                {[
                  [quantityInWords(line), line.sku].filter(Boolean).join(' × '),
                  ...lineOverridesInWords(line, currency),
                ].join(', ')}
              </Muted>
            </Stack>
          ),
        },
        {
          id: 'net',
          header: 'Net',
          kind: 'numeric',
          cell: ({ net }) => formatMoney(net, currency),
          sortValue: ({ net }) => net,
        },
      ]}
    />
  );
}
