import type { Contract } from '../../../core/features/contracts/contract.ts';
import { type getRenewal, setRenewalScope } from '../../../core/features/contracts/operations.ts';
import type { InputOf, OutputOf } from '../../../core/foundation/api/operation.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { mayEdit } from '../../../core/quote/rights.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import { call } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { useSession } from '../../foundation/session/session.ts';
import { useQuoteChange } from '../../quote/use-quote-change.ts';

export type Renewal = OutputOf<typeof getRenewal>;
type Changes = Partial<Omit<InputOf<typeof setRenewalScope>, 'id' | 'version'>>;

export interface ScopeControl {
  /** Soonest end first. */
  chosen: Contract[];
  mayEdit: boolean;
  /** False too while a change is under way. */
  mayChange: boolean;
  change: (changes: Changes) => void;
}

/** Changes which contracts a draft renews, and until when, once the editor has saved. */
export function useScope(quote: Quote, renewal: Renewal): ScopeControl {
  const { user } = useSession();
  const changeQuote = useQuoteChange(quote);
  const chosen = renewal.contracts.filter(({ is_chosen }) => is_chosen);
  const present = {
    contract_ids: chosen.map(({ id }) => id),
    months: renewal.months ?? undefined,
    end_date: quote.is_coterm ? renewal.end_date : undefined,
  };
  const action = useAction(
    (changes: Changes) => changeQuote((seen) => call(setRenewalScope, { ...seen, ...present, ...changes })),
    { refreshes: false },
  );
  const isAllowed = mayEdit(user, quote) && (!quote.is_coterm || can(user, 'create_coterm_quote'));
  return { chosen, mayEdit: isAllowed, mayChange: isAllowed && !action.isPending, change: action.run };
}
