import type { ReactNode } from 'react';
import { issueBudgetary } from '../../../core/quote/operations.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { call } from '../../foundation/api/client.ts';
import { TextField } from '../../foundation/controls/inputs/fields.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
import { ConfirmDialog, FormDialog, ReasonDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { move, useQuoteChange } from '../../quote/use-quote-change.ts';

export const CONFIRMED_ACTIONS = {
  issue_budgetary: [
    'Issue as budgetary',
    'The customer gets a watermarked, non-binding document, with no approval. You can revise the quote afterwards.',
  ],
  recall: ['Recall', 'The approvers are no longer asked, and the quote becomes a draft of its next revision.'],
  revise: ['Revise', 'The quote becomes a draft of its next revision. Links that were sent for this one stop working.'],
  accept: ['Record purchase order', 'The quote becomes accepted, and the primary quote of its opportunity.'],
  void_acceptance: ['Void acceptance', 'The quote goes back to approved.'],
  book: ['Book', "Booking creates or changes the customer's contract."],
  reverse_booking: ['Reverse booking', 'Its effect on the contract is undone, and the quote goes back to accepted.'],
  archive: ['Archive', 'The quote leaves the open lists. You can restore it at any time.'],
} as const;
export type ConfirmedAction = keyof typeof CONFIRMED_ACTIONS;

interface Props {
  quote: Quote;
  action: ConfirmedAction;
  onClose: () => void;
}

export function QuoteActionDialog({ quote, action, onClose }: Props): ReactNode {
  const change = useQuoteChange(quote);
  const form = useForm({ purchase_order: '' });
  const [label, consequence] = CONFIRMED_ACTIONS[action];
  const dialog = { title: `${label}: ${quote.number}`, submitLabel: label, onClose, children: <p>{consequence}</p> };
  switch (action) {
    case 'issue_budgetary':
      return <ConfirmDialog {...dialog} onSubmit={() => change((seen) => call(issueBudgetary, seen))} />;
    case 'void_acceptance':
    case 'reverse_booking':
      return <ReasonDialog {...dialog} onSubmit={(reason) => change(move({ action, reason }))} />;
    case 'accept':
      return (
        <FormDialog {...dialog} form={form} onSubmit={() => change(move({ action, ...form.values }))}>
          {dialog.children}
          <TextField label="Purchase order number" required {...form.bind('purchase_order')} />
        </FormDialog>
      );
    default:
      return <ConfirmDialog {...dialog} onSubmit={() => change(move({ action }))} />;
  }
}
