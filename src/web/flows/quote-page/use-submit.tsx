import { lazy, type ReactNode, Suspense, useState } from 'react';
import { type BusinessCaseForm, getBusinessCaseForm } from '../../../core/features/approvals/business-case.ts';
import { type GivenCase, submitQuote } from '../../../core/quote/operations.ts';
import { type ProposalOption, submitProposalOptions } from '../../../core/quote/proposals/operations.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { mayEdit } from '../../../core/quote/rights.ts';
import { call, read } from '../../foundation/api/client.ts';
import { type Action, useAction } from '../../foundation/api/use-action.ts';
import { useSession } from '../../foundation/session/session.ts';
import { useSeenQuote } from '../../quote/pending-edits.ts';
import { useQuoteChange } from '../../quote/use-quote-change.ts';

const BusinessCaseDialog = lazy(() => import('../../features/approvals/requests/business-case-dialog.tsx'));

interface Submit extends Action<[]> {
  label: string;
  /** The caller renders it. */
  dialog: ReactNode;
}

/** Submits a quote with its proposal's other drafts, first asking for the business case if any needs approval. */
export function useSubmit(quote: Quote, options: readonly ProposalOption[]): Submit {
  const { user } = useSession();
  const [seenQuote, change] = [useSeenQuote(quote), useQuoteChange(quote)];
  const [asked, setAsked] = useState<BusinessCaseForm>();
  const others = options.flatMap(({ quote: other }) =>
    other.id !== quote.id && mayEdit(user, other) ? { id: other.id, version: other.version } : [],
  );
  const send = (business_case?: GivenCase): Promise<void> =>
    change((seen) =>
      others.length > 0
        ? call(submitProposalOptions, { ...seen, others, business_case })
        : call(submitQuote, { ...seen, business_case }),
    );

  async function start(): Promise<void> {
    const drafts = [await seenQuote(), ...others];
    const forms = await Promise.all(drafts.map(({ id }) => read(getBusinessCaseForm, { quote_id: id })));
    const form = forms.find(({ is_asked }) => is_asked);
    if (form) setAsked(form);
    else await send();
  }

  return {
    ...useAction(start, { refreshes: false }),
    label: others.length > 0 ? `Submit ${others.length + 1} options` : 'Submit',
    dialog: asked && (
      <Suspense>
        <BusinessCaseDialog asked={asked} onSubmit={send} onClose={() => setAsked(undefined)} />
      </Suspense>
    ),
  };
}
