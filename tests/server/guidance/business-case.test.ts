import { expect, test } from 'vitest';
import { getBusinessCaseForm, getDealBackground } from '../../../src/core/features/approvals/business-case.ts';
import { json } from '../../../src/server/foundation/db/columns.ts';
import { approvalOf, move, publishRules, quoteNow, withThreshold } from '../../support/approvals.ts';
import { book } from '../../support/contracts.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const [rep, director, desk] = [await app.as('rep'), await app.as('director'), await app.as('dealdesk')];
const draft = (discount_pct: string, options = {}) => addQuote(app, { ...options, fields: { discount_pct } });
const formOf = ({ id }: { id: string }) => rep.call(getBusinessCaseForm, { quote_id: id });

test('only a quote that needs approval asks, and it remembers the last answer', async () => {
  expect((await formOf(await draft('10'))).is_asked).toBe(false);
  const quote = await draft('15');
  expect(await formOf(quote)).toMatchObject({ is_asked: true, earlier: null });

  await expect(submit(rep, quote, { reason: 'WHIM' })).rejects.toThrow('Choose one of the listed reasons');
  await submit(rep, quote, { reason: 'COMPETITION', competitor: ' Examplewatch ' });
  await move(rep, quote, 'recall');
  expect((await formOf(quote)).earlier).toEqual({ reason: 'COMPETITION', competitor: 'Examplewatch', note: '' });
});

test('the decision page and its mail show the case, the value, and what the account owns and was given', async () => {
  const first = await submit(
    rep,
    await addQuote(app, { fields: { discount_pct: '8', contract_start_date: '2027-01-01' } }),
  );
  await book(desk, first);
  const quote = await draft('15', { account_id: first.account_id });
  await app.ctx.db
    .updateTable('opportunities')
    .set({ close_date: '2027-03-31' })
    .where('id', '=', quote.opportunity_id)
    .execute();
  await submit(rep, quote, { reason: 'BUDGET', note: 'Their year ends in March.' });

  expect((await approvalOf(director, quote)).requests[0]!.business_case).toMatchObject({
    reason_label: 'Limited budget',
  });
  expect(await director.call(getDealBackground, { quote_id: quote.id })).toMatchObject({
    net: '10200.00',
    close_date: '2027-03-31',
    holdings: [{ quantity: 10 }],
    earlier_deals: [{ discount_pct: '8.00', net: '11040.00' }],
  });
  await app.runJobs();
  const { text } = app.mail.findLast(({ subject }) => subject.includes(quote.number))!;
  for (const words of [
    'Reason: Limited budget',
    'Their year ends in March.',
    'Value: $10,200.00',
    '10 × ',
    'Given before: 8.00% on $11,040.00',
  ])
    expect(text).toContain(words);
});

test("a partner's user is asked about any discount, and reads only the case that they gave", async () => {
  const partner = await app.as('partner');
  const partnersForm = ({ id }: { id: string }) => partner.call(getBusinessCaseForm, { quote_id: id });
  const own = (fields = {}) =>
    addQuote(app, { owner: 'partner', team: ['rep'], fields: { sales_channel: 'T1', ...fields } });
  const isAsked = async (fields: object) => (await partnersForm(await own(fields))).is_asked;
  expect(await isAsked({ discount_pct: '0' })).toBe(false);
  expect(await isAsked({ discount_pct: '1' })).toBe(true);
  expect(await isAsked({ payment_term_days: 90 })).toBe(true);
  const ours = await addQuote(app, { fields: { sales_channel: 'T1', payment_term_days: 90 } });
  expect((await partnersForm(ours)).is_asked).toBe(false);

  const quote = await submit(partner, await own({ discount_pct: '15' }), { reason: 'BUDGET', note: 'Theirs' });
  expect((await approvalOf(director, quote)).requests[0]!.business_case).toMatchObject({ note: 'Theirs' });
  await move(partner, quote, 'recall');
  await submit(rep, quote, { reason: 'RETENTION', note: 'Ours' });
  expect((await partnersForm(quote)).earlier).toEqual({ reason: 'BUDGET', competitor: '', note: 'Theirs' });
});

test('where it is required, it is so only for approvals that the seller may know of', async () => {
  await app.ctx.db
    .insertInto('app_settings')
    .values({ name: 'requires_business_case', value: json(true) })
    .execute();
  const quote = await draft('15');
  await expect(submit(rep, quote)).rejects.toThrow('please give the reason');
  expect((await quoteNow(rep, quote)).status_id).toBe('TNC');
  expect((await submit(rep, await draft('10'))).status_id).toBe('APPROVED');
  const partners = await addQuote(app, { owner: 'partner', fields: { sales_channel: 'T1', discount_pct: '15' } });
  await expect(submit(await app.as('partner'), partners)).rejects.toThrow('Please give the reason for the price');

  await publishRules(desk, (policy) => withThreshold(policy, 'low-margin', '99.9'));
  const ofLowMargin = await draft('0');
  expect((await formOf(ofLowMargin)).is_asked).toBe(false);
  expect((await submit(rep, ofLowMargin)).status_id).toBe('PENDING_APPROVAL');
});
