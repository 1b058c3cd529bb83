import { expect, test } from 'vitest';
import { applyCounterOffer } from '../../../src/core/features/approvals/operations.ts';
import { getQuote } from '../../../src/core/quote/operations.ts';
import {
  approvalOf,
  approve,
  counter,
  edit,
  move,
  nodeOf,
  quoteNow,
  reject,
  stepsOf,
} from '../../support/approvals.ts';
import { addQuote, type LineDraft, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const [rep, director, rvp] = [await app.as('rep'), await app.as('director'), await app.as('rvp')];

async function pending(discount_pct: string, lines?: LineDraft[], fields = {}) {
  return submit(rep, await addQuote(app, { lines, fields: { discount_pct, ...fields } }), { reason: 'BUDGET' });
}
const apply = async (quote: { id: string }) =>
  rep.call(applyCounterOffer, { id: quote.id, version: (await quoteNow(rep, quote)).version });

async function reviseTo(quote: { id: string }, fields: Record<string, string | number>) {
  await move(rep, quote, 'revise');
  await edit(rep, quote, { type: 'set_fields', fields });
  return submit(rep, quote);
}

test('the counter-offer stands once it is applied, though the net grows by more than a tenth, and the next step is asked', async () => {
  const quote = await pending('34');
  await counter(director, quote, '22');
  expect((await quoteNow(rep, quote)).status_id).toBe('REJECTED');

  expect(await apply(quote)).toMatchObject({
    revision: 2,
    status_id: 'PENDING_APPROVAL',
    fields: { discount_pct: '22' },
  });
  expect(await stepsOf(rep, quote)).toEqual([['Sales director: approved'], ['RVP: pending', 'Deal desk: pending']]);
  expect((await nodeOf(rep, quote, 'Sales director')).seats[0]!.notes[0]).toContain(
    'counter-offer of up to 22.00% on revision 1 stood',
  );
  expect((await approvalOf(rep, quote)).requests[0]!.business_case?.reason_label).toBe('Limited budget');
});

test('an earlier step’s approval stands beside it', async () => {
  const quote = await pending('24');
  await approve(director, quote);
  await counter(rvp, quote, '21.5');
  await apply(quote);
  expect(await stepsOf(rep, quote)).toEqual([['Sales director: approved'], ['RVP: approved', 'Deal desk: pending']]);
});

test('applying it lowers only what is above the figure', async () => {
  const quote = await pending('5', [
    { sku: 'NM-CLOUD', quantity: 10, discount_pct: '19' },
    { sku: 'NM-ONPREM', quantity: 2, discount_pct: '12' },
    { sku: 'NM-CLOUD', quantity: 1 },
  ]);
  await counter(director, quote, '15');
  expect(await apply(quote)).toMatchObject({ status_id: 'APPROVED', fields: { discount_pct: '5' } });
  const { lines } = await rep.call(getQuote, { id: quote.id });
  expect(lines.map(({ discount_pct }) => discount_pct)).toEqual(['15', '12', undefined]);
});

test.each([
  [{ discount_pct: '15.01' }, 'the quote or its worst line is above 15.00%'],
  [{ discount_pct: '15', contract_length: 6 }, 'the term was cut'],
  [{ discount_pct: '15', contract_length: 14 }, 'the net grew by more than 10%'],
])('it does not stand for %o', async (fields, cause) => {
  const quote = await pending('19');
  await counter(director, quote, '15');
  await reviseTo(quote, fields);
  const { status, seats } = await nodeOf(rep, quote, 'Sales director');
  expect([status, seats[0]!.notes[0]]).toEqual(['pending', expect.stringContaining(cause)]);
});

test('a later counter-offer or rejection replaces it', async () => {
  const quote = await pending('19');
  await counter(director, quote, '15');
  await reviseTo(quote, { discount_pct: '17' });
  await counter(director, quote, '12');
  expect((await reviseTo(quote, { discount_pct: '14' })).status_id).toBe('PENDING_APPROVAL');
  await reject(director, quote);
  await expect(apply(quote)).rejects.toThrow('has no counter-offer to apply');
  expect((await reviseTo(quote, { discount_pct: '11' })).status_id).toBe('PENDING_APPROVAL');
});

test('a figure that asks for nothing is refused', async () => {
  await expect(counter(director, await pending('15'), '15')).rejects.toThrow('already within 15.00%');
});

test('where no discount would meet it, the quote is left as it was', async () => {
  const quote = await pending('0', [{ sku: 'NM-CLOUD', quantity: 10, unit_list_price: '984' }]);
  await counter(director, quote, '12');
  await expect(apply(quote)).rejects.toThrow('Revise it by hand');
  expect(await quoteNow(rep, quote)).toMatchObject({ revision: 1, status_id: 'REJECTED' });
});
