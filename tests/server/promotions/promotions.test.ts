import { randomUUID } from 'node:crypto';
import { afterEach, expect, test } from 'vitest';
import { runReport } from '../../../src/core/features/reports/operations.ts';
import { getQuote, repriceQuote } from '../../../src/core/quote/operations.ts';
import { promotionChanges } from '../../../src/core/quote/revisions/basis-changes.ts';
import { resultOf } from '../../../src/core/quote/revisions/result-of.ts';
import type { Condition } from '../../../src/core/reference/conditions/tree.ts';
import {
  createPromotion,
  deletePromotion,
  type PromotionFields,
} from '../../../src/core/reference/promotions/operations.ts';
import type { FieldValues } from '../../../src/core/reference/quote-fields/fields.ts';
import { edit, quoteNow, stepsOf } from '../../support/approvals.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const [rep, ops, dealdesk, partner] = await Promise.all([
  app.as('rep'),
  app.as('ops'),
  app.as('dealdesk'),
  app.as('partner'),
]);
afterEach(() => app.ctx.db.deleteFrom('promotions').execute());

type Identified = { id: string };
const is = (field: string, value: string): Condition => ({ field, operator: 'equals', value });
const setFields = (quote: Identified, fields: FieldValues) => edit(rep, quote, { type: 'set_fields', fields });
const addLine = (quote: Identified, sku: string) =>
  edit(rep, quote, { type: 'add_lines', lines: [{ id: randomUUID(), sku, sort_key: 'b10', quantity: 10 }] });
const endAll = () => app.ctx.db.updateTable('promotions').set({ ends_on: '2027-01-14' }).execute();

function promote(discount_pct: string, conditions: Condition[] = [], rest: Partial<PromotionFields> = {}) {
  const dates = { starts_on: '2027-01-01', ends_on: '2027-01-15' };
  const condition = { match: 'all' as const, conditions };
  return ops.call(createPromotion, { name: `${discount_pct} off`, discount_pct, ...dates, condition, ...rest });
}

/** The net as the reader's browser works it out, and what it offers to reprice. */
async function seen({ id }: Identified, reader = rep) {
  const { quote, lines, basis, current_basis, frozen } = await reader.call(getQuote, { id });
  const content = { fields: quote.fields, lines, basis };
  const changes = current_basis ? promotionChanges(content, current_basis) : [];
  return { net: resultOf(content, frozen).totals.net, offered: changes.map(({ after }) => after) };
}

test('the largest promotion that applies wins, and needs no approval', async () => {
  await promote('5');
  await promote('15', [is('family', 'Network Monitoring'), is('region', 'North America')]);
  await promote('20', [is('region', 'EMEA')]);
  await promote('25', [is('sales_channel', 'T1')]);
  await promote('30', [], { starts_on: '2027-01-16', ends_on: '2027-02-01' });
  await promote('35', [], { code: 'SECRET' });
  const quote = await addQuote(app);
  expect(await seen(quote)).toEqual({ net: '10200.00', offered: [] });
  expect(JSON.stringify(await rep.call(getQuote, quote))).not.toMatch(/SECRET|(20|25|30|35) off/);
  expect((await submit(rep, quote)).status_id).toBe('APPROVED');
});

test('a zero price that a promotion grants is not sent to deal desk', async () => {
  await promote('100', [is('sku', 'SA-POSTURE')]);
  const quote = await addQuote(app, {
    lines: [
      { sku: 'NM-CLOUD', quantity: 10 },
      { sku: 'SA-POSTURE', unit_list_price: '0' },
    ],
  });
  expect((await stepsOf(dealdesk, await submit(rep, quote))).flat()).toEqual([]);
});

test('a code is read in any case, says why it fails, and takes its promotion away with it', async () => {
  await promote('10', [], { code: 'spring' });
  await promote('11', [], { code: 'OLD', ends_on: '2027-01-10' });
  await promote('12', [is('region', 'EMEA')], { code: 'EUROPE' });
  const quote = await addQuote(app);
  for (const [promotion_code, cause] of [
    ['NONE', 'No running promotion has the code NONE.'],
    ['OLD', 'ended on 10-Jan-2027'],
    ['EUROPE', "not valid for this quote's region and channel"],
  ]) {
    await expect(setFields(quote, { promotion_code: promotion_code! })).rejects.toThrow(cause);
  }
  await setFields(quote, { promotion_code: ' Spring ' });
  expect(await seen(quote)).toEqual({ net: '10800.00', offered: [] });
  await setFields(quote, { promotion_code: null });
  expect(await seen(quote)).toEqual({ net: '12000.00', offered: [] });
});

test('a partner gets the promoted price, but not the name or the code', async () => {
  await promote('10', [], { code: 'SPRING', name: 'Beat the rival' });
  const quote = await addQuote(app, { fields: { sales_channel: 'T1', promotion_code: 'SPRING' } });
  expect((await seen(quote, partner)).net).toBe((await seen(quote)).net);
  expect(JSON.stringify(await partner.call(getQuote, quote))).not.toMatch(/SPRING|rival/);
});

test('a draft keeps an ended promotion as its own discount, until it is repriced', async () => {
  await promote('15');
  const [kept, repriced] = [await addQuote(app), await addQuote(app)];
  await endAll();
  await setFields(kept, { billing_frequency: 'QUARTERLY' });
  expect(await seen(kept)).toEqual({ net: '10200.00', offered: ['Does not apply'] });
  expect(await stepsOf(dealdesk, await submit(rep, kept))).toEqual([['Sales director: pending']]);
  await rep.call(repriceQuote, { id: repriced.id, version: (await quoteNow(rep, repriced)).version });
  expect(await seen(repriced)).toEqual({ net: '12000.00', offered: [] });
});

test('a draft that no promotion touches hears nothing, and its new lines get what is running', async () => {
  await promote('50', [is('sku', 'NM-WIFI')]);
  const quote = await addQuote(app);
  await endAll();
  await promote('10', [is('sku', 'NM-WIFI')]);
  expect(await seen(quote)).toEqual({ net: '12000.00', offered: [] });
  await addLine(quote, 'NM-WIFI');
  expect(await seen(quote)).toEqual({ net: '16320.00', offered: [] });
  await promote('5', [is('sku', 'NM-CLOUD')]);
  expect(await seen(quote)).toEqual({ net: '16320.00', offered: ['5.00% off 1 line'] });
});

test('the report has what a promotion cost when it was frozen, even once it is deleted', async () => {
  const promotion = await promote('10', [], { name: 'Reported' });
  const region = 'EMEA';
  await submit(rep, await addQuote(app, { region, fields: { discount_pct: '5' } }));
  const late = await addQuote(app, { region });
  await ops.call(deletePromotion, promotion);
  await submit(rep, late);
  const { bars } = await dealdesk.call(runReport, { chart: 'promotion_cost', filters: { region } });
  expect(bars.map(({ label, total }) => [label, total])).toEqual([['Reported', '1200.00']]);
});

test('a promotion that cannot be right is refused by its field', async () => {
  await promote('5');
  await expect(promote('5')).rejects.toThrow('Another promotion has this name.');
  await expect(promote('0')).rejects.toThrow('above 0%');
  await expect(promote('6', [], { ends_on: '2026-12-31' })).rejects.toThrow('cannot come before');
  await expect(promote('6', [is('margin_pct', '5')])).rejects.toThrow('no field');
  await expect(promote('6', [is('sku', 'NOPE')])).rejects.toThrow('no choice');
});
