import type { InputOf, OutputOf } from '../../core/api/operation.ts';
import type { Contract } from '../../core/contracts/contract.ts';
import { type getRenewal, setRenewalScope } from '../../core/contracts/operations.ts';
import { can } from '../../core/identity/capabilities.ts';
import type { Quote } from '../../core/quotes/quote.ts';
import { mayEdit } from '../../core/quotes/rights.ts';
import { call } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { useSession } from '../identity/session.ts';
import { useQuoteChange } from '../quotes/use-quote-change.ts';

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
