import type { Contract } from '../../../core/features/contracts/contract.ts';
import { raiseMidTermQuote } from '../../../core/features/contracts/operations.ts';
import { invalidField } from '../../../core/foundation/api/errors.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { implement } from '../../foundation/http/handler.ts';
import { insertQuote } from '../../quote/record/insert-quote.ts';
import { linkQuote } from './links.ts';
import { loadContractHeader, lockContracts } from './load-contracts.ts';
import { raiseFromContract } from './raise-quote.ts';

export function checkWithin({ number, start_date, end_date }: Contract, field: string, date: string): void {
  if (date < start_date || date > end_date) {
    throw invalidField(field, `Choose a day within ${number}, ${formatDate(start_date)} to ${formatDate(end_date)}.`);
  }
}

export const raiseMidTermHandler = implement(raiseMidTermQuote, async (ctx, input) =>
  raiseFromContract(ctx, input, await loadContractHeader(ctx, input.contract_id), async (ctx, id, headerFor) => {
    await lockContracts(ctx, [input.contract_id]);
    const contract = await loadContractHeader(ctx, input.contract_id);
    checkWithin(contract, 'start_date', input.start_date);
    const term = { contract_start_date: input.start_date, contract_end_date: contract.end_date };
    const header = await headerFor({ deal_type: input.deal_type, contracts: [contract], term, joinsContract: true });
    await insertQuote(ctx, { ...header, id });
    await linkQuote(ctx, id, { purpose: 'mid_term', contracts: [contract] });
  }),
);
