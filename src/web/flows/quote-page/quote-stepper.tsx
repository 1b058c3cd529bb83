import type { ReactNode } from 'react';
import type { QuoteDetail } from '../../../core/quote/operations.ts';
import { mayTake } from '../../../core/quote/rights.ts';
import type { QuoteStatus } from '../../../core/quote/status.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { type Step, Stepper } from '../../foundation/controls/navigation/stepper.tsx';
import { useSession } from '../../foundation/session/session.ts';
import { move, useQuoteChange } from '../../quote/use-quote-change.ts';

const LABELS = ['Products', 'Shipping', 'Terms', 'Approval', 'Acceptance', 'Booking'];
const WAYS_BACK = ['go_to_products', 'go_to_shipping'] as const;

const POSITIONS: Partial<Record<QuoteStatus, number>> = {
  INCOMPLETE: 0,
  SH_HW_CONFIG: 1,
  TNC: 2,
  PENDING_APPROVAL: 3,
  REJECTED: 3,
  APPROVED: 4,
  ACCEPTED: 5,
  COMPLETED: 6,
};

export function QuoteStepper({ detail: { quote, shipments } }: { detail: QuoteDetail }): ReactNode {
  const { user } = useSession();
  const goBack = useAction(useQuoteChange(quote), { refreshes: false });
  const position = POSITIONS[quote.status_id];
  if (position === undefined || quote.quote_type === 'LEGACY') return null;
  const isStopped = (quote.status_id === 'REJECTED' && !quote.is_countered) || quote.is_expired;

  const steps = LABELS.map((label, index): Step => {
    const action = WAYS_BACK[index];
    if (index > position) return { label, state: 'upcoming' };
    if (index === position) return { label, state: isStopped ? 'danger' : 'active' };
    return {
      label,
      state: 'completed',
      onClick: action && mayTake(user, quote, action) ? () => goBack.run(move({ action })) : undefined,
    };
  });
  const skipsShipping = quote.status_id !== 'SH_HW_CONFIG' && shipments.length === 0;
  return (
    <Stepper
      label="Progress of the quote"
      steps={steps.filter(({ label }) => !(skipsShipping && label === 'Shipping'))}
    />
  );
}
