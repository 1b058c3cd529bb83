import { expect, onTestFinished, test } from 'vitest';
import { DEMO_ACCOUNTS } from '../../../mocks/demo/company/accounts.ts';
import { applyCounterOffer, quoteApproval } from '../../../src/core/features/approvals/operations.ts';
import { getOverview } from '../../../src/core/features/overview/operations.ts';
import { globalSearch } from '../../../src/core/features/search/operations.ts';
import { getQuote } from '../../../src/core/quote/operations.ts';
import { addProposalOption } from '../../../src/core/quote/proposals/operations.ts';
import { quotesGrid } from '../../../src/core/quote/quotes-grid.ts';
import { shownStatus, statusLabel } from '../../../src/core/quote/status.ts';
import { createDelegation, endDelegation } from '../../../src/core/reference/identity/delegation-operations.ts';
import {
  approvalOf,
  approve,
  counter,
  edit,
  move,
  nodeOf,
  publishRules,
  quoteNow,
  reject,
  seenTask,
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

test('staff are told that a rejection is a counter-offer, while its status stays as programs know it', async () => {
  const [countered, rejected] = [await pending('15', undefined, { sales_channel: 'T1' }), await pending('15')];
  await counter(director, countered, '12');
  await reject(director, rejected);
  const rowOf = async (user, { number }) => (await user.call(quotesGrid.list, { search: number })).rows[0];
  for (const seen of [await quoteNow(rep, countered), await rowOf(rep, countered)])
    expect([seen.status_id, statusLabel(seen), shownStatus(seen)]).toEqual(['REJECTED', 'Rejected', 'Countered']);
  expect(await rep.call(globalSearch, { text: countered.number })).toMatchObject([
    { status: 'Rejected', is_countered: true },
  ]);
  expect(shownStatus(await rowOf(rep, rejected))).toBe('Rejected');
  const partner = await app.as('partner');
  for (const seen of [await quoteNow(partner, countered), await rowOf(partner, countered)])
    expect(shownStatus(seen)).toBe('Rejected');
  expect(shownStatus(await move(rep, countered, 'revise'))).toBe('Incomplete');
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

test.each([
  // Of a list total of 12,000, 15% is 1,800.
  [
    { discount_pct: '5', adjustment: '-1700' },
    { discount_pct: '5', adjustment: '-1200.00' },
  ],
  [{ discount_pct: '19', adjustment: '-0.40' }, { discount_pct: '15' }],
])('an adjustment is kept as far as the figure allows: %o', async ({ discount_pct, adjustment }, after) => {
  const quote = await pending(discount_pct, undefined, { adjustment });
  await counter(director, quote, '15');
  const { status_id, fields } = await apply(quote);
  expect(status_id).toBe('APPROVED');
  expect({ discount_pct: fields.discount_pct, adjustment: fields.adjustment ?? undefined }).toEqual(after);
});

test('on a global account the figure counts from the negotiated discount', async () => {
  const draft = await addQuote(app, { account_id: DEMO_ACCOUNTS.standin.id, fields: { discount_pct: '25' } });
  await counter(director, await submit(rep, draft), '15');
  // 1 − 0.92 × 0.85 = 21.8%.
  expect(await apply(draft)).toMatchObject({ status_id: 'APPROVED', fields: { discount_pct: '21.8' } });
});

test('it concerns one option of a proposal, and the seller’s overview names it', async () => {
  const first = await addQuote(app, { fields: { discount_pct: '19' } });
  const second = await rep.call(addProposalOption, { ...first, name: 'Two years', contract_length: 24 });
  for (const option of [first, second]) await submit(rep, option);
  await counter(director, second, '15');
  const { waiting } = await rep.call(getOverview, {});
  expect(waiting.items.find(({ id }) => id === second.id)?.next_step).toBe('counter');
  expect((await apply(second)).status_id).toBe('APPROVED');
  expect(await quoteNow(rep, first)).toMatchObject({ status_id: 'PENDING_APPROVAL', fields: { discount_pct: '19' } });
});

test('sending it again changes nothing, and another figure or a rejection from an old page is refused', async () => {
  const seen = await seenTask(director, await pending('19'));
  const send = (answer) => director.call(quoteApproval, { ...seen, ...answer });
  await send({ action: 'counter', up_to_pct: '15' });
  await send({ action: 'counter', up_to_pct: '15.00' });
  await expect(send({ action: 'counter', up_to_pct: '12' })).rejects.toMatchObject({ code: 'STALE' });
  await expect(send({ action: 'reject', reason: 'No.' })).rejects.toMatchObject({ code: 'STALE' });
});

test('a delegate’s counter-offer stands for the approver whom they stood in for', async () => {
  const delegate = await app.as('legal');
  const delegation = await director.call(createDelegation, {
    delegate_id: delegate.user.id,
    starts_on: '2027-01-15',
    ends_on: '2027-01-20',
  });
  onTestFinished(async () => {
    await director.call(endDelegation, delegation);
  });
  const quote = await pending('19');
  await counter(await app.as('legal'), quote, '15');
  expect((await apply(quote)).status_id).toBe('APPROVED');
});

test('in a group that needs every member, it stands for its own member alone', async () => {
  const dealDesk = await app.as('dealdesk');
  await publishRules(dealDesk, ({ groups }) => {
    onTestFinished(() => publishRules(dealDesk, () => ({ groups })));
    return {
      groups: groups.map((group) =>
        group.name === 'Sales director' ? { ...group, quorum: 'all', user_ids: [rvp.user.id] } : group,
      ),
    };
  });
  const quote = await pending('19');
  await counter(director, quote, '15');
  expect((await apply(quote)).status_id).toBe('PENDING_APPROVAL');
  await counter(rvp, quote, '12');
  expect(await apply(quote)).toMatchObject({ status_id: 'APPROVED', revision: 3, fields: { discount_pct: '12' } });
});
