import type { ReactNode } from 'react';
import type { QuoteDetail } from '../../core/quotes/operations.ts';
import { mayEdit } from '../../core/quotes/rights.ts';
import { formatDate } from '../../core/time/format.ts';
import { Banner } from '../controls/banner.tsx';
import { useSession } from '../identity/session.ts';
import { MovedPrices } from './moved-prices.tsx';
import { OpportunityChanges } from './opportunity-changes.tsx';

export function QuoteBanners({ detail }: { detail: QuoteDetail }): ReactNode {
  const { quote, basis, current_basis } = detail;
  const isEditable = mayEdit(useSession().user, quote);
  return (
    <>
      {quote.is_locked && (
        <Banner intent="info" title="Locked.">
          Nobody can edit this quote until deal desk or commercial operations unlocks it. Comments, decisions and
          acceptance go on.
        </Banner>
      )}
      {quote.is_expired && quote.valid_until && (
        <Banner intent="warning" title="Expired.">
          This quote was valid through {formatDate(quote.valid_until)}. Revise it and submit it again to renew the
          offer.
        </Banner>
      )}
      {isEditable && <OpportunityChanges quote={quote} />}
      {isEditable && current_basis && <MovedPrices quote={quote} kept={basis} current={current_basis} />}
    </>
  );
}
