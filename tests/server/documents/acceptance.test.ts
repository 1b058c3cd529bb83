import { randomUUID } from 'node:crypto';
import { afterEach, expect, test } from 'vitest';
import {
  acceptOffer,
  declineOffer,
  downloadOffer,
  openOffer,
} from '../../../src/core/features/documents/offer-operations.ts';
import {
  checkSending,
  downloadDocument,
  listQuoteLinks,
  revokeQuoteLink,
  sendQuote,
} from '../../../src/core/features/documents/operations.ts';
import { editQuote } from '../../../src/core/features/line-editor/operations.ts';
import { getOverview } from '../../../src/core/features/overview/operations.ts';
import type { InputOf } from '../../../src/core/foundation/api/operation.ts';
import { getQuote, issueBudgetary, moveQuote, releaseQuote } from '../../../src/core/quote/operations.ts';
import { sha256 } from '../../../src/server/foundation/platform/secrets.ts';
import { approve } from '../../support/approvals.ts';
import { addOpportunity, addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';
import { TEST_START } from '../../support/test-start.ts';

const app = await startTestApp();
const [rep, dealDesk, partner] = await Promise.all([app.as('rep'), app.as('dealdesk'), app.as('partner')]);
const buyer = app.stranger;
afterEach(() => app.setTime(TEST_START));

type Identified = { id: string };
const approved = async (options?: Parameters<typeof addQuote>[1]) => submit(rep, await addQuote(app, options));
const current = async ({ id }: Identified) => (await rep.call(getQuote, { id })).quote;
const linksOf = ({ id }: Identified) => rep.call(listQuoteLinks, { id });

async function move(quote: Identified, action: InputOf<typeof moveQuote>['action'], by = rep) {
  return by.call(moveQuote, {
    id: quote.id,
    version: (await current(quote)).version,
    action,
    reason: 'Asked for',
    purchase_order: 'PO-0',
  });
}

async function send({ id }: Identified, options: Partial<InputOf<typeof sendQuote>> = {}) {
  const email = `${randomUUID()}@example.com`;
  const link = await rep.call(sendQuote, { id, revision: 1, audience: 'CUSTOMER', email, ...options });
  await app.runJobs();
  const token = app.mail
    .find(({ to }) => to.includes(email))!
    .links.at(-1)!
    .split('#')[1]!;
  const { document_sha256 } = await app.ctx.db
    .selectFrom('quote_links')
    .select('document_sha256')
    .where('id', '=', link.id)
    .executeTakeFirstOrThrow();
  return {
    id: link.id,
    email,
    token,
    signature: { token, document_sha256, name: 'Jo Doe', title: 'Buyer', purchase_order: 'PO-7' },
  };
}

async function subjectsAbout({ number }: { number: string }, to: string) {
  await app.runJobs();
  return app.mail.filter((mail) => mail.to.includes(to) && mail.subject.includes(number)).map(({ subject }) => subject);
}

test('the buyer reads, downloads and accepts, and who, when and the hash are recorded', async () => {
  const quote = await approved();
  const { token, email, signature } = await send(quote);
  expect(await linksOf(quote)).toMatchObject([{ state: 'OPEN', opened_at: null }]);

  const offer = await buyer.call(openOffer, { token });
  const pdf = await buyer.download(downloadOffer, { token });
  expect(offer).toMatchObject({
    state: 'OPEN',
    refusal: null,
    document: { total: { value: '$12,000.00' }, sha256: sha256(pdf) },
  });
  expect(pdf.equals(await rep.download(downloadDocument, { id: quote.id, ext: 'pdf', name: 'quote' }))).toBe(true);

  await expect(buyer.call(acceptOffer, { ...signature, purchase_order: ' ' })).rejects.toMatchObject({
    fields: { purchase_order: expect.any(String) },
  });
  await expect(buyer.call(acceptOffer, { ...signature, document_sha256: sha256('other') })).rejects.toMatchObject({
    code: 'STALE',
  });
  await Promise.all([buyer.call(acceptOffer, signature), buyer.call(acceptOffer, signature)]);
  await expect(buyer.call(acceptOffer, { ...signature, name: 'Another' })).rejects.toThrow('already been accepted');

  expect(await current(quote)).toMatchObject({ status_id: 'ACCEPTED', is_primary: true, purchase_order: 'PO-7' });
  expect((await linksOf(quote))[0]!.acceptance).toEqual({
    name: 'Jo Doe',
    title: 'Buyer',
    purchase_order: 'PO-7',
    accepted_at: app.ctx.now(),
    document_sha256: sha256(pdf),
  });
  const told = await subjectsAbout(quote, 'rep@example.com');
  expect(told.filter((subject) => /was (opened|accepted)/.test(subject))).toHaveLength(2);
  expect(await subjectsAbout(quote, email)).toContain(`Your acceptance of ${quote.number}`);
});

test('declining records the reason, spends the link and leaves the quote approved', async () => {
  const quote = await approved();
  const { token, signature } = await send(quote);
  await expect(buyer.call(declineOffer, { token, reason: '' })).rejects.toMatchObject({ code: 'VALIDATION' });
  await buyer.call(declineOffer, { token, reason: 'No budget' });
  await expect(buyer.call(acceptOffer, signature)).rejects.toThrow('was declined, so this link no longer works');
  expect(await linksOf(quote)).toMatchObject([{ state: 'DECLINED', decline_reason: 'No budget', acceptance: null }]);
  expect((await current(quote)).status_id).toBe('APPROVED');
  expect(await subjectsAbout(quote, 'rep@example.com')).toContain(`${quote.number} was declined: Test deal`);
});

test('only the party that we invoice answers, and a reseller learns nothing of its link', async () => {
  const quote = await approved({ team: ['rep', 'partner'], fields: { sales_channel: 'T2' } });
  for (const [audience, total] of [
    ['CUSTOMER', '$12,000.00'],
    ['RESELLER', '$10,800.00'],
  ] as const) {
    const { token, signature } = await send(quote, { audience });
    const offer = await buyer.call(openOffer, { token });
    expect(offer.document!.total.value).toBe(total);
    expect(JSON.stringify(offer)).not.toContain('10,260');
    await expect(buyer.call(acceptOffer, signature)).rejects.toThrow('Only the party that we invoice');
    await expect(buyer.call(declineOffer, { token, reason: 'No' })).rejects.toThrow('Only the party that we invoice');
  }
  const distributor = await send(quote, { audience: 'DISTRIBUTOR' });
  expect((await partner.call(listQuoteLinks, { id: quote.id })).map(({ audience }) => audience)).toEqual([
    'RESELLER',
    'CUSTOMER',
  ]);
  await expect(partner.call(revokeQuoteLink, { id: distributor.id })).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect(
    partner.call(sendQuote, { id: quote.id, revision: 1, audience: 'DISTRIBUTOR', email: 'partner@example.com' }),
  ).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await buyer.call(acceptOffer, distributor.signature);
  expect((await current(quote)).status_id).toBe('ACCEPTED');
});

test.each([
  ['superseded', false, (quote: Identified) => move(quote, 'revise').then(() => submit(rep, quote))],
  ['withdrawn', false, (quote: Identified) => move(quote, 'archive')],
  ['already been accepted', true, (quote: Identified) => move(quote, 'accept')],
  ['revoked', false, (_quote: Identified, link: Identified) => rep.call(revokeQuoteLink, { id: link.id })],
  ['expired on 14-Feb-2027', true, async () => app.advance({ days: 32 })],
  ['link has expired', false, async () => app.advance({ days: 2 })],
])('a refusal says "%s" and stores no signature', async (why, isReadable, change) => {
  const quote = await approved();
  const link = await send(quote, { expires_in_days: why === 'link has expired' ? 1 : 60 });
  await change(quote, link);
  await expect(buyer.call(acceptOffer, link.signature)).rejects.toMatchObject({
    code: 'CONFLICT',
    message: expect.stringContaining(why),
  });
  const offer = await buyer.call(openOffer, { token: link.token });
  expect(offer.refusal).toContain(why);
  expect(offer.document !== null).toBe(isReadable);
  expect((await buyer.send(downloadOffer, { token: link.token })).status).toBe(isReadable ? 200 : 410);
  app.setTime(TEST_START);
  expect(await linksOf(quote)).toMatchObject([{ acceptance: null }]);
});

test("our staff are asked to send a reseller's approved two-tier quote to the distributor", async () => {
  const submitted = async (owner: string, team: string[], fields = {}) =>
    submit(await app.as(owner), await addQuote(app, { owner, team, fields: { sales_channel: 'T2', ...fields } }));
  const withSeller = await submitted('partner', ['rep', 'legal', 'partner']);
  const alone = await submitted('partner', ['partner'], { discount_pct: '15' });
  await approve(await app.as('director'), alone);
  const oneTier = await submitted('partner', ['rep'], { sales_channel: 'T1' });
  const distributors = await submitted('distributor', ['rep']);
  await app.runJobs();
  const askedAbout = ({ number }: { number: string }) =>
    app.mail.filter(({ subject }) => subject.startsWith(`Please send ${number} `)).map(({ to }) => String(to));
  expect(askedAbout(withSeller)).toEqual(['rep@example.com']);
  expect(askedAbout(alone)).toContain('dealdesk@example.com');
  expect([oneTier, distributors].flatMap(askedAbout)).toEqual([]);

  const waitingFor = async (user: typeof rep) =>
    (await user.call(getOverview, {})).waiting.items.flatMap(({ id, next_step }) =>
      next_step === 'send_for_reseller' ? id : [],
    );
  const link = { id: withSeller.id, revision: 1, email: 'buyer@example.org' };
  await partner.call(sendQuote, { ...link, audience: 'CUSTOMER' });
  expect(await waitingFor(rep)).toEqual([withSeller.id]);
  await rep.call(sendQuote, { ...link, audience: 'DISTRIBUTOR' });
  expect(await waitingFor(dealDesk)).toEqual([alone.id]);
});

test('a budgetary quote is sent but never accepted, and a draft or a pending one is not sent', async () => {
  const quote = await addQuote(app);
  await expect(send(quote)).rejects.toThrow('Only an approved or budgetary quote');
  await expect(send(await approved({ fields: { discount_pct: '15' } }))).rejects.toThrow('Pending Approval');
  await rep.call(issueBudgetary, { id: quote.id, version: quote.version });
  await expect(send(quote, { revision: 2 })).rejects.toMatchObject({ code: 'STALE' });
  await expect(buyer.call(acceptOffer, (await send(quote)).signature)).rejects.toThrow('has not been approved');
});

test('of two quotes of one deal accepted at once, one wins', async () => {
  const opportunity = await addOpportunity(app);
  const quotes = [await approved({ opportunity }), await approved({ opportunity })];
  const links = [await send(quotes[0]!), await send(quotes[1]!)];
  const outcomes = await Promise.allSettled(links.map(({ signature }) => buyer.call(acceptOffer, signature)));
  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  const states = (await Promise.all(quotes.map(linksOf)))
    .flat()
    .map(({ state, acceptance }) => `${state} ${acceptance?.name}`);
  expect(states.sort()).toEqual(['ACCEPTED Jo Doe', 'ALREADY_ACCEPTED undefined']);
});

test('a voided acceptance stays on record, and its link cannot accept again', async () => {
  const quote = await approved();
  const { signature } = await send(quote);
  await buyer.call(acceptOffer, signature);
  await move(quote, 'void_acceptance', dealDesk);
  await expect(buyer.call(acceptOffer, signature)).rejects.toThrow('was cancelled');
  expect(await linksOf(quote)).toMatchObject([{ state: 'VOIDED', acceptance: { name: 'Jo Doe' } }]);
});

test('sending twice mails once, only sellers send, and an unknown link opens nothing', async () => {
  const quote = await approved();
  const input = {
    id: quote.id,
    revision: 1,
    audience: 'CUSTOMER',
    email: 'twice@example.com',
    link_id: randomUUID(),
    message: '<b>Hello</b>',
  } as const;
  await Promise.all([rep.call(sendQuote, input), rep.call(sendQuote, input)]);
  expect(await subjectsAbout(quote, input.email)).toHaveLength(1);
  expect(app.mail.find(({ to }) => to.includes(input.email))!.html).not.toContain('<b>');
  await expect((await app.as('legal')).call(sendQuote, input)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  await expect(buyer.call(openOffer, { token: 'mistyped' })).rejects.toMatchObject({ code: 'NOT_FOUND' });
});

test('a partner is not told of links to a revision that was not sold through them', async () => {
  const opportunity = await addOpportunity(app, { fields: { sales_channel: 'T1' } });
  const quote = await approved({ opportunity, fields: { sales_channel: 'DIRECT' } });
  await send(quote);
  const { id, version } = await move(quote, 'revise');
  await rep.call(editQuote, {
    id,
    version,
    key: randomUUID(),
    commands: [{ type: 'set_fields', fields: { sales_channel: 'T1' } }],
  });
  await rep.call(releaseQuote, { id, revision: 2, is_released: true });
  expect([(await linksOf(quote)).length, await partner.call(listQuoteLinks, { id })]).toEqual([1, []]);
});

test('a link lasts to the last minute of the quote, and goes to each address as people write them', async () => {
  const quote = await approved();
  const email = 'Pat <pat\u200b@example.org>; einkauf@müller.example';
  await rep.call(sendQuote, { id: quote.id, revision: 1, audience: 'CUSTOMER', email });
  await app.runJobs();
  // The quote is valid through 14-Feb-2027 in its entity's time zone, which is behind UTC.
  const links = await linksOf(quote);
  expect(links).toMatchObject([{ email: 'einkauf@müller.example' }, { email: 'pat@example.org' }]);
  const mails = app.mail.filter(({ subject }) => subject.startsWith(`Quotation ${quote.number}`));
  const tokens = new Set(mails.map((mail) => mail.links.at(-1)!.split('#')[1]!));
  expect(tokens.size).toBe(2);

  const stateNow = async () => (await buyer.call(openOffer, { token: [...tokens][0]! })).state;
  app.setTime(links[0]!.expires_at);
  expect(await stateNow()).toBe('QUOTE_EXPIRED');
  app.advance({ minutes: -1 });
  expect(await stateNow()).toBe('OPEN');
});

test('the sender is warned of a link that cannot accept, and the buyer reads none of our reasons', async () => {
  const opportunity = await addOpportunity(app);
  const [quote, sibling] = [await approved({ opportunity }), await approved({ opportunity })];
  const obstacle = async () => (await rep.call(checkSending, { id: quote.id })).obstacle;
  const moveTo = (account_id: string) =>
    app.ctx.db.updateTable('opportunities').set({ account_id }).where('id', '=', opportunity.id).execute();
  expect(await obstacle()).toBeNull();

  await moveTo((await addOpportunity(app, { fields: { end_customer_name: 'Another Imaginary Ltd' } })).account_id);
  expect(await obstacle()).toContain('Change the opportunity back');
  const { token, signature, email } = await send(quote);
  expect(app.mail.find(({ to }) => to.includes(email))!.text).not.toContain('accept or decline');
  const refusal = 'This quotation cannot be accepted at the moment. Please write to your contact.';
  expect(await buyer.call(openOffer, { token })).toMatchObject({ state: 'ON_HOLD', refusal });
  await expect(buyer.call(acceptOffer, signature)).rejects.toMatchObject({ message: refusal });

  await moveTo(opportunity.account_id);
  await move(sibling, 'accept');
  expect(await obstacle()).toContain('has already been accepted');
  const later = await send(quote);
  expect(app.mail.find(({ to }) => to.includes(later.email))!.text).not.toContain('accept or decline');
});
