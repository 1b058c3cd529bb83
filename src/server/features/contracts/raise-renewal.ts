import type * as z from 'zod';
import { raiseRenewal } from '../../../core/features/contracts/operations.ts';
import { withSortKeys } from '../../../core/features/line-editor/line-order.ts';
import { invalidField } from '../../../core/foundation/api/errors.ts';
import { decimalsOf } from '../../../core/foundation/money/currencies.ts';
import { sumDecimals } from '../../../core/foundation/money/decimal.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { UserContext } from '../../foundation/platform/context.ts';
import { insertQuote } from '../../quote/record/insert-quote.ts';
import { linkQuote } from './links.ts';
import { loadContractHeaders } from './load-contracts.ts';
import { raiseFromContract } from './raise-quote.ts';
import { linesRenewing, loadForRenewal, renewalTerm } from './renewal-lines.ts';

export async function draftRenewal(ctx: UserContext, input: z.output<typeof raiseRenewal.input>): Promise<Quote> {
  const { channel_contract_id } = input;
  const chosen = await loadContractHeaders(ctx, input.contract_ids);
  const lead = chosen.find(({ id }) => id === (channel_contract_id ?? id));
  if (!lead) throw invalidField('channel_contract_id', 'Choose the channel of one of the contracts that are renewed.');
  const [successor] = await loadContractHeaders({ ...ctx, actor: null }, lead.successor_id ? [lead.successor_id] : []);

  return raiseFromContract(ctx, input, successor ?? lead, async (ctx, id, headerFor) => {
    const renewed = await loadForRenewal(ctx, input.contract_ids);
    const { contracts, joins } = renewed;
    const header = await headerFor({
      deal_type: 'R',
      contracts,
      term: renewalTerm(ctx, renewed, input),
      joinsContract: joins !== null,
      amount_to_renew: sumDecimals(
        contracts.map(({ open_net }) => open_net ?? '0'),
        decimalsOf(lead.currency_code),
      ),
    });
    const lines = withSortKeys(await linesRenewing(ctx, contracts, header.fields));
    await insertQuote(ctx, { ...header, id, lines, is_coterm: !joins && input.end_date !== undefined });
    await linkQuote(ctx, id, { purpose: 'renewal', ...renewed });
  });
}

export const raiseRenewalHandler = implement(raiseRenewal, draftRenewal);
