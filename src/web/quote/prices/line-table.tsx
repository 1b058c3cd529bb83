import { type ReactNode, useMemo } from 'react';
import { rateSources } from '../../../core/features/line-editor/rate-sources.ts';
import { formatAmount } from '../../../core/foundation/money/format.ts';
import { indentOf, lookupOf, orderLines } from '../../../core/quote/line-tree.ts';
import type { QuoteLine } from '../../../core/quote/line.ts';
import { productsBySku, toPricingInput } from '../../../core/quote/pricing-input.ts';
import type { Quote, QuoteContent } from '../../../core/quote/quote.ts';
import { getExplainedLine } from '../../../core/quote/record-operations.ts';
import { lineOverridesInWords, quantityInWords } from '../../../core/quote/revisions/compare.ts';
import { isIncludedLine } from '../../../core/reference/bundles/option-terms.ts';
import type { LineDetail } from '../../../core/reference/pricing/explain.ts';
import { createLivePricing } from '../../../core/reference/pricing/live/live-pricing.ts';
import type { PricingResult } from '../../../core/reference/pricing/result.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { Muted, Stack } from '../../foundation/controls/layout/layout.tsx';
import { AmountButton } from './amount-button.tsx';
import type { ShownLevel } from './price-levels.ts';
import { LineWaterfall } from './waterfall.tsx';

interface Props {
  content: QuoteContent;
  result: PricingResult;
  /** The frozen revision that the lines belong to, or null for a draft. */
  frozenAs: Pick<Quote, 'id' | 'revision'> | null;
  levels: readonly ShownLevel[];
}

interface ExplainedProps extends Pick<Props, 'content' | 'frozenAs'> {
  lineId: string;
  children: (detail: LineDetail) => ReactNode;
}

/** Loads a frozen line's stored explanation. Only a draft's is worked out here. */
function Explained({ content, frozenAs, lineId, children }: ExplainedProps): ReactNode {
  const stored = useQuery(
    getExplainedLine,
    frozenAs && { id: frozenAs.id, revision: frozenAs.revision, line_id: lineId },
  );
  if (frozenAs) return <Loadable query={stored}>{children}</Loadable>;
  const detail = createLivePricing(toPricingInput(content)).explain(lineId);
  return detail && children(detail);
}

/** A quote's lines, for reading. Each amount opens its waterfall. */
export function LineTable({ content, result, frozenAs, levels }: Props): ReactNode {
  const { fields, lines, basis } = content;
  const priced = useMemo(() => new Map(result.lines.map((line) => [line.id, line])), [result]);
  const currency = fields.currency_code;
  const products = useMemo(() => productsBySku(basis), [basis]);
  const [ordered, find] = useMemo(() => [orderLines(lines), lookupOf(lines)] as const, [lines]);
  const nameOf = ({ sku }: QuoteLine): string => products.get(sku)?.name ?? sku;
  /** Support has the quantity of what it covers. For hardware, that is all that has been bought by each year. */
  function quantityOf(line: QuoteLine): string {
    const covered = find(line.parent_id ?? '');
    if (!covered?.quantities || products.get(covered.sku)?.calendar !== 'ONE_TIME')
      return quantityInWords(covered ?? line);
    let owned = 0;
    return quantityInWords({ ...covered, quantities: covered.quantities.map((bought) => (owned += bought)) });
  }
  const amountColumn = ({ level, label }: ShownLevel): Column<QuoteLine> => ({
    id: level,
    header: label,
    kind: 'numeric',
    isMinor: level !== 'net',
    cell(line) {
      function waterfall(): ReactNode {
        const sources = rateSources(line, products.get(line.sku), fields, basis.rates);
        return (
          <Explained {...{ content, frozenAs }} lineId={line.id}>
            {(detail) => <LineWaterfall title={nameOf(line)} {...{ detail, currency, levels, sources }} />}
          </Explained>
        );
      }
      const amounts = priced.get(line.id);
      return amounts && <AmountButton waterfall={waterfall}>{formatAmount(amounts[level], currency)}</AmountButton>;
    },
  });
  return (
    <DataTable<QuoteLine>
      label="Lines"
      keepsColumnsOnPhone
      rows={ordered}
      rowKey={({ id }) => id}
      empty={<EmptyState title="No products yet" />}
      columns={[
        {
          id: 'product',
          header: 'Product',
          cell: (line) => (
            <div style={{ paddingLeft: 16 * indentOf(line, find) }}>
              <Stack gap="xs">
                {nameOf(line)}
                <Muted>
                  {[line.sku, isIncludedLine(line) && 'Included', line.section, ...lineOverridesInWords(line, currency)]
                    .filter(Boolean)
                    .join(' · ')}
                </Muted>
              </Stack>
            </div>
          ),
        },
        { id: 'quantity', header: 'Quantity', kind: 'numeric', cell: quantityOf },
        ...levels.map(amountColumn),
      ]}
    />
  );
}
