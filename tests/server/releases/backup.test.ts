import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { getApprovalPolicy } from '../../../src/core/features/approvals/policy-operations.ts';
import { getQuoteClauses } from '../../../src/core/features/clauses/operations.ts';
import { getContract, listContracts, raiseRenewal } from '../../../src/core/features/contracts/operations.ts';
import { acceptOffer, downloadOffer } from '../../../src/core/features/documents/offer-operations.ts';
import { downloadDocument } from '../../../src/core/features/documents/operations.ts';
import { dealProfile } from '../../../src/core/features/guidance/deal-profile.ts';
import { getQuote } from '../../../src/core/quote/operations.ts';
import { getRevision } from '../../../src/core/quote/record-operations.ts';
import { amountsBySku } from '../../../src/core/quote/revisions/amounts-by-sku.ts';
import { loadExplainedLines } from '../../../src/server/quote/revisions/explained-lines.ts';
import { edit, quoteNow } from '../../support/approvals.ts';
import { signIn } from '../../support/client.ts';
import { take } from '../../support/contracts.ts';
import { approveFully, pdfText } from '../../support/documents.ts';
import { submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';
import { readReleased } from './released-files.ts';
import { restoredDatabase } from './restored-database.ts';

const released = readReleased('answers.json.gz');
const { draft, pending, sent } = released.quotes;
const sha256 = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

const restored = await restoredDatabase();

// One copy is read and the other is worked on, so the tests may run in any order.
const [untouched, app] = [await startTestApp({}, restored), await startTestApp({}, restored)];
for (const copy of [untouched, app]) copy.setTime(released.now);
const [rep, dealDesk] = [await app.as('rep'), await app.as('dealdesk')];

test('the requests that the release answered get the same answers', async () => {
  for (const { about, login, method, url, body, answer } of released.exchanges) {
    const headers = new Headers({ 'content-type': 'application/json' });
    if (login) headers.set('authorization', `Bearer ${(await untouched.as(login)).token}`);
    const response = await fetch(untouched.url + url, { method, headers, body });
    expect.soft(await response.json(), about).toMatchObject({ data: answer });
  }
});

test('every revision has the amounts and the explained lines that the release gave it', async () => {
  const reader = await untouched.as('rep');
  for (const { id, revision, result, explained } of released.revisions) {
    expect((await reader.call(getRevision, { id, revision })).frozen!.result).toEqual(result);
    expect(await loadExplainedLines(untouched.ctx, id, revision)).toEqual(explained);
  }
});

test('every revision gains the figures that submitting it today would store', async () => {
  const { ctx } = untouched;
  const issued = await ctx.db
    .selectFrom('quote_revisions')
    .innerJoin('quotes', 'quotes.id', 'quote_id')
    .select(['snapshot', 'facts', 'usd_rate', 'sku_nets', 'issued_family', 'issued_size', 'issued_region'])
    .whereRef('quotes.revision', '=', 'quote_revisions.revision')
    .execute();
  expect(issued.length).toBeGreaterThan(1);
  for (const { snapshot, facts, usd_rate, sku_nets, ...profile } of issued) {
    expect(sku_nets).toEqual(amountsBySku(snapshot, 'net'));
    expect(profile).toEqual(dealProfile(snapshot, facts.region as string, usd_rate));
  }
});

test('a reseller signs in with their old password, and reads a two-tier quote at their own price', async () => {
  const { frozen } = await (await signIn(untouched.url, 'partner')).call(getQuote, pending);
  expect(frozen!.result).toMatchObject(released.reseller_result);
});

test('the issued PDF is the same file, for the seller and behind the link', async () => {
  const seller = await untouched.as('rep');
  const files = [
    await seller.download(downloadDocument, { ...sent, ext: 'pdf', name: 'quote' }),
    await untouched.stranger.download(downloadOffer, { token: released.token }),
  ];
  expect(files.map(sha256)).toEqual([released.pdf_sha256, released.pdf_sha256]);
});

test('the new rules wait in the draft of the approval policy', async () => {
  expect((await dealDesk.call(getApprovalPolicy, {})).new_rules).toContain('Many free months');
});

test('the draft is edited and submitted, and its payment clause follows the billing frequency', async () => {
  await edit(rep, draft, { type: 'set_fields', fields: { billing_frequency: 'MONTHLY' } });
  const { clauses } = await rep.call(getQuoteClauses, { id: draft.id });
  expect(clauses.find(({ title }) => title === 'Payment')!.text).toContain('invoiced monthly in advance');

  await edit(rep, draft, { type: 'set_fields', fields: { discount_pct: '15' } });
  expect((await submit(rep, draft)).status_id).toBe('PENDING_APPROVAL');
});

test('the pending quote is approved, and its document has the total that was submitted', async () => {
  expect((await approveFully((login) => app.as(login), pending.id)).status_id).toBe('APPROVED');
  const pdf = await rep.download(downloadDocument, { ...pending, audience: 'CUSTOMER', ext: 'pdf', name: 'quote' });
  expect(await pdfText(pdf)).toContain('$161,499.33');
});

test('the customer accepts through the old link, and the quote is booked at its old amounts', async () => {
  const signature = { name: 'Jo Doe', title: 'Buyer', purchase_order: 'PO-7', document_sha256: released.pdf_sha256 };
  await app.stranger.call(acceptOffer, { token: released.token, ...signature });
  expect((await quoteNow(rep, sent)).status_id).toBe('ACCEPTED');
  await take(dealDesk, sent, 'book');

  const [booked] = (await dealDesk.call(listContracts, { view: 'all', text: 'C-10002' })).contracts;
  const { lines } = await dealDesk.call(getContract, { id: booked!.id });
  const { explained } = released.revisions.find(({ id }: { id: string }) => id === sent.id);
  expect(lines.map(({ entitlements }) => entitlements.map(({ net }) => Number(net)))).toEqual(
    explained.map(({ periods }) => periods.map(({ amounts }) => Number(amounts.net))),
  );
});

test('the contract is renewed, by a quote that takes a new number', async () => {
  const renewal = await dealDesk.call(raiseRenewal, { contract_ids: [released.contract.id] });
  expect(renewal.number).toBe('Q-10005');
  expect((await dealDesk.call(getQuote, renewal)).lines.map(({ quantity }) => quantity)).toContain(25);
});
