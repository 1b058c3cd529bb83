import { expect, onTestFinished, test } from 'vitest';
import { listContracts } from '../../../src/core/features/contracts/operations.ts';
import { getDocument } from '../../../src/core/features/documents/operations.ts';
import { getQuote } from '../../../src/core/quote/operations.ts';
import { searchProducts } from '../../../src/core/reference/catalog/operations.ts';
import { getQuoteMargin, lookUpCosts } from '../../../src/core/reference/costs/operations.ts';
import { introspect } from '../../../src/core/reference/session/operations.ts';
import type { AppSettings } from '../../../src/core/reference/settings/app-settings.ts';
import { getAppSettings, saveAppSettings, searchAuditTrail } from '../../../src/core/reference/settings/operations.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const [it, rep, desk, finance] = [
  await app.as('it'),
  await app.as('rep'),
  await app.as('dealdesk'),
  await app.as('finance'),
];
const FORBIDDEN = { code: 'FORBIDDEN' };

async function save(changes: Partial<AppSettings>) {
  await it.call(saveAppSettings, { ...changes, version: (await it.call(getAppSettings, {})).version });
}

async function setForThisTest(changes: Partial<AppSettings>) {
  const { version: _version, ...before } = await it.call(getAppSettings, {});
  await save(changes);
  onTestFinished(() => save(before));
}

test('a change is typed, audited and versioned, and leaves the other settings alone', async () => {
  const { version, ...before } = await it.call(getAppSettings, {});
  const trail = async () => (await it.call(searchAuditTrail, { area: 'settings' })).entries;
  const earlier = await trail();
  for (const bad of [
    { price_adjustment: '101' },
    { quote_document_link: 'ftp://example.com' },
    { remove_ela_healthcare: 'yes' },
    { unheard_of: 1 },
  ]) {
    await expect(it.call(saveAppSettings, { ...bad, version })).rejects.toMatchObject({ code: 'VALIDATION' });
  }
  await setForThisTest({ quote_validity_days: 45 });
  expect(await it.call(getAppSettings, {})).toMatchObject({ ...before, quote_validity_days: 45 });
  await expect(it.call(saveAppSettings, { ...before, version })).rejects.toMatchObject({ code: 'STALE' });
  expect(await trail()).toMatchObject([
    { actor_name: 'Indy Stub', summary: 'Changed the settings: Days a quote is valid from 30 to 45' },
    ...earlier,
  ]);
  expect((await submit(rep, await addQuote(app))).valid_until).toBe('2027-03-01');
});

test('price_adjustment prices new quotes, and an older draft is offered the new prices', async () => {
  const older = await addQuote(app);
  await setForThisTest({ price_adjustment: '-2.5' });
  const netOf = async ({ id }: { id: string }) => (await desk.call(getQuoteMargin, { id })).net;
  expect([await netOf(older), await netOf(await addQuote(app))]).toEqual(['12000.00', '11700.00']);
  expect((await rep.call(getQuote, older)).current_basis?.rates.price_adjustment).toBe('-2.5');
});

test('quote_document_link is printed on documents', async () => {
  await setForThisTest({ quote_document_link: 'https://example.com/small-print' });
  const { id } = await submit(rep, await addQuote(app));
  expect(JSON.stringify(await rep.call(getDocument, { id }))).toContain('https://example.com/small-print');
});

test('margin_calc_controlled_introduction limits costs and margin to deal desk', async () => {
  const { id } = await addQuote(app);
  expect((await finance.call(getQuoteMargin, { id })).margin_pct).toBe('89.00');
  await setForThisTest({ margin_calc_controlled_introduction: true });
  await expect(finance.call(getQuoteMargin, { id })).rejects.toMatchObject(FORBIDDEN);
  await expect(finance.call(lookUpCosts, {})).rejects.toMatchObject(FORBIDDEN);
  expect((await desk.call(getQuoteMargin, { id })).margin_pct).toBe('89.00');
});

test('remove_ela_healthcare takes the healthcare ELA off sale, in drafts too', async () => {
  const found = () => rep.call(searchProducts, { text: 'ELA-HEALTH', currency: 'USD' });
  const draft = await addQuote(app, { fields: { quote_type: 'ELA' }, lines: [{ sku: 'ELA-HEALTH' }] });
  expect(await found()).toHaveLength(2);
  await setForThisTest({ remove_ela_healthcare: true });
  expect(await found()).toEqual([]);
  await expect(submit(rep, draft)).rejects.toThrow('ELA-HEALTH');
});

test('cpq_renewals_trueups switches the area off, in the menu and on the server', async () => {
  const menus = async () => (await desk.call(introspect, {})).menus.map(({ id }) => id);
  expect(await menus()).toContain('CPQ_RENEWALS_TRUEUPS');
  await setForThisTest({ cpq_renewals_trueups: 'disabled' });
  expect(await menus()).not.toContain('CPQ_RENEWALS_TRUEUPS');
  await expect(desk.call(listContracts, {})).rejects.toMatchObject(FORBIDDEN);
});
