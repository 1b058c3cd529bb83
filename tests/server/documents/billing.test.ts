import { expect, test } from 'vitest';
import { getQuoteClauses, listClauses, saveClause } from '../../../src/core/features/clauses/operations.ts';
import { downloadDocument, getDocument } from '../../../src/core/features/documents/operations.ts';
import { getQuote } from '../../../src/core/quote/operations.ts';
import { pdfText } from '../../support/documents.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const [rep, partner, legal] = [await app.as('rep'), await app.as('partner'), await app.as('legal')];
const scheduleIn = ({ blocks }) => blocks.find(({ title }) => title === 'Invoice schedule');
const cents = (text: string) => Number(text.replace(/\D/g, ''));

test('each party has its own frozen schedule, which adds up to its total', async () => {
  const fields = { sales_channel: 'T2', billing_frequency: 'QUARTERLY', free_months: 1, contract_length: 24 };
  const { id, status_id } = await submit(rep, await addQuote(app, { fields }));
  expect(status_id).toBe('APPROVED');
  const totals = new Set<string>();
  for (const audience of ['CUSTOMER', 'RESELLER', 'DISTRIBUTOR'] as const) {
    const { blocks, total, sections } = await rep.call(getDocument, { id, revision: 1, audience });
    const invoices = scheduleIn({ blocks }).rows.map(({ cells: [, date, amount] }) => ({ date, amount }));
    expect(invoices.map(({ date }) => date).slice(0, 2)).toEqual(['01-Mar-2027', '01-May-2027']);
    expect(invoices.reduce((sum, { amount }) => sum + cents(amount), 0)).toBe(cents(total.value));
    expect(sections[0]!.items[0]!.charges[0]!.factor).toMatch(/11\/12|1\/12/);
    totals.add(total.value);
  }
  expect(totals.size).toBe(3);

  const { schedules } = (await rep.call(getQuote, { id })).frozen!;
  expect((await partner.call(getQuote, { id })).frozen!.schedules).toEqual({ ...schedules, net: schedules!.reseller });
  const pdf = await rep.download(downloadDocument, {
    id,
    revision: 1,
    audience: 'DISTRIBUTOR',
    ext: 'pdf',
    name: 'quote',
  });
  expect(await pdfText(pdf)).toMatch(/Invoice schedule.*01-Nov-2028.*invoiced quarterly in advance/);
});

test.each([
  ['NM-CLOUD', true],
  ['PS-DAY', false],
])('a quote of %s names its free months only if a line gets them', async (sku, isNamed) => {
  const { id } = await addQuote(app, { fields: { free_months: 1 }, lines: [{ sku }] });
  const document = await rep.call(getDocument, { id, revision: 1, audience: 'CUSTOMER' });
  expect(JSON.stringify(document).includes('Free months')).toBe(isNamed);
});

test('a plain quote prints no schedule', async () => {
  const { id } = await addQuote(app);
  expect(scheduleIn(await rep.call(getDocument, { id, revision: 1, audience: 'CUSTOMER' }))).toBeUndefined();
});

test("a company's own payment wording is overridden by a standard clause, on quotes that need it", async () => {
  const payment = (await legal.call(listClauses, {})).clauses.find(({ title }) => title === 'Payment')!;
  await legal.call(saveClause, { ...payment, wording: 'We bill once a year.', note: 'Our own words' });
  const billingOf = async (billing_frequency: string) => {
    const { id } = await addQuote(app, { fields: { billing_frequency } });
    return (await rep.call(getQuoteClauses, { id })).clauses.find(({ title }) => title === 'Billing');
  };
  expect(await billingOf('ANNUAL')).toBeUndefined();
  expect(await billingOf('MONTHLY')).toMatchObject({
    text: expect.stringContaining('invoiced monthly in advance'),
    is_non_standard: false,
  });
});
