import { Button } from '@fluentui/react-components';
import { memo, type ReactNode } from 'react';
import { getTrades, type Trade } from '../../../core/features/guidance/operations.ts';
import type { Command } from '../../../core/features/line-editor/commands.ts';
import { formatMoney, formatPercent } from '../../../core/foundation/money/format.ts';
import { listOf } from '../../../core/foundation/text/words.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Muted, Stack } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { useSettled } from './use-settled.ts';

function promiseOf({ condition, keeps, groups }: Trade): string {
  return `${condition}, this ${keeps} needs ${groups.length === 0 ? 'no approval' : `only ${listOf(groups)}`}.`;
}

function meansOf({ discount_pct, promotions, replaces_discounts, customer_total }: Trade, currency: string): string {
  return [
    promotions.length > 0 && `It earns ${listOf(promotions.map((name) => `“${name}”`))}.`,
    `The quote’s discount becomes ${formatPercent(discount_pct)}${replaces_discounts ? ', in place of all others' : ''},`,
    `and the customer’s total ${formatMoney(customer_total, currency)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

interface Props {
  /** As last saved. */
  quote: Quote;
  /** A trade is worked out for the saved draft, so it cannot be applied over edits that are not yet saved. */
  isSaved: boolean;
  onApply: (commands: readonly Command[]) => Promise<void>;
}

/** What to ask of the customer in return for their price. It shows nothing when no trade would save an approval. */
export const TradesCard = memo(function TradesCard({ quote, isSaved, onApply }: Props): ReactNode {
  const { data } = useQuery(getTrades, { quote_id: quote.id, version: useSettled(quote.version) });
  const apply = useAction(onApply, { success: 'The trade is applied.', refreshes: false });
  if (!isSaved || data?.version !== quote.version || data.trades.length === 0) return null;
  return (
    <Card title="Trades">
      {data.trades.map((trade) => (
        <Stack key={trade.condition} gap="xs">
          <p>{promiseOf(trade)}</p>
          <Muted>{meansOf(trade, quote.fields.currency_code)}</Muted>
          <div>
            <Button
              size="small"
              aria-label={`Apply: ${trade.condition}`}
              disabledFocusable={apply.isPending}
              onClick={() => apply.run(trade.commands)}
            >
              Apply
            </Button>
          </div>
        </Stack>
      ))}
      <Muted>Finance may still review the margin.</Muted>
    </Card>
  );
});
