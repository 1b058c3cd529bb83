import { BUYER_OF, mayRead } from '../documents/audience.ts';
import type { Actor } from '../identity/user.ts';
import type { Quote } from '../quotes/quote.ts';
import type { QuoteClause } from './clause.ts';

/** What we agree with a distributor is not for its reseller to read. */
export function clausesFor<Clause extends Pick<QuoteClause, 'printed_for'>>(
  user: Actor,
  quote: Quote,
  clauses: readonly Clause[],
): Clause[] {
  const readsBuyers = mayRead(user, quote, BUYER_OF[quote.fields.sales_channel]);
  return clauses.filter(({ printed_for }) => readsBuyers || printed_for === 'EVERYONE');
}
