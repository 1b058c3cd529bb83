import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { applyCounterOffer } from '../../../../core/features/approvals/operations.ts';
import { counterOfferIn, type RequestView } from '../../../../core/features/approvals/view.ts';
import { formatPercent } from '../../../../core/foundation/money/format.ts';
import type { Quote } from '../../../../core/quote/quote.ts';
import { mayTake } from '../../../../core/quote/rights.ts';
import { call } from '../../../foundation/api/client.ts';
import { useAction } from '../../../foundation/api/use-action.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { useSession } from '../../../foundation/session/session.ts';
import { useQuoteChange } from '../../../quote/use-quote-change.ts';

/** Offers the seller the counter-offer that the present revision has met with, if it has. */
export function CounterOfferBanner({ quote, request }: { quote: Quote; request: RequestView }): ReactNode {
  const { user } = useSession();
  const change = useQuoteChange(quote);
  const apply = useAction(() => change((seen) => call(applyCounterOffer, seen)), { refreshes: false });
  const counter = counterOfferIn(request.flow);
  if (!counter || request.revision !== quote.revision || !mayTake(user, quote, 'revise')) return null;
  const percent = formatPercent(counter.percent);
  return (
    <Banner
      intent="info"
      title={`${counter.by} would approve up to ${percent}.`}
      actions={
        <Button disabledFocusable={apply.isPending} onClick={() => apply.run()}>
          Apply {percent} and submit
        </Button>
      }
    >
      Applying it lowers the discounts until the quote and every line are within the figure, which also counts free
      months and hand-entered prices. Their decision then stands, and the other steps go on.
    </Banner>
  );
}
