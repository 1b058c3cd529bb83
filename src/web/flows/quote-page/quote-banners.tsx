import { lazy, type ReactNode, Suspense } from 'react';
import { formatDate } from '../../../core/foundation/time/format.ts';
import type { QuoteDetail } from '../../../core/quote/operations.ts';
import { mayEdit, mayWorkOn } from '../../../core/quote/rights.ts';
import { QuoteRegionQuestion } from '../../features/crm/region-question.tsx';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { useSession } from '../../foundation/session/session.ts';
import { MovedPrices } from '../../quote/moved-prices.tsx';
import { OpportunityChanges } from './opportunity-changes.tsx';

const OptionLinks = lazy(() => import('../../quote/proposals/option-links.tsx'));

export function QuoteBanners({ detail }: { detail: QuoteDetail }): ReactNode {
  const { quote, basis, current_basis } = detail;
  const { user } = useSession();
  const isEditable = mayEdit(user, quote);
  return (
    <>
      <Suspense>{quote.option_number && <OptionLinks quote={quote} />}</Suspense>
      {quote.is_locked && (
        <Banner intent="info" title="Locked.">
          Nobody can edit this quote until deal desk or commercial operations unlocks it. Comments, decisions and
          acceptance go on.
        </Banner>
      )}
      {quote.erp_rejection && (
        <Banner intent="warning" title="The ERP rejected this order.">
          {quote.erp_rejection}
        </Banner>
      )}
      {quote.is_expired && quote.valid_until && (
        <Banner intent="warning" title="Expired.">
          This quote was valid through {formatDate(quote.valid_until)}.{' '}
          {mayWorkOn(user, quote) ? 'Revise it and submit it again' : `Ask ${quote.owner.name}`} to renew the offer.
        </Banner>
      )}
      {isEditable && <QuoteRegionQuestion quote={quote} />}
      {isEditable && <OpportunityChanges quote={quote} />}
      {isEditable && current_basis && (
        <MovedPrices quote={quote} lines={detail.lines} kept={basis} current={current_basis} />
      )}
    </>
  );
}
