import { Button } from '@fluentui/react-components';
import { type ReactNode, useMemo, useState } from 'react';
import { countOf } from '../../core/foundation/text/words.ts';
import { repriceQuote } from '../../core/quote/operations.ts';
import type { PriceBasis } from '../../core/quote/price-basis.ts';
import type { Quote } from '../../core/quote/quote.ts';
import { basisChanges } from '../../core/quote/revisions/basis-changes.ts';
import { call } from '../foundation/api/client.ts';
import { Banner } from '../foundation/controls/feedback/banner.tsx';
import { ConfirmDialog } from '../foundation/controls/overlays/dialogs.tsx';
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
