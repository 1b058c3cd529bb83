import { expect, onTestFinished, test } from 'vitest';
import { extendQuoteValidity } from '../../../src/core/features/deal-desk/operations.ts';
import {
  acceptOffer,
  declineOffer,
  listOfferOptions,
  openOffer,
} from '../../../src/core/features/documents/offer-operations.ts';
import { revokeQuoteLink, sendQuote } from '../../../src/core/features/documents/operations.ts';
import { addDays } from '../../../src/core/foundation/time/dates.ts';
import { getQuote } from '../../../src/core/quote/operations.ts';
import {
  addProposalOption,
  listProposalOptions,
  removeProposalOption,
  submitProposalOptions,
} from '../../../src/core/quote/proposals/operations.ts';
import { approve, edit, move, quoteNow } from '../../support/approvals.ts';
import { take } from '../../support/contracts.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';
import { TEST_START } from '../../support/test-start.ts';

const app = await startTestApp();
const [rep, director, desk] = [await app.as('rep'), await app.as('director'), await app.as('dealdesk')];

type Identified = { id: string };

async function seen({ id }: Identified) {
  return { id, version: (await quoteNow(rep, { id })).version };
}
const addOption = async (quote: Identified, contract_length: number) =>
  rep.call(addProposalOption, { ...(await seen(quote)), name: `${contract_length} months`, contract_length });
const submitAll = async (first: Identified, ...others: Identified[]) =>
  rep.call(submitProposalOptions, { ...(await seen(first)), others: await Promise.all(others.map(seen)) });
const statusesOf = async ({ id }: Identified) =>
  (await rep.call(listProposalOptions, { id })).map(({ quote }) => quote.status_id);

/** The first two are approved at once, and the third waits for the director. */
async function submittedProposal() {
  const first = await addQuote(app);
  const [second, third] = [await addOption(first, 24), await addOption(first, 36)];
  await edit(rep, third, { type: 'set_fields', fields: { discount_pct: '15' } });
  await submitAll(second, first, third);
  return [first, second, third] as const;
}

async function send({ id }: Identified, with_options = true) {
  const link = await rep.call(sendQuote, {
    id,
    revision: 1,
    audience: 'CUSTOMER',
    email: 'buyer@example.org',
    with_options,
  });
  await app.runJobs();
  return {
    ...link,
    token: app.mail
      .findLast(({ to }) => to.includes('buyer@example.org'))!
      .links.at(-1)!
      .split('#')[1]!,
  };
}
const offered = ({ token }: { token: string }) => app.stranger.call(listOfferOptions, { token });
const totalsOf = async (link: { token: string }) => (await offered(link)).map(({ total }) => total.value);

test('an option is the first quote on another term, with its ramp carried on, and there are at most three', async () => {
  const first = await addQuote(app, {
    lines: [{ sku: 'NM-CLOUD', quantities: [10, 20] }],
    fields: { contract_length: 24 },
  });
  const [longer, shorter] = [await addOption(first, 36), await addOption(first, 12)];
  expect((await rep.call(getQuote, longer)).lines[0]!.quantities).toEqual([10, 20, 20]);
  const options = await rep.call(listProposalOptions, shorter);
  expect(options.map(({ quote, net }) => [quote.option_number, net])).toEqual([
    [1, '36000.00'],
    [2, '60000.00'],
    [3, '12000.00'],
  ]);
  await expect(addOption(longer, 48)).rejects.toThrow('at most 3 options');

  await rep.call(removeProposalOption, longer);
  expect((await addOption(first, 48)).option_number).toBe(2);
});

test('options are submitted all or none', async () => {
  const first = await addQuote(app);
  const empty = await addOption(first, 36);
  await edit(rep, empty, { type: 'remove_lines', ids: (await rep.call(getQuote, empty)).lines.map(({ id }) => id) });
  await expect(submitAll(first, empty)).rejects.toThrow(`Option 2, ${empty.number}:`);
  await expect(submitAll(first, await addQuote(app))).rejects.toThrow('is not another option');
  expect(await statusesOf(first)).toEqual(['INCOMPLETE', 'INCOMPLETE']);
});

test('the link shows only what is approved, accepting one archives the rest, and voiding restores them', async () => {
  const [first, second] = await submittedProposal();
  const link = await send(first);
  expect(await totalsOf(link)).toEqual(['$12,000.00', '$24,000.00']);

  const { token } = (await offered(link))[1]!;
  const { document } = await app.stranger.call(openOffer, { token });
  const signed = { name: 'Pat Example', title: 'CIO', purchase_order: 'PO-1', document_sha256: document!.sha256 };
  await app.stranger.call(acceptOffer, { token, ...signed });
  expect(await statusesOf(first)).toEqual(['ARCHIVED', 'ACCEPTED', 'ARCHIVED']);
  expect([await totalsOf(link), (await quoteNow(rep, second)).is_primary]).toEqual([['$24,000.00'], true]);
  await expect(app.stranger.call(acceptOffer, { token: link.token, ...signed })).rejects.toThrow('withdrawn');

  await take(desk, second, 'void_acceptance');
  expect(await statusesOf(first)).toEqual(['APPROVED', 'APPROVED', 'INCOMPLETE']);
});

test('the link follows approvals, revisions and answers, and revoking it ends every option', async () => {
  const [first, second, third] = await submittedProposal();
  const [link, single] = [await send(first), await send(first, false)];
  await approve(director, third);
  expect([await totalsOf(link), await totalsOf(single)]).toEqual([['$12,000.00', '$24,000.00', '$30,600.00'], []]);

  const former = (await offered(link))[1]!;
  await move(rep, second, 'revise');
  expect(await totalsOf(link)).toEqual(['$12,000.00', '$30,600.00']);
  await edit(rep, second, { type: 'set_fields', fields: { discount_pct: '5' } });
  await submit(rep, second);
  await app.stranger.call(declineOffer, { token: link.token, reason: 'Too short.' });
  expect(await totalsOf(link)).toEqual(['$22,800.00', '$30,600.00']);
  expect((await app.stranger.call(openOffer, former)).state).toBe('SUPERSEDED');

  const [last] = await offered(link);
  await rep.call(revokeQuoteLink, link);
  expect([await offered(link), (await app.stranger.call(openOffer, last!)).state]).toEqual([[], 'REVOKED']);
});

test('the mail mentions the options, and an option that is extended stays on the link after the others expire', async () => {
  const [first, second] = await submittedProposal();
  await send(first, false);
  const link = await send(first);
  const mails = app.mail.filter(({ to }) => to.includes('buyer@example.org')).slice(-2);
  expect(mails.map(({ text }) => text.includes('other options'))).toEqual([false, true]);

  const valid_until = addDays((await quoteNow(rep, second)).valid_until!, 10);
  await desk.call(extendQuoteValidity, { ...(await seen(second)), valid_until, reason: 'The board meets late' });
  onTestFinished(() => app.setTime(TEST_START));
  app.setTime(`${valid_until}T12:00:00Z`);
  expect(await totalsOf(link)).toEqual(['$24,000.00']);
  expect((await app.stranger.call(openOffer, (await offered(link))[0]!)).state).toBe('OPEN');
  expect((await app.stranger.call(openOffer, link)).state).toBe('QUOTE_EXPIRED');
});
