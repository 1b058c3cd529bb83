import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { searchOpportunities } from '../../../src/core/features/crm/operations.ts';
import { globalSearch } from '../../../src/core/features/search/operations.ts';
import { formatMoney } from '../../../src/core/foundation/money/format.ts';
import { matchesSearch, searchForm } from '../../../src/core/foundation/text/search.ts';
import { quotesGrid } from '../../../src/core/quote/quotes-grid.ts';
import { searchProducts } from '../../../src/core/reference/catalog/operations.ts';
import { findAssignableAccounts, searchUsers } from '../../../src/core/reference/identity/user-operations.ts';
import { json } from '../../../src/server/foundation/db/columns.ts';
import { addQuote } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const direct = await addQuote(app, {
  fields: { quote_name: 'Zephyr 100% rollout', end_customer_name: 'Zephyr Imaginary Ltd' },
});
const resold = await addQuote(app, { fields: { quote_name: 'Quokka refresh', sales_channel: 'T2' } });

const search = async (login: string, text: string) => (await app.as(login)).call(globalSearch, { text });
const kinds = async (login: string, text: string) => (await search(login, text)).map(({ kind }) => kind);

test('it finds quotes, opportunities and accounts, and leads to each', async () => {
  expect(await search('rep', 'zephyr')).toMatchObject([
    { kind: 'quote', status: 'Incomplete', link: `/cpq/configure-quote/${direct.id}/STANDARD` },
    { kind: 'opportunity', link: `/cpq/grid/quotes/${direct.opportunity_id}/ref` },
    { kind: 'account', link: '/cpq/grid/quotes/ref?q=Zephyr%20Imaginary%20Ltd' },
  ]);
  expect((await search('rep', direct.number.toLowerCase()))[0]?.id).toBe(direct.id);
});

test('every word must match, in any order, and is taken literally', async () => {
  expect(await kinds('rep', 'rollout   imaginary')).toEqual(['quote', 'opportunity']);
  expect(await kinds('rep', 'zephyr 100%')).toEqual(['quote', 'opportunity']);
  for (const text of ['zephyr quokka', 'z_phyr', 'zep%r', "zephyr' --", '\\\\'])
    expect(await kinds('rep', text)).toEqual([]);
});

test('it finds only what the user may see', async () => {
  for (const login of ['rep2', 'director2', 'partner', 'catalog']) expect(await kinds(login, 'zephyr')).toEqual([]);
  for (const login of ['director', 'legal']) expect(await kinds(login, 'zephyr')).toHaveLength(3);
});

test("a reseller's user sees their own price, never the distributor's", async () => {
  const totals = await app.ctx.db
    .selectFrom('quotes')
    .select(['net', 'reseller_total'])
    .where('id', '=', resold.id)
    .executeTakeFirstOrThrow();
  expect(totals.net).not.toBe(totals.reseller_total);
  expect((await search('partner', 'quokka'))[0]?.detail).toContain(formatMoney(totals.reseller_total, 'USD'));
});

test('a SKU leads to the catalog for those who may open it', async () => {
  expect((await search('viewer', 'nm-cloud'))[0]).toMatchObject({
    id: 'NM-CLOUD',
    link: '/commcat/grid/catalog/ref?q=NM-CLOUD',
  });
  expect((await search('rep', 'NM-CLASSIC'))[0]).toMatchObject({ id: 'NM-CLASSIC', status: 'Retired', link: null });
});

test('a quote is found by the new names of its account, its opportunity and itself', async () => {
  const { db } = app.ctx;
  const quote = await addQuote(app, { fields: { quote_name: 'Wombat pilot', end_customer_name: 'Numbat Fictive AG' } });
  await db.updateTable('accounts').set({ name: 'ÄHRENFELD Fictive AG' }).where('id', '=', quote.account_id).execute();
  expect(await kinds('rep', 'ährenfeld')).toEqual(['quote', 'opportunity', 'account']);
  expect(await kinds('rep', 'numbat')).toEqual([]);

  await db.updateTable('opportunities').set({ name: 'Bilby pilot' }).where('id', '=', quote.opportunity_id).execute();
  expect(await kinds('rep', 'bilby')).toEqual(['quote', 'opportunity']);

  const fields = json({ ...quote.fields, quote_name: 'Dingo pilot' });
  await db.updateTable('quotes').set({ fields }).where('id', '=', quote.id).execute();
  expect(await kinds('rep', 'dingo ährenfeld')).toEqual(['quote']);
  expect(await kinds('rep', 'wombat')).toEqual([]);
});

test('a name that begins with the text comes before one that only holds it', async () => {
  for (const quote_name of ['A galah trial', 'Galah trial']) await addQuote(app, { fields: { quote_name } });
  const opportunities = (await search('rep', 'galah')).filter(({ kind }) => kind === 'opportunity');
  expect(opportunities.map(({ title }) => title)).toEqual(['Galah trial', 'A galah trial']);
});

test('every search ignores accents, case and the kind of apostrophe or dash', async () => {
  const end_customer_name = 'Banque d’Émeu Süd–Øst';
  const quote = await addQuote(app, { fields: { quote_name: 'Straße Ж', end_customer_name } });
  const [rep, admin] = [await app.as('rep'), await app.as('admin')];
  for (const text of ["banque d'emeu sud-ost", 'BANQUE D´ÉMEU SU\u0308D—ØST', 'd`emeu\u200b\u00a0süd']) {
    expect(await kinds('rep', text)).toEqual(['quote', 'opportunity', 'account']);
    expect((await rep.call(quotesGrid.list, { search: text })).rows).toMatchObject([{ id: quote.id }]);
    expect(await rep.call(searchOpportunities, { text })).toMatchObject([{ id: quote.opportunity_id }]);
    expect(await admin.call(findAssignableAccounts, { text })).toMatchObject([{ label: end_customer_name }]);
  }
  expect(await kinds('rep', 'STRASSE ж')).toEqual(['quote', 'opportunity']);
  expect((await rep.call(searchProducts, { text: 'nm–cloud' }))[0]?.sku).toBe('NM-CLOUD');
  expect(await admin.call(searchUsers, { text: 'RENÉ spécimen' })).toMatchObject([{ name: 'Rene Specimen' }]);
  expect(await kinds('rep', 'zep％r')).toEqual([]);
});

test('the browser and the database reduce text alike', async () => {
  const texts = ['O`Neill', 'ÆRØ Łódź İı ẞß Œuvre Þór Đà', 'ΟΔΟΣ Ёлка Київ', '‘’´ʼ‑‒–—−“”', 'Ｎｍ\u00ad ﬁ\u2060 東京'];
  const { rows } = await sql`select search_form(words) from unnest(${texts}::text[]) as words`.execute(app.ctx.db);
  expect(rows).toEqual(texts.map((text) => ({ search_form: searchForm(text) })));
  expect(matchesSearch(" sud  d'ex ", 'Banque d’Exemple', null, 'Süd')).toBe(true);
  expect(matchesSearch('sud nord', 'Süd')).toBe(false);
});
