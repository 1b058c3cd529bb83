import { beforeEach, describe, expect, test } from 'vitest';
import { getHeadroomContext } from '../../../src/core/features/approvals/operations.ts';
import { writeQuoteClause } from '../../../src/core/features/clauses/operations.ts';
import { getQuoteHistory } from '../../../src/core/quote/record-operations.ts';
import type { FieldValues } from '../../../src/core/reference/quote-fields/fields.ts';
import { approvalOf, approve, edit, move, nodeOf, quoteNow, reject, stepsOf } from '../../support/approvals.ts';
import { addQuote, linesOf, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';
import { TEST_START } from '../../support/test-start.ts';

const app = await startTestApp();
beforeEach(() => app.setTime(TEST_START));

const [cloud, wifi] = linesOf([
  { sku: 'NM-CLOUD', quantity: 10 },
  { sku: 'NM-WIFI', quantity: 10 },
]);

async function submitted(fields: FieldValues) {
  return submit(
    await app.as('rep'),
    await addQuote(app, { lines: [cloud!, wifi!], fields: { contract_length: 24, ...fields } }),
  );
}

async function approvedByDirector(fields: FieldValues = {}) {
  const quote = await submitted({ discount_pct: '15', ...fields });
  await approve(await app.as('director'), quote);
  return quote;
}

// It comes first, since running the jobs would also print the PDF of every quote that another test has had approved.
test('a slow approver is reminded, then joined by the backup, and nothing approves by itself', async () => {
  const quote = await submitted({ discount_pct: '15' });
  async function mailAfter(hours: number) {
    const seen = app.mail.length;
    app.advance({ hours });
    await app.runJobs();
    return app.mail
      .slice(seen)
      .filter(({ subject }) => subject.includes(quote.number))
      .map(({ to, subject }) => `${subject.split(':')[0]} > ${String(to)}`)
      .sort();
  }
  expect(await mailAfter(23)).toEqual(['Approval needed > director@example.com']);
  expect(await mailAfter(1)).toEqual(['Reminder > director@example.com']);
  expect(await mailAfter(1)).toEqual([]);
  expect(await mailAfter(47)).toEqual(['Escalated to you > rvp@example.com', 'Reminder > director@example.com']);
  expect(await nodeOf(await app.as('rep'), quote, 'Sales director')).toMatchObject({
    status: 'pending',
    seats: [
      {
        people: ['Dana Example', 'Rene Specimen'],
        notes: ['No decision came within 72 hours, so the backup is asked too.'],
      },
    ],
  });

  await approve(await app.as('rvp'), quote);
  expect(await mailAfter(100)).toEqual(['Approved > rep@example.com']);
});

type Command = Parameters<typeof edit>[2];
const setting = (fields: FieldValues): Command => ({ type: 'set_fields', fields });

async function resubmit(quote: { id: string }, ...commands: Command[]) {
  const rep = await app.as('rep');
  await move(rep, quote, (await quoteNow(rep, quote)).status_id === 'PENDING_APPROVAL' ? 'recall' : 'revise');
  if (commands.length > 0) await edit(rep, quote, ...commands);
  return submit(rep, quote);
}

const directorsNotes = async (quote: { id: string }) =>
  (await nodeOf(await app.as('rep'), quote, 'Sales director')).seats[0]!.notes;

describe('after a revision', () => {
  test('an approval stands for a better deal, keeps its expiry, and the history says so', async () => {
    const quote = await approvedByDirector();
    app.advance({ days: 10 });
    expect(await resubmit(quote, setting({ discount_pct: '12', contract_start_date: '2027-03-01' }))).toMatchObject({
      status_id: 'APPROVED',
      valid_until: '2027-02-14',
    });
    const { entries } = await (await app.as('rep')).call(getQuoteHistory, { id: quote.id });
    expect(entries.map(({ summary }) => summary)).toContain(
      'The approval of revision 1 by Sales director stands until 14-Feb-2027, because nothing that it was given for has got worse',
    );
    expect((await nodeOf(await app.as('rep'), quote, 'Sales director')).seats).toMatchObject([
      {
        decision: { carried_from: 1 },
        notes: [expect.stringMatching(/^Dana Example's approval of revision 1 stood,/)],
      },
    ]);
    // It is still measured against what the director saw.
    expect((await resubmit(quote, setting({ discount_pct: '14' }))).status_id).toBe('APPROVED');
  });

  test.each<[string, Command]>([
    ['"Discount on the whole quote" went from 15.00% to 15.01%', setting({ discount_pct: '15.01' })],
    ['the quote now has NM-API', { type: 'add_lines', lines: linesOf([{ sku: 'NM-API', discount_pct: '0' }]) }],
    ['the term was cut', setting({ contract_length: 23 })],
    ['the quantity or term of NM-CLOUD was cut', { type: 'update_lines', lines: [{ id: cloud!.id, quantity: 9 }] }],
    ['the quantity or term of NM-WIFI was cut', { type: 'remove_lines', ids: [wifi!.id] }],
    [
      'the quantity or term of NM-WIFI was cut',
      { type: 'update_lines', lines: [{ id: wifi!.id, end_date: '2028-12-31' }] },
    ],
    ['more money is given away', { type: 'update_lines', lines: [{ id: cloud!.id, quantity: 11 }] }],
    ['the currency changed', setting({ currency_code: 'EUR' })],
  ])('it lapses when %s', async (cause, command) => {
    const quote = await approvedByDirector();
    expect((await resubmit(quote, command)).status_id).toBe('PENDING_APPROVAL');
    expect(await directorsNotes(quote)).toEqual([
      `The approval of revision 1 by Sales director no longer stands, because ${cause}.`,
    ]);
  });

  test('one approved day of a service does not approve 500', async () => {
    const [rep, services] = [await app.as('rep'), await app.as('services')];
    const lines = linesOf([{ sku: 'PS-CUSTOM' }]);
    const quote = await submit(rep, await addQuote(app, { lines }));
    await approve(services, quote);
    const revised = await resubmit(quote, { type: 'update_lines', lines: [{ id: lines[0]!.id, quantity: 500 }] });
    expect(revised.status_id).toBe('PENDING_APPROVAL');
    expect(JSON.stringify(await approvalOf(rep, quote))).toContain('because the net grew by more than 10%');
  });

  test('it lapses when the channel changes, or it has expired', async () => {
    const [throughPartner, old] = [await approvedByDirector({ sales_channel: 'T1' }), await approvedByDirector()];
    await resubmit(throughPartner, setting({ sales_channel: 'DIRECT' }));
    expect(await directorsNotes(throughPartner)).toEqual([expect.stringContaining('the sales channel changed')]);
    app.advance({ days: 31 });
    await resubmit(old);
    expect(await directorsNotes(old)).toEqual([expect.stringContaining('it has expired')]);
  });

  test('only the groups whose own concern has changed are asked again, and headroom says which', async () => {
    const rep = await app.as('rep');
    const quote = await approvedByDirector();
    async function addClause(title: string) {
      const { version } = await move(rep, quote, 'revise');
      await rep.call(writeQuoteClause, { id: quote.id, version, title, wording: 'As agreed.' });
      expect((await rep.call(getHeadroomContext, { quote_id: quote.id })).standing).toEqual({ 'sales-director': 1 });
      await submit(rep, quote);
      expect(await stepsOf(rep, quote)).toEqual([['Sales director: approved'], ['Legal: pending']]);
      await approve(await app.as('legal'), quote);
    }
    await addClause('Early exit');
    await addClause('Price hold');
    expect((await resubmit(quote)).status_id).toBe('APPROVED');
  });

  test('a rejection never carries, and ends what its group had approved before', async () => {
    const rep = await app.as('rep');
    const quote = await approvedByDirector({ discount_pct: '25' });
    await reject(await app.as('rvp'), quote);
    await resubmit(quote);
    expect(await stepsOf(rep, quote)).toEqual([['Sales director: approved'], ['RVP: pending', 'Deal desk: pending']]);

    await resubmit(quote, setting({ discount_pct: '30' }));
    await reject(await app.as('director'), quote);
    await resubmit(quote, setting({ discount_pct: '15' }));
    expect(await directorsNotes(quote)).toEqual([
      expect.stringContaining('the same group has since rejected the quote'),
    ]);
  });

  test('one that expires while others decide is asked for again', async () => {
    const quote = await approvedByDirector();
    await resubmit(quote, setting({ payment_term_days: 90 }));
    app.advance({ days: 31 });
    await approve(await app.as('finance'), quote);
    expect(await stepsOf(await app.as('rep'), quote)).toEqual([['Sales director: pending'], ['Finance: approved']]);
  });
});
