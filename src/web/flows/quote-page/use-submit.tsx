import { lazy, type ReactNode, Suspense, useState } from 'react';
import { type BusinessCaseForm, getBusinessCaseForm } from '../../../core/features/approvals/business-case.ts';
import { type GivenCase, submitQuote } from '../../../core/quote/operations.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { call, read } from '../../foundation/api/client.ts';
import { type Action, useAction } from '../../foundation/api/use-action.ts';
import { useCan } from '../../foundation/session/session.ts';
import { useSeenQuote } from '../../quote/pending-edits.ts';
import { useQuoteChange } from '../../quote/use-quote-change.ts';

const BusinessCaseDialog = lazy(() => import('../../features/approvals/requests/business-case-dialog.tsx'));

/** Submits a quote, first asking for its business case if it needs approval. The caller renders the dialog. */
export function useSubmit(quote: Quote): [submit: Action<[]>, dialog: ReactNode] {
  const isStaff = useCan('see_internal_details');
  const [seenQuote, change] = [useSeenQuote(quote), useQuoteChange(quote)];
  const [asked, setAsked] = useState<BusinessCaseForm>();
  const send = (business_case?: GivenCase): Promise<void> =>
    change((seen) => call(submitQuote, { ...seen, business_case }));

  async function start(): Promise<void> {
    const { id } = await seenQuote();
    const form = isStaff && (await read(getBusinessCaseForm, { quote_id: id }));
    if (form && form.is_asked) setAsked(form);
    else await send();
  }

  return [
    useAction(start, { refreshes: false }),
    asked && (
      <Suspense>
        <BusinessCaseDialog asked={asked} onSubmit={send} onClose={() => setAsked(undefined)} />
      </Suspense>
    ),
  ];
}
