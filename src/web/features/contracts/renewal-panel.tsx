import type { ReactNode } from 'react';
import { getRenewal } from '../../../core/features/contracts/operations.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { useCan } from '../../foundation/session/session.ts';
import { BridgeCard } from './bridge-card.tsx';

/** For a quote's summary. It shows nothing unless the quote renews a contract. */
export function RenewalPanel({ quote }: { quote: Quote }): ReactNode {
  const isShown = useCan('see_internal_details') && quote.is_renewal;
  const query = useQuery(getRenewal, isShown ? { id: quote.id } : null);
  if (!isShown) return null;
  return (
    <Loadable query={query}>
      {({ contracts, bridge }) =>
        contracts.some(({ is_chosen }) => is_chosen) && (
          <BridgeCard bridge={bridge} currency={quote.fields.currency_code} />
        )
      }
    </Loadable>
  );
}
