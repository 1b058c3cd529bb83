import { notFound } from '../../core/api/errors.ts';
import { type RaisedQuote, raiseRenewal, type RenewalScope } from '../../core/contracts/operations.ts';
import { decimalsOf } from '../../core/money/currencies.ts';
import { sumDecimals } from '../../core/money/decimal.ts';
import type { Quote } from '../../core/quotes/quote.ts';
import { withSortKeys } from '../../core/workbench/line-order.ts';
import { implement } from '../http/handler.ts';
import type { UserContext } from '../platform/context.ts';
import { insertQuote } from '../quotes/insert-quote.ts';
import { linkQuote } from './links.ts';
import { loadContracts } from './load-contracts.ts';
import { headerFor, raiseOnce } from './raise-quote.ts';
import { linesRenewing, renewalTerm } from './renewal-lines.ts';

export function draftRenewal(ctx: UserContext, input: RaisedQuote & RenewalScope): Promise<Quote> {
  return raiseOnce(ctx, input.quote_id, async (ctx, id) => {
    const contracts = await loadContracts(ctx, input.contract_ids);
    const [first, ...rest] = contracts;
    if (!first) throw notFound('contract');
    const header = await headerFor(ctx, input, {
      deal_type: 'R',
      contracts: [first, ...rest],
      term: renewalTerm(ctx, contracts, input),
      amount_to_renew: sumDecimals(
        contracts.map(({ recurring_net }) => recurring_net),
        decimalsOf(first.currency_code),
      ),
    });
    const lines = withSortKeys(await linesRenewing(ctx, contracts, header.fields));
    await insertQuote(ctx, { ...header, id, lines, is_coterm: input.end_date !== undefined });
    await linkQuote(
      ctx,
      id,
      'renewal',
      contracts.map((contract) => contract.id),
    );
  });
}

export const raiseRenewalHandler = implement(raiseRenewal, draftRenewal);
