import type { ReactNode } from 'react';
import type { Quote } from '../../../core/quote/quote.ts';
import { mayWorkOn, seesBuyersTerms } from '../../../core/quote/rights.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { useSession } from '../../foundation/session/session.ts';

function nextStepOf(quote: Quote, isOwner: boolean, isBuyer: boolean): string | undefined {
  const owner = quote.owner.name;
  switch (quote.status_id) {
    case 'PENDING_APPROVAL':
      return `We are reviewing this quote. ${isOwner ? 'You' : owner} will get an email when it is decided.`;
    case 'REJECTED':
      return isOwner
        ? 'This quote was not approved. Ask your channel manager what to change, then revise it and submit it again.'
        : `This quote was not approved. ${owner} can revise it.`;
    case 'APPROVED':
      if (quote.is_expired) return undefined;
      if (!isBuyer) {
        const sending = isOwner
          ? 'Our team has been asked to send it to them.'
          : 'Your channel manager can send it to them.';
        return `The distributor accepts this quote, so place your order with them. ${sending}`;
      }
      return isOwner
        ? 'To accept this quote, send its link to whoever signs for your company.'
        : 'You accept this quote through a link that is sent by email. If you have none, ask your channel manager.';
    default:
      return undefined;
  }
}

/** A partner's user sees no approvals and has no Accept button, so this says what happens next. */
export function PartnerNextStep({ quote }: { quote: Quote }): ReactNode {
  const { user } = useSession();
  if (user.partner_account_id === null) return null;
  const nextStep = nextStepOf(quote, mayWorkOn(user, quote), seesBuyersTerms(user, quote, quote.fields.sales_channel));
  return nextStep && <Banner intent="info">{nextStep}</Banner>;
}
