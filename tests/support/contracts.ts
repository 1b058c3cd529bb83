import { randomUUID } from 'node:crypto';
import { type ContractRow, importContracts } from '../../src/core/features/contracts/import-operations.ts';
import { listContracts } from '../../src/core/features/contracts/operations.ts';
import { getQuote, moveQuote } from '../../src/core/quote/operations.ts';
import type { Client } from './client.ts';

export const newNumber = () => `T-1${randomUUID().slice(0, 8).toUpperCase()}`;

/** Imports a contract: April 2026 to March 2027, with 10 NM-CLOUD at 1,000, unless told otherwise. */
export async function addContract(
  dealDesk: Client,
  account: string,
  shared: Partial<ContractRow> = {},
  lines: Partial<ContractRow>[] = [{}],
) {
  const head = {
    number: newNumber(),
    account,
    start_date: '2026-04-01',
    end_date: '2027-03-31',
    currency_code: 'USD',
    owner: 'renewals@example.com',
    ...shared,
  };
  const rows = lines.map((line, row) => ({ row, sku: 'NM-CLOUD', quantity: 10, unit_price: '1000', ...head, ...line }));
  await dealDesk.call(importContracts, { rows, is_preview: false });
  return (await dealDesk.call(listContracts, { view: 'all', text: head.number })).contracts[0]!;
}

export async function take(user: Client, { id }: { id: string }, action) {
  const { version } = (await user.call(getQuote, { id })).quote;
  return user.call(moveQuote, { id, version, action, reason: 'Entered by mistake', purchase_order: 'PO-1' });
}

/** Records the purchase order of an approved quote, and books it. */
export async function book(dealDesk: Client, quote: { id: string }) {
  await take(dealDesk, quote, 'accept');
  return take(dealDesk, quote, 'book');
}
