import { Button } from '@fluentui/react-components';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { isSendable } from '../../../core/features/documents/links.ts';
import { copyQuote, makeQuotePrimary, releaseQuote, setQuoteLock } from '../../../core/quote/operations.ts';
import { comparePath, quotePath, summaryPath } from '../../../core/quote/paths.ts';
import { MAX_PROPOSAL_OPTIONS, removeProposalOption } from '../../../core/quote/proposals/operations.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { mayAddOption, mayEdit, mayRelease, mayTake, mayWorkOn } from '../../../core/quote/rights.ts';
import type { QuoteAction } from '../../../core/quote/transitions.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import { SendDialog } from '../../features/documents/send-dialog.tsx';
import { call } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { ActionMenu, type MenuAction } from '../../foundation/controls/overlays/action-menu.tsx';
import { useSession } from '../../foundation/session/session.ts';
import { useSeenQuote } from '../../quote/pending-edits.ts';
import { useOptions } from '../../quote/proposals/use-options.ts';
import { move, type QuoteChange, useQuoteChange } from '../../quote/use-quote-change.ts';
import { CONFIRMED_ACTIONS, type ConfirmedAction, QuoteActionDialog } from './quote-dialogs.tsx';
import { useSubmit } from './use-submit.tsx';

const AddOptionDialog = lazy(() => import('../../quote/proposals/add-option-dialog.tsx'));
const ExtendDialog = lazy(() => import('../../features/deal-desk/extend-dialog.tsx'));
const HandOverDialog = lazy(() => import('../../features/deal-desk/hand-over-dialog.tsx'));

/** What a user may do with a quote: its next step as the primary button, and the rest in a menu. */
export function QuoteActions({ quote, isOnStep }: { quote: Quote; isOnStep: boolean }): ReactNode {
  const { user, settings } = useSession();
  const navigate = useNavigate();
  const seenQuote = useSeenQuote(quote);
  const changeQuote = useQuoteChange(quote);
  const change = useAction(changeQuote, { refreshes: false });
  const leave = useAction((path: string) => seenQuote().then(() => navigate(path)));
  const options = useOptions(quote);
  const submit = useSubmit(quote, options);
  const [confirming, setConfirming] = useState<ConfirmedAction>();
  const [dialog, setDialog] = useState<'send' | 'extend' | 'hand_over' | 'add_option'>();
  const closeDialog = (): void => setDialog(undefined);

  const may = (action: QuoteAction): boolean => mayTake(user, quote, action);
  const direct = (label: string, work: QuoteChange): MenuAction => ({ label, onClick: () => change.run(work) });
  const link = (label: string, path: string): MenuAction => ({ label, onClick: () => leave.run(path) });
  const confirmed = (action: ConfirmedAction): MenuAction | false =>
    may(action) && { label: CONFIRMED_ACTIONS[action][0], onClick: () => setConfirming(action) };

  const send = isSendable(quote) && mayWorkOn(user, quote) && { label: 'Send link', onClick: () => setDialog('send') };
  const isOnOffer = (quote.status_id === 'APPROVED' || quote.status_id === 'BUDGETARY') && !quote.is_expired;
  const isCurrent = quote.quote_type !== 'LEGACY';
  const isDealDesk = can(user, 'run_deal_desk');
  const primary = [
    !isOnStep && mayEdit(user, quote) && link('Continue editing', quotePath(quote)),
    may('go_to_terms') && direct('Continue', move({ action: 'continue' })),
    may('submit') && { label: submit.label, onClick: submit.run },
    isOnOffer ? send : confirmed('revise'),
    confirmed('book'),
    may('restore') && direct('Restore', move({ action: 'restore' })),
  ].find((action) => action !== false);

  const others = [
    isOnStep && link('Show summary', summaryPath(quote)),
    confirmed('issue_budgetary'),
    confirmed('recall'),
    !isOnOffer && send,
    isOnOffer && confirmed('accept'),
    isOnOffer && confirmed('revise'),
    mayAddOption(user, quote) &&
      options.length < MAX_PROPOSAL_OPTIONS && { label: 'Add an option', onClick: () => setDialog('add_option') },
    options.length > 0 &&
      mayWorkOn(user, quote) &&
      direct('Take out of the proposal', ({ id }) => call(removeProposalOption, { id })),
    isCurrent && link('Compare', comparePath(quote.id)),
    isCurrent && can(user, 'copy_quote') && direct('Copy', ({ id }) => call(copyQuote, { id })),
    isCurrent &&
      !quote.is_primary &&
      quote.status_id !== 'ARCHIVED' &&
      mayWorkOn(user, quote) &&
      direct('Make primary', ({ id }) => call(makeQuotePrimary, { id })),
    isCurrent &&
      can(user, 'lock_quote') &&
      direct(quote.is_locked ? 'Unlock' : 'Lock', ({ id }) => call(setQuoteLock, { id, is_locked: !quote.is_locked })),
    !settings.partners_see_drafts &&
      mayRelease(user, quote) &&
      direct(quote.is_released ? 'Hide from partner' : 'Release to partner', ({ id }) =>
        call(releaseQuote, { id, revision: quote.revision, is_released: !quote.is_released }),
      ),
    isDealDesk &&
      isOnOffer &&
      quote.status_id === 'APPROVED' && { label: 'Extend validity', onClick: () => setDialog('extend') },
    isDealDesk && isCurrent && { label: 'Hand over', onClick: () => setDialog('hand_over') },
    confirmed('void_acceptance'),
    confirmed('reverse_booking'),
    confirmed('archive'),
  ];

  return (
    <>
      <ActionMenu label="More" actions={others} />
      {primary && (
        <Button appearance="primary" disabledFocusable={change.isPending || submit.isPending} onClick={primary.onClick}>
          {primary.label}
        </Button>
      )}
      {submit.dialog}
      {dialog === 'send' && <SendDialog quote={quote} onClose={closeDialog} />}
      <Suspense>
        {dialog === 'add_option' && <AddOptionDialog quote={quote} change={changeQuote} onClose={closeDialog} />}
        {dialog === 'extend' && <ExtendDialog quote={quote} onClose={closeDialog} />}
        {dialog === 'hand_over' && <HandOverDialog quotes={[quote]} onClose={closeDialog} />}
      </Suspense>
      {confirming && <QuoteActionDialog quote={quote} action={confirming} onClose={() => setConfirming(undefined)} />}
    </>
  );
}
