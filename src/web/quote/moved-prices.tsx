import { Button } from '@fluentui/react-components';
import { type ReactNode, useMemo, useState } from 'react';
import { countOf } from '../../core/foundation/text/words.ts';
import type { QuoteLine } from '../../core/quote/line.ts';
import { repriceQuote } from '../../core/quote/operations.ts';
import type { PriceBasis } from '../../core/quote/price-basis.ts';
import type { Quote } from '../../core/quote/quote.ts';
import {
  basisChanges,
  type Difference,
  NOT_APPLIED,
  promotionChanges,
} from '../../core/quote/revisions/basis-changes.ts';
import { call } from '../foundation/api/client.ts';
import { Banner } from '../foundation/controls/feedback/banner.tsx';
import { ConfirmDialog } from '../foundation/controls/overlays/dialogs.tsx';
import { DifferenceTable } from './difference-table.tsx';
import { useSeenQuote } from './pending-edits.ts';

function noticeOf(prices: Difference[], promotions: Difference[]): [title: string, explanation: string] {
  if (prices.length > 0) {
    const kept = countOf(prices.length + promotions.length, 'earlier price or rate', 'earlier prices or rates');
    return ['Prices have moved.', `This quote keeps ${kept}. Keeping a lower one counts as a discount.`];
  }
  if (promotions.every(({ before }) => before === NOT_APPLIED))
    return ['A promotion now applies.', 'Reprice this quote to give it to the customer.'];
  return ['A promotion has ended or changed.', 'This quote still has it. Keeping it counts as your own discount.'];
}

export function MovedPrices({
  quote,
  lines,
  kept,
  current,
}: {
  quote: Quote;
  lines: QuoteLine[];
  kept: PriceBasis;
  current: PriceBasis;
}): ReactNode {
  const seenQuote = useSeenQuote(quote);
  const [isOpen, setOpen] = useState(false);
  const currency = quote.fields.currency_code;
  const { fields } = quote;
  const prices = useMemo(() => basisChanges(kept, current, currency), [kept, current, currency]);
  const promotions = useMemo(
    () => promotionChanges({ fields, lines, basis: kept }, current),
    [fields, lines, kept, current],
  );
  const changes = [...promotions, ...prices];
  const [title, explanation] = noticeOf(prices, promotions);
  if (changes.length === 0) return null;
  return (
    <>
      <Banner
        intent="warning"
        title={title}
        actions={
          <Button size="small" onClick={() => setOpen(true)}>
            Review prices
          </Button>
        }
      >
        {explanation}
      </Banner>
      {isOpen && (
        <ConfirmDialog
          wide
          title="Reprice at today's prices"
          submitLabel="Reprice"
          success="The quote has today's prices."
          onClose={() => setOpen(false)}
          onSubmit={async () => call(repriceQuote, await seenQuote())}
        >
          <DifferenceTable
            label="Prices that have moved"
            headers={['Price or rate', 'On the quote', 'Today']}
            differences={changes}
          />
          <p>Discounts and hand-entered prices stay as they are.</p>
        </ConfirmDialog>
      )}
    </>
  );
}
