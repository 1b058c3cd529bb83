import { Button } from '@fluentui/react-components';
import { type ReactNode, useMemo, useState } from 'react';
import { basisChanges } from '../../core/quotes/basis-changes.ts';
import { repriceQuote } from '../../core/quotes/operations.ts';
import type { PriceBasis } from '../../core/quotes/price-basis.ts';
import type { Quote } from '../../core/quotes/quote.ts';
import { countOf } from '../../core/text/words.ts';
import { call } from '../api/client.ts';
import { Banner } from '../controls/banner.tsx';
import { ConfirmDialog } from '../controls/dialogs.tsx';
import { DifferenceTable } from './difference-table.tsx';
import { useSeenQuote } from './pending-edits.ts';

export function MovedPrices({
  quote,
  kept,
  current,
}: {
  quote: Quote;
  kept: PriceBasis;
  current: PriceBasis;
}): ReactNode {
  const seenQuote = useSeenQuote(quote);
  const [isOpen, setOpen] = useState(false);
  const currency = quote.fields.currency_code;
  const changes = useMemo(() => basisChanges(kept, current, currency), [kept, current, currency]);
  if (changes.length === 0) return null;
  return (
    <>
      <Banner
        intent="warning"
        title="Prices have moved."
        actions={
          <Button size="small" onClick={() => setOpen(true)}>
            Review prices
          </Button>
        }
      >
        This quote keeps {countOf(changes.length, 'earlier price or rate', 'earlier prices or rates')}. Keeping a lower
        one counts as a discount.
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
