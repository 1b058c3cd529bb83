import { randomUUID } from 'node:crypto';
import { sendQuote } from '../../../src/core/features/documents/operations.ts';
import { moveQuote } from '../../../src/core/quote/operations.ts';
import { getQuoteHistory } from '../../../src/core/quote/record-operations.ts';
import type { Client } from '../../support/client.ts';
import type { TestApp } from '../../support/test-app.ts';

type Seen = { id: string; version: number; revision: number };

export const accept = (seller: Client, { id, version }: Seen, purchase_order: string) =>
  seller.call(moveQuote, { id, version, action: 'accept', purchase_order });

export const historyOf = async (reader: Client, { id }: { id: string }) =>
  (await reader.call(getQuoteHistory, { id })).entries.map(({ summary }) => summary);

/** Mails a link to the customer, and gives its token. */
export async function sendLink(app: TestApp, { id, revision }: Seen, expires_in_days?: number) {
  const email = `${randomUUID()}@example.com`;
  await (await app.as('rep')).call(sendQuote, { id, revision, audience: 'CUSTOMER', email, expires_in_days });
  await app.runJobs();
  return { token: /offer#([\w-]+)/.exec(app.mail.find(({ to }) => to.includes(email))!.text)![1]! };
}
