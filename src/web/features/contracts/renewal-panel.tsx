import type { ReactNode } from 'react';
import { accountPath } from '../../../core/features/contracts/contract.ts';
import { getRenewal } from '../../../core/features/contracts/operations.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { useCan } from '../../foundation/session/session.ts';
import { BridgeCard } from './bridge-card.tsx';
import { RenewalNotes } from './renewal-notes.tsx';

/** For a quote's summary. It shows nothing unless the quote renews a contract. */
export function RenewalPanel({ quote }: { quote: Quote }): ReactNode {
  const isShown = useCan('see_internal_details') && quote.is_renewal;
  const query = useQuery(getRenewal, isShown ? { id: quote.id } : null);
  if (!isShown) return null;
  return (
    <Loadable query={query}>
      {(renewal) =>
        renewal.contracts.some(({ is_chosen }) => is_chosen) && (
          <>
            <RenewalNotes renewal={renewal} kinds={['late']} intent="warning">
              {quote.status_id === 'COMPLETED'
                ? 'Renew the rest from '
                : 'Revise this quote, or book it and then renew the rest from '}
              <AppLink to={accountPath(quote.account_id)}>the account&apos;s page</AppLink>.
            </RenewalNotes>
            <RenewalNotes renewal={renewal} kinds={['reduced']} intent="warning">
              Revise this quote, and bring it up to date.
            </RenewalNotes>
            <RenewalNotes renewal={renewal} kinds={['channel']} intent="info" />
            <BridgeCard bridge={renewal.bridge} currency={quote.fields.currency_code} />
          </>
        )
      }
    </Loadable>
  );
}
