import type { Quote } from '../../quote/quote.ts';
import type { QuoteClause } from '../../reference/clause-library/clause.ts';
import type { Actor } from '../../reference/identity/user.ts';
import { BUYER_OF, mayRead } from '../documents/audience.ts';

/** Hides from a two-tier deal's reseller the clauses that we agree with its distributor. */
export function clausesFor<Clause extends Pick<QuoteClause, 'printed_for'>>(
  user: Actor,
  quote: Quote,
  clauses: readonly Clause[],
): Clause[] {
  const readsBuyers = mayRead(user, quote, BUYER_OF[quote.fields.sales_channel]);
  return clauses.filter(({ printed_for }) => readsBuyers || printed_for === 'EVERYONE');
}
