import { expect, onTestFinished, test } from 'vitest';
import { quoteApproval } from '../../../src/core/features/approvals/operations.ts';
import {
  changeQuoteClause,
  getQuoteClauses,
  listClauses,
  listClauseVersions,
  orderClauses,
  rewordQuoteClause,
  saveClause,
  writeQuoteClause,
} from '../../../src/core/features/clauses/operations.ts';
import { getDocument } from '../../../src/core/features/documents/operations.ts';
import type { InputOf } from '../../../src/core/foundation/api/operation.ts';
import { copyQuote, getQuote, setQuoteLock } from '../../../src/core/quote/operations.ts';
import { json } from '../../../src/server/foundation/db/columns.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const [rep, legal, partner, dealDesk] = await Promise.all([
  app.as('rep'),
  app.as('legal'),
  app.as('partner'),
  app.as('dealdesk'),
]);

type Identified = { id: string };
const clausesOf = async ({ id }: Identified, reader = rep) => (await reader.call(getQuoteClauses, { id })).clauses;
const titlesOf = async (quote: Identified, reader = rep) => (await clausesOf(quote, reader)).map(({ title }) => title);
const clauseOf = async (quote: Identified, title: string) =>
  (await clausesOf(quote)).find((clause) => clause.title === title)!;
const seen = async ({ id }: Identified) => ({ id, version: (await rep.call(getQuote, { id })).quote.version });
const standard = async (title: string) =>
  (await legal.call(listClauses, {})).clauses.find((clause) => clause.title === title)!;

async function change(quote: Identified, title: string, action: InputOf<typeof changeQuoteClause>['action']) {
  await rep.call(changeQuoteClause, { ...(await seen(quote)), clause_id: (await standard(title)).id, action });
}

async function reword(quote: Identified, title: string, wording: string) {
  await rep.call(rewordQuoteClause, { ...(await seen(quote)), clause_id: (await clauseOf(quote, title)).id, wording });
}

test.each([
  [
    'Governing law: Germany',
    { fields: { contracting_entity_id: 'GMBH' } },
    'Contracting entity is Examplar Networks GmbH.',
  ],
  [
    'Data protection',
    { fields: { shipping_country_id: 'PL', shipping_country_name: 'Poland' } },
    'Shipping country is one of',
  ],
  ['Sales through partners', { fields: { sales_channel: 'T1' } }, 'Sales channel is one of One-tier or Two-tier.'],
  ['Hardware delivery and warranty', { lines: [{ sku: 'NM-APP-300' }] }, 'Product family list includes Appliances'],
  ['Public sector', { fields: { is_public_sector: true } }, 'The customer is in the public sector.'],
  ['Renewal without a gap', { fields: { deal_type: 'R' } }, 'Deal type is Renewal.'],
])('a rule selects "%s", and says why', async (title, options, why) => {
  expect(await clauseOf(await addQuote(app, options), title)).toMatchObject({
    reason: expect.stringContaining(why),
    is_non_standard: false,
  });
});

test('a plain deal gets only the clauses that apply, filled in, and needs nobody', async () => {
  const quote = await addQuote(app);
  expect(await titlesOf(quote)).toEqual([
    'Scope and term',
    'Payment',
    'Support',
    'Limit of liability',
    'Governing law: California',
  ]);
  expect((await clauseOf(quote, 'Payment')).text).toContain(
    'Test Customer Inc. pays each invoice in USD within **30 days**',
  );
  expect((await clauseOf(quote, 'Governing law: California')).reason).toBe(
    'Contracting entity is Examplar Networks, Inc.',
  );
  expect((await submit(rep, quote)).status_id).toBe('APPROVED');
});

test.each([
  ['editing', 'EDITED', (quote: Identified) => reword(quote, 'Support', 'We help {{customer_name}}.')],
  ['removing', 'REMOVED', (quote: Identified) => change(quote, 'Support', 'remove')],
  ['adding', 'ADDED', (quote: Identified) => change(quote, 'Public sector', 'add')],
  [
    'writing',
    'ADDED',
    async (quote: Identified) =>
      rep.call(writeQuoteClause, { ...(await seen(quote)), title: 'Escrow', wording: 'Kept safe.' }),
  ],
])('%s a clause brings in legal, reaches the document and is copied', async (_name, kind, act) => {
  const quote = await addQuote(app);
  await act(quote);
  const clauses = await clausesOf(quote);
  expect(clauses.filter(({ is_non_standard }) => is_non_standard)).toMatchObject([{ change: kind }]);
  expect(await clausesOf(await rep.call(copyQuote, { id: quote.id }))).toEqual(clauses);

  expect((await submit(rep, quote)).status_id).toBe('PENDING_APPROVAL');
  expect((await legal.call(quoteApproval, { quote_id: quote.id })).my_tasks).toHaveLength(1);
  const printed = (await rep.call(getDocument, { id: quote.id })).clauses.map(({ text }) => text);
  expect(printed).toEqual(clauses.filter((clause) => clause.change !== 'REMOVED').map(({ text }) => text));
});

