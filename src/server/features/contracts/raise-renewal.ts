import { type RaisedQuote, raiseRenewal, type RenewalScope } from '../../../core/features/contracts/operations.ts';
import { withSortKeys } from '../../../core/features/line-editor/line-order.ts';
import { notFound } from '../../../core/foundation/api/errors.ts';
import { decimalsOf } from '../../../core/foundation/money/currencies.ts';
import { sumDecimals } from '../../../core/foundation/money/decimal.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { UserContext } from '../../foundation/platform/context.ts';
import { insertQuote } from '../../quote/record/insert-quote.ts';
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
