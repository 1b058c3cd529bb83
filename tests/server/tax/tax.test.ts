import { afterEach, expect, test } from 'vitest';
import { raiseChange } from '../../../src/core/features/contracts/changes/operations.ts';
import { getAccountContracts } from '../../../src/core/features/contracts/operations.ts';
import { downloadDocument } from '../../../src/core/features/documents/operations.ts';
import { getQuote } from '../../../src/core/quote/operations.ts';
import { searchAuditTrail } from '../../../src/core/reference/settings/operations.ts';
import { taxRates } from '../../../src/core/reference/tax/tax-rates.ts';
import type { Client } from '../../support/client.ts';
import { book } from '../../support/contracts.ts';
import { pdfText } from '../../support/documents.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';
import { TEST_START } from '../../support/test-start.ts';

const app = await startTestApp();
const [rep, finance, partner] = await Promise.all([app.as('rep'), app.as('finance'), app.as('partner')]);
afterEach(() => app.setTime(TEST_START));

const inCountry = (country: string) => ({ street: 'Road 1', city: 'Town', state: null, postal_code: '1', country });
const frozenOf = async ({ id }: { id: string }, user: Client = rep) => (await user.call(getQuote, { id })).frozen!;
const RATE = { entity_id: 'INC', country: 'NO', effective_from: '2027-01-01', name: 'MVA', rate_pct: '25' };

test("a revision keeps the rate of its day in the entity's time zone, and its net is untouched", async () => {
  const submitted = async () =>
    submit(await app.as('rep'), await addQuote(app, { fields: { account_billing_address: inCountry('Norway') } }));
  const before = await submitted();
  await finance.call(taxRates.save, RATE);
  await finance.call(taxRates.save, { ...RATE, effective_from: '2027-01-16', rate_pct: '30' });
  app.setTime('2027-01-16T07:59:00.000Z');
  const onTheEve = await submitted();
  app.setTime('2027-01-16T08:00:00.000Z');
  const onTheDay = await submitted();
  app.setTime(TEST_START);
  await finance.call(taxRates.save, { ...RATE, rate_pct: '1', version: 1 });

  expect((await frozenOf(before)).tax).toBeUndefined();
  expect(await frozenOf(onTheEve)).toMatchObject({
    result: { totals: { net: '12000.00' } },
    tax: { tax: '3000.00', total_with_tax: '15000.00' },
  });
  expect((await frozenOf(onTheDay)).tax!.tax).toBe('3600.00');
  expect(onTheDay.status_id).toBe('APPROVED');
  const { entries } = await finance.call(searchAuditTrail, { area: 'tax_rates' });
  expect(JSON.stringify(entries)).toContain('Rate from 25.00% to 1.00%');
});

test('a change is taxed on its charge less its credit', async () => {
  await finance.call(taxRates.save, { ...RATE, country: 'IS' });
  const sale = await addQuote(app, { fields: { account_billing_address: inCountry('Iceland') } });
  const dealDesk = await app.as('dealdesk');
  const { account_id } = await book(dealDesk, await submit(rep, sale));
  const [{ id: contract_id }] = (await dealDesk.call(getAccountContracts, { account_id })).contracts;
  const wanted = [{ sku: 'NM-CLOUD', quantities: [9] }];
  const change = await submit(
    dealDesk,
    await dealDesk.call(raiseChange, { contract_id, effective_date: '2027-02-01', wanted }),
  );
  expect((await frozenOf(change, dealDesk)).tax).toMatchObject({ tax: '-300.00', total_with_tax: '-1500.00' });
});

test('the party that we invoice is taxed at its own address, and only its document shows the tax', async () => {
  await finance.call(taxRates.save, { ...RATE, country: 'DK' });
  await finance.call(taxRates.save, { ...RATE, country: 'SE', buyers: 'WITH_TAX_ID', rate_pct: '0', note: 'Reversed' });
  const fields = {
    sales_channel: 'T2',
    partner_billing_address: inCountry('Denmark'),
    distributor_billing_address: inCountry('SE'),
    distributor_tax_id: 'SE000000000001',
  };
  const quote = await submit(rep, await addQuote(app, { team: ['rep', 'partner'], fields }));
  expect((await frozenOf(quote)).tax).toMatchObject({ tax: '0.00', total_with_tax: '10260.00', notes: ['Reversed'] });
  expect((await frozenOf(quote, partner)).tax).toBeUndefined();

  const printed = async (audience: 'RESELLER' | 'DISTRIBUTOR') =>
    pdfText(await rep.download(downloadDocument, { id: quote.id, audience, ext: 'pdf', name: 'quote' }));
  expect(await printed('DISTRIBUTOR')).toContain(
    'MVA 0% 10,260.00 0.00 Total, including estimated tax $10,260.00 Reversed Your tax id is SE000000000001.',
  );
  const forReseller = await printed('RESELLER');
  expect(forReseller).toContain('exclude tax');
  expect(forReseller).not.toMatch(/Estimated tax|10,260/);
});

test('a state has one spelling, and messages and the history name the entity', async () => {
  const rate = { ...RATE, country: 'US' };
  const named = 'tax rate Examplar Networks, Inc., United States, IL, All products, All buyers, 01-Jan-2027';
  await finance.call(taxRates.save, { ...rate, state: 'Illinois' });
  await expect(finance.call(taxRates.save, { ...rate, state: 'il' })).rejects.toThrow(`The ${named} exists already.`);
  const { entries } = await finance.call(searchAuditTrail, { area: 'tax_rates', text: 'United States' });
  expect(entries.map(({ summary }) => summary)).toEqual([`Added the ${named}: Name MVA; Rate 25.00%`]);
});

test.each([
  ['state', { country: 'US', state: 'Ilinois' }],
  ['entity_id', { entity_id: 'NOWHERE' }],
  ['country', { country: 'Norway' }],
  ['rate_pct', { rate_pct: '101' }],
])('a rate with a wrong %s is refused at that field', async (field, wrong) => {
  await expect(finance.call(taxRates.save, { ...RATE, ...wrong })).rejects.toMatchObject({
    fields: { [field]: expect.any(String) },
  });
});