test('an edit keeps the standard text for its redline, and undoing each change lets legal go', async () => {
  const quote = await addQuote(app);
  const support = await clauseOf(quote, 'Support');
  await reword(quote, 'Support', 'We help {{customer_name}}.');
  expect(await clauseOf(quote, 'Support')).toMatchObject({
    text: 'We help Test Customer Inc..',
    standard_text: support.text,
  });
  await reword(quote, 'Support', support.wording);
  await change(quote, 'Payment', 'remove');
  await change(quote, 'Payment', 'restore');
  await change(quote, 'Termination for convenience', 'add');
  await change(quote, 'Termination for convenience', 'remove');
  expect((await submit(rep, quote)).status_id).toBe('APPROVED');
});

test("a clause edit obeys the quote's guards", async () => {
  const quote = await addQuote(app);
  const edit = {
    id: quote.id,
    version: quote.version,
    clause_id: (await standard('Support')).id,
    wording: 'Other words.',
  };
  await expect(rep.call(rewordQuoteClause, { ...edit, wording: 'At {{net_price}}.' })).rejects.toThrow(
    'no merge field {{net_price}}',
  );
  await expect(legal.call(rewordQuoteClause, edit)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  await rep.call(rewordQuoteClause, edit);
  await expect(rep.call(rewordQuoteClause, edit)).rejects.toMatchObject({ code: 'STALE' });
  await dealDesk.call(setQuoteLock, { id: quote.id, is_locked: true });
  await expect(change(quote, 'Support', 'restore')).rejects.toThrow('is locked');
  await expect(change(await submit(rep, await addQuote(app)), 'Support', 'remove')).rejects.toThrow('only a draft');
});

test("a reseller's user does not read what we agree with its distributor", async () => {
  const quote = await addQuote(app, { team: ['rep', 'partner'], fields: { sales_channel: 'T2' } });
  await rep.call(writeQuoteClause, {
    ...(await seen(quote)),
    title: 'Rebate',
    wording: 'Two percent.',
    printed_for: 'BUYER',
  });
  const hidden = (await titlesOf(quote)).filter((title) => title === 'Rebate' || title === 'Payment');
  expect(hidden).toHaveLength(2);
  expect(JSON.stringify(await partner.call(getQuoteClauses, { id: quote.id }))).not.toMatch(/Rebate|Payment/);
  await submit(rep, quote);
  expect(JSON.stringify(await partner.call(getQuoteClauses, { id: quote.id }))).not.toMatch(/Rebate|Payment/);
});

test('a new version reaches drafts, and submitted revisions keep their wording', async () => {
  const [draft, submitted] = [await addQuote(app), await submit(rep, await addQuote(app))];
  const before = await standard('Limit of liability');
  onTestFinished(async () => {
    await legal.call(saveClause, { ...before, version: (await standard(before.title)).version });
  });
  await legal.call(saveClause, { ...before, wording: 'Liability is capped.', note: 'Shorter' });
  await expect(legal.call(saveClause, before)).rejects.toMatchObject({ code: 'STALE' });

  expect(await clauseOf(draft, before.title)).toMatchObject({
    text: 'Liability is capped.',
    version: 2,
    is_non_standard: false,
  });
  expect(await clauseOf(submitted, before.title)).toMatchObject({ text: before.wording, version: 1 });
  expect(await legal.call(listClauseVersions, { id: before.id })).toMatchObject([
    { version: 2, note: 'Shorter', author_name: 'Lee Lorem' },
    { version: 1, wording: before.wording },
  ]);

  await legal.call(saveClause, { ...(await standard(before.title)), usage: 'RETIRED' });
  expect(await titlesOf(draft)).not.toContain(before.title);
});

test('clauses are printed in the order that legal sets', async () => {
  const ids = (await legal.call(listClauses, {})).clauses.map(({ id }) => id);
  await expect(legal.call(orderClauses, { ids: ids.slice(1) })).rejects.toMatchObject({ code: 'STALE' });
  await legal.call(orderClauses, { ids: ids.toReversed() });
  onTestFinished(async () => {
    await legal.call(orderClauses, { ids });
  });
  expect((await titlesOf(await addQuote(app))).at(-1)).toBe('Scope and term');
});

test('a rule on an unknown field is refused, and one that breaks later goes to legal', async () => {
  const clause = await standard('Public sector');
  const condition = {
    match: 'all' as const,
    conditions: [{ field: 'margin_pct', operator: 'less_than' as const, value: '60' }],
  };
  await expect(legal.call(saveClause, { ...clause, condition })).rejects.toMatchObject({
    fields: { condition: expect.stringContaining('no field') },
  });
  async function storeCondition(stored: typeof clause.condition) {
    await app.ctx.db
      .updateTable('clause_versions')
      .set({ condition: json(stored!) })
      .where('clause_id', '=', clause.id)
      .execute();
  }
  await storeCondition(condition);
  onTestFinished(() => storeCondition(clause.condition));
  expect(await clauseOf(await addQuote(app), clause.title)).toMatchObject({
    is_non_standard: true,
    reason: expect.stringContaining('cannot be tested'),
  });
});
