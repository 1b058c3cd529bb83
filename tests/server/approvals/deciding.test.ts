import { describe, expect, test } from 'vitest';
import { approvalsGrid } from '../../../src/core/features/approvals/approvals-grid.ts';
import { getHeadroomContext, quoteApproval } from '../../../src/core/features/approvals/operations.ts';
import { sendQuote } from '../../../src/core/features/documents/operations.ts';
import { copyQuote, issueBudgetary, moveQuote } from '../../../src/core/quote/operations.ts';
import { getQuoteHistory } from '../../../src/core/quote/record-operations.ts';
import { createDelegation, endDelegation } from '../../../src/core/reference/identity/delegation-operations.ts';
import { setUserDisabled } from '../../../src/core/reference/identity/user-operations.ts';
import { impersonate } from '../../../src/core/reference/session/operations.ts';
import { myPendingApprovalCount } from '../../../src/core/reference/session/poll-operations.ts';
import {
  approvalOf,
  approve,
  edit,
  move,
  nodeOf,
  quoteNow,
  reject,
  seenTask,
  stepsOf,
} from '../../support/approvals.ts';
import type { Client } from '../../support/client.ts';
import { addQuote, linesOf, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const [rep, director, rvp, dealdesk, dealdesk2, finance, admin] = await Promise.all([
  app.as('rep'),
  app.as('director'),
  app.as('rvp'),
  app.as('dealdesk'),
  app.as('dealdesk2'),
  app.as('finance'),
  app.as('admin'),
]);

type Options = NonNullable<Parameters<typeof addQuote>[1]>;

async function submitted(discount_pct: string, options: Options = {}) {
  return submit(
    await app.as(options.owner ?? 'rep'),
    await addQuote(app, { ...options, fields: { discount_pct, ...options.fields } }),
  );
}

async function mailAbout({ number }: { number: string }) {
  await app.runJobs();
  return app.mail.filter(({ subject }) => subject.includes(number));
}
const mailLog = async (quote: { number: string }) =>
  (await mailAbout(quote)).map(({ to, subject }) => `${subject.split(':')[0]} > ${String(to).split('@')[0]}`).sort();

async function queueOf(approver: Client, { number }: { number: string }, summary?: string) {
  return (await approver.call(approvalsGrid.list, { search: number, summary })).rows.map(
    ({ group_name }) => group_name,
  );
}

describe('a chain of approvers', () => {
  test('is asked step by step, and after the last approval the owner can send the quote', async () => {
    const quote = await submitted('22');
    expect(await stepsOf(rep, quote)).toEqual([['Sales director: pending'], ['RVP: awaited', 'Deal desk: awaited']]);
    await expect(approve(rvp, quote, 'RVP')).rejects.toThrow('not yet the turn of RVP');
    await expect(approve(finance, quote, 'Sales director')).rejects.toThrow('You have not been asked');
    expect([await queueOf(director, quote), await queueOf(rvp, quote), await queueOf(dealdesk, quote, 'ALL')]).toEqual([
      ['Sales director'],
      [],
      ['Sales director'],
    ]);

    await approve(director, quote);
    await approve(dealdesk, quote);
    expect(await stepsOf(rep, quote)).toEqual([['Sales director: approved'], ['RVP: pending', 'Deal desk: approved']]);
    expect(await queueOf(dealdesk2, quote, 'DEAL_DESK')).toEqual([]);
    await approve(rvp, quote);

    expect(await quoteNow(rep, quote)).toMatchObject({ status_id: 'APPROVED', valid_until: '2027-02-14' });
    expect(await mailLog(quote)).toEqual([
      'Approval needed > dealdesk',
      'Approval needed > dealdesk2',
      'Approval needed > director',
      'Approval needed > rvp',
      'Approved > rep',
    ]);
    await rep.call(sendQuote, { id: quote.id, revision: 1, audience: 'CUSTOMER', email: 'buyer@example.org' });
    await app.runJobs();
    expect(app.mail.at(-1)!.to).toContain('buyer@example.org');
  });

  test('ends at a rejection, which needs a reason and tells it to the owner', async () => {
    const quote = await submitted('22');
    await approve(director, quote);
    await expect(reject(rvp, quote, ' ')).rejects.toMatchObject({ fields: { reason: 'Please give a reason.' } });
    await reject(rvp, quote, 'Too deep for <this> size.');
    expect((await quoteNow(rep, quote)).status_id).toBe('REJECTED');
    expect(await stepsOf(rep, quote)).toEqual([['Sales director: approved'], ['RVP: rejected', 'Deal desk: awaited']]);
    expect(await queueOf(dealdesk, quote, 'ALL')).toEqual([]);
    expect((await mailAbout(quote)).at(-1)!.text).toContain('Rene Specimen, for RVP: Too deep for <this> size.');
  });

  test("goes to the directors of the quote's region", async () => {
    expect((await nodeOf(rep, await submitted('15', { region: 'APJ' }), 'Sales director')).seats[0]!.people).toEqual([
      'Dana Example',
      'Devi Mockford',
    ]);
  });

  test('is not moved by a question, which reaches the seller and whose answer reaches the approver', async () => {
    const quote = await submitted('15');
    await expect(
      finance.call(quoteApproval, { action: 'ask', quote_id: quote.id, text: 'Why?' }),
    ).rejects.toMatchObject({ code: 'FORBIDDEN' });
    await director.call(quoteApproval, { action: 'ask', quote_id: quote.id, text: 'Who competes?' });
    const { requests } = await rep.call(quoteApproval, { action: 'answer', quote_id: quote.id, text: 'Nobody.' });
    expect(requests[0]).toMatchObject({
      status: 'pending',
      messages: [{ author: 'Dana Example', text: 'Who competes?' }, { text: 'Nobody.' }],
    });
    expect(await mailLog(quote)).toEqual(['Answer > director', 'Approval needed > director', 'Question > rep']);
  });
});

async function actedBy({ user }: typeof rep) {
  const session = await app.as('admin');
  await session.call(impersonate, { id: user.id });
  return session;
}

test('each question has its own answers, and only whoever asked it is mailed', async () => {
  const quote = await submitted('22');
  const quote_id = quote.id;
  await approve(director, quote);
  await rvp.call(quoteApproval, { action: 'ask', quote_id, text: 'Who competes?' });
  const { requests } = await dealdesk2.call(quoteApproval, { action: 'ask', quote_id, text: 'Why now?' });
  const [first, second] = requests[0]!.messages.map(({ id }) => id);
  const answersMailed = async () => (await mailLog(quote)).filter((line) => line.startsWith('Answer'));

  await rep.call(quoteApproval, { action: 'answer', quote_id, question_id: first, text: 'Nobody.' });
  expect(await answersMailed()).toEqual(['Answer > rvp']);
  // Deal desk answers while its own decision is pending, and without naming a question gets the unanswered one.
  const view = await dealdesk.call(quoteApproval, { action: 'answer', quote_id, text: 'Year end.' });
  expect(view).toMatchObject({ may_answer: true, my_tasks: [{ group_name: 'Deal desk' }] });
  expect(view.requests[0]!.messages.map(({ question_id }) => question_id)).toEqual([null, null, first, second]);
  expect(await answersMailed()).toEqual(['Answer > dealdesk2', 'Answer > rvp']);

  const other = await submitted('15');
  await expect(
    rep.call(quoteApproval, { action: 'answer', quote_id: other.id, question_id: first, text: 'Stray.' }),
  ).rejects.toMatchObject({ code: 'NOT_FOUND' });
});

test('what an admin does as someone else has both names, on the page and in the mail', async () => {
  const own = await submit(await actedBy(rep), await addQuote(app));
  expect((await approvalOf(rep, own)).requests[0]!.submitted_by).toBe('Alex Imaginary, as Robin Sample');

  const [quote, asDirector] = [await submitted('15'), await actedBy(director)];
  await asDirector.call(quoteApproval, { action: 'ask', quote_id: quote.id, text: 'Why?' });
  const [request] = (await reject(asDirector, quote)).requests;
  const both = 'Alex Imaginary, as Dana Example';
  expect([request!.messages[0]!.author, request!.flow[0]![0]!.seats[0]!.decision!.by]).toEqual([both, both]);
  const mail = (await mailAbout(quote)).filter(({ subject }) => /^(Question|Rejected)/.test(subject));
  expect(mail.map(({ text }) => text.includes(both))).toEqual([true, true]);
});

describe('one outcome', () => {
  test('when one approver clicks twice', async () => {
    const quote = await submitted('15');
    const decision = { action: 'approve' as const, ...(await seenTask(director, quote)) };
    await Promise.all([director.call(quoteApproval, decision), director.call(quoteApproval, decision)]);
    const { entries } = await rep.call(getQuoteHistory, { id: quote.id });
    expect(entries.map(({ type }) => type).filter((type) => /decided|quote.approved/.test(type))).toEqual([
      'quote.approved',
      'approval.decided',
    ]);
    expect(await mailLog(quote)).toEqual(['Approval needed > director', 'Approved > rep']);
  });

  test('when two approvers decide differently at once', async () => {
    const quote = await submitted('15', { region: 'APJ' });
    const [seen, director2] = [await seenTask(director, quote), await app.as('director2')];
    const [approval, rejection] = await Promise.allSettled([
      director.call(quoteApproval, { action: 'approve', ...seen }),
      director2.call(quoteApproval, { action: 'reject', ...seen, reason: 'No.' }),
    ]);
    expect([approval.status, rejection.status].sort()).toEqual(['fulfilled', 'rejected']);
    expect((await quoteNow(rep, quote)).status_id).toBe(approval.status === 'fulfilled' ? 'APPROVED' : 'REJECTED');
  });

  test('when the last two of a step approve at once', async () => {
    const quote = await submitted('22');
    await approve(director, quote);
    const decisions = [
      [rvp, await seenTask(rvp, quote)],
      [dealdesk, await seenTask(dealdesk, quote)],
    ] as const;
    await Promise.all(
      decisions.map(([approver, seen]) => approver.call(quoteApproval, { action: 'approve', ...seen })),
    );
    expect((await quoteNow(rep, quote)).status_id).toBe('APPROVED');
  });
});

test('recalling leaves no request behind, and a decision from the page of before is refused', async () => {
  const count = async () => (await director.call(myPendingApprovalCount, {})).pending_approval_count;
  const before = await count();
  const quote = await submitted('15');
  const stale = await seenTask(director, quote);
  expect(await count()).toBe(before + 1);
  await move(rep, quote, 'recall');
  expect([
    await count(),
    await queueOf(dealdesk, quote, 'ALL'),
    (await approvalOf(rep, quote)).requests[0]!.status,
  ]).toEqual([before, [], 'withdrawn']);

  await edit(rep, quote, { type: 'set_fields', fields: { discount_pct: '19' } });
  const { version } = await submit(rep, quote);
  await expect(director.call(quoteApproval, { action: 'approve', ...stale })).rejects.toMatchObject({ code: 'STALE' });
  await expect(director.call(quoteApproval, { action: 'approve', ...stale, version })).rejects.toMatchObject({
    code: 'CONFLICT',
  });
  await reject(director, quote);
  await move(rep, quote, 'revise');
  expect(await count()).toBe(before);
});

describe('no route avoids the approvers', () => {
  const [appliance] = linesOf([{ sku: 'NM-APP-300' }]);
  const supported = [appliance!, { sku: 'SUP-STD', parent_id: appliance!.id }];

  test.each<[string, Options]>([
    ['a price by hand', { lines: [{ sku: 'NM-CLOUD', unit_list_price: '1000' }] }],
    [
      'a price by hand behind a dearer line',
      {
        lines: [
          { sku: 'NM-CLOUD', unit_list_price: '1000' },
          { sku: 'NM-WIFI', unit_list_price: '9000' },
        ],
      },
    ],
    ["a quote's channel rate", { fields: { sales_channel: 'T1', reseller_pct: '40' } }],
    ["a line's channel rate", { fields: { sales_channel: 'T2' }, lines: [{ sku: 'NM-CLOUD', distributor_pct: '30' }] }],
    ['a support rate', { fields: { m_s_percentage: '10' }, lines: supported }],
    ['an adjustment', { fields: { adjustment: '-1300' } }],
  ])('not %s', async (_route, options) => {
    const quote = await addQuote(app, options);
    await expect(rep.call(issueBudgetary, { id: quote.id, version: quote.version })).rejects.toThrow('needs approval');
    await submit(rep, quote);
    expect((await stepsOf(rep, quote))[0]).toEqual(['Sales director: pending']);
  });

  test('not a copy, a later edit or the API', async () => {
    const quote = await submitted('15');
    const raise = () => edit(rep, quote, { type: 'set_fields', fields: { discount_pct: '19' } });
    await expect(raise()).rejects.toMatchObject({ code: 'CONFLICT' });
    await expect(
      rep.call(moveQuote, { id: quote.id, version: quote.version, action: 'approve' as 'accept' }),
    ).rejects.toMatchObject({ code: 'VALIDATION' });
    await expect(approve(rep, quote, 'Sales director')).rejects.toMatchObject({ code: 'FORBIDDEN' });
    await approve(director, quote);
    await expect(raise()).rejects.toMatchObject({ code: 'CONFLICT' });

    expect((await submit(rep, await rep.call(copyQuote, { id: quote.id }))).status_id).toBe('PENDING_APPROVAL');
    await move(rep, quote, 'revise');
    await raise();
    expect((await submit(rep, quote)).status_id).toBe('PENDING_APPROVAL');
  });

  test("not another quote's task", async () => {
    const [small, large] = [await submitted('15'), await submitted('19')];
    const { task_id } = await seenTask(director, small);
    await expect(
      director.call(quoteApproval, { action: 'approve', ...(await seenTask(director, large)), task_id }),
    ).rejects.toMatchObject({ code: 'CONFLICT' });
  });
});

describe('who may decide', () => {
  async function delegating(from: Client, delegate_id: string, work: () => Promise<void>) {
    const delegation = await from.call(createDelegation, {
      delegate_id,
      starts_on: '2027-01-15',
      ends_on: '2027-01-20',
    });
    await work().finally(() => from.call(endDelegation, delegation));
  }

  test('a delegate, on behalf of the person asked', async () => {
    const rep2 = await app.as('rep2');
    await delegating(director, rep2.user.id, async () => {
      const quote = await submitted('15');
      expect([await queueOf(rep2, quote, 'ROLE'), await queueOf(rep2, quote, 'DELEGATED')]).toEqual([
        [],
        ['Sales director'],
      ]);
      await approve(rep2, quote);
      expect((await nodeOf(rep, quote, 'Sales director')).seats[0]!.decision).toMatchObject({
        by: 'Remy Placeholder',
        on_behalf_of: 'Dana Example',
      });
      expect(await mailLog(quote)).toContain('Approval needed > rep2');
    });
  });

  test('not the owner, by delegation', () =>
    delegating(director, rep.user.id, async () => {
      const quote = await submitted('15');
      expect(await approvalOf(rep, quote)).toMatchObject({
        my_tasks: [],
        conflict: expect.stringContaining('You owned, submitted or priced'),
      });
      expect(await queueOf(rep, quote, 'DELEGATED')).toEqual([]);
      await expect(approve(rep, quote, 'Sales director')).rejects.toMatchObject({ code: 'FORBIDDEN' });
    }));

  test('not someone who priced it, directly or while impersonating', async () => {
    const quote = await addQuote(app);
    await edit(dealdesk, quote, { type: 'set_fields', fields: { discount_pct: '21' } });
    await edit(await actedBy(rep), quote, { type: 'set_fields', fields: { discount_pct: '22' } });
    await submit(rep, quote);
    await expect(approve(await actedBy(director), quote, 'Sales director')).rejects.toThrow(
      'You owned, submitted or priced',
    );
    await approve(director, quote);
    await expect(approve(dealdesk, quote, 'Deal desk')).rejects.toThrow('You owned, submitted or priced');
    expect((await nodeOf(rep, quote, 'Deal desk')).seats[0]!.people).toEqual(['Dale Standin']);
  });

  test('nobody twice in one step', () =>
    delegating(dealdesk, rvp.user.id, async () => {
      const quote = await submitted('22');
      await approve(director, quote);
      await approve(rvp, quote, 'RVP');
      await expect(approve(rvp, quote, 'Deal desk')).rejects.toThrow('already decided in this step');
    }));

  test('the backup, when the only member owns the quote', async () => {
    const quote = await submitted('22', { owner: 'rvp' });
    await approve(director, quote);
    expect((await nodeOf(rvp, quote, 'RVP')).seats[0]).toMatchObject({
      people: ['Casey Notional'],
      notes: ['Rene Specimen owned, submitted or priced this quote, so it goes to the backup.'],
    });
  });

  test('whoever deal desk names, when a disabled approver leaves nobody', async () => {
    const services = await app.as('services');
    const quote = await submitted('0', { lines: [{ sku: 'NM-CLOUD', quantity: 90 }, { sku: 'PS-CUSTOM' }] });
    await admin.call(setUserDisabled, { id: services.user.id, is_disabled: true });
    expect(await mailLog(quote)).toContain('Approval stuck > dealdesk');
    expect(await queueOf(dealdesk, quote, 'DEAL_DESK')).toEqual(['Professional services']);
    expect((await nodeOf(rep, quote, 'Professional services')).seats[0]!.notes).toEqual([
      'The group has no active member, so deal desk must reassign it.',
    ]);

    const reassign = async (by: Client, user_id: string) =>
      by.call(quoteApproval, {
        action: 'reassign',
        ...(await seenTask(by, quote, 'Professional services')),
        user_id,
        reason: 'Has left.',
      });
    await expect(reassign(finance, finance.user.id)).rejects.toMatchObject({ code: 'FORBIDDEN' });
    await expect(reassign(dealdesk, rep.user.id)).rejects.toThrow('Robin Sample owned, submitted or priced this quote');
    await expect(reassign(dealdesk, (await app.as('partner')).user.id)).rejects.toThrow('Choose an active colleague');
    const rep2 = await app.as('rep2');
    await reassign(dealdesk, rep2.user.id);
    await approve(rep2, quote);
    expect((await quoteNow(rep2, quote)).status_id).toBe('APPROVED');
  });

  test('not someone whom deal desk picks for its own quote', async () => {
    const quote = await submitted('15', { owner: 'dealdesk' });
    const reassignment = {
      action: 'reassign' as const,
      ...(await seenTask(dealdesk, quote, 'Sales director')),
      user_id: rep.user.id,
      reason: 'Quicker.',
    };
    expect((await approvalOf(dealdesk, quote)).reassignable).toEqual([]);
    await expect(dealdesk.call(quoteApproval, reassignment)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  });
});

test('margin reaches only those who may see it', async () => {
  const quote = await submitted('0', { lines: [{ sku: 'NM-APP-900' }] });
  const { findings } = (await nodeOf(finance, quote, 'Finance')).reasons[0]!;
  expect(findings).toEqual([expect.stringMatching(/^Margin is [\d.]+%, below 60.00%$/)]);
  expect((await nodeOf(rep, quote, 'Finance')).reasons).toEqual([
    { kind: 'rule', title: 'Finance review', findings: [] },
  ]);

  const { fields: _labels, ...context } = await rep.call(getHeadroomContext, { quote_id: quote.id });
  const seen = [
    await approvalOf(rep, quote),
    await rep.call(getQuoteHistory, { id: quote.id }),
    (await mailAbout(quote)).map(({ text }) => text),
    context.policy,
  ];
  expect(JSON.stringify(seen)).not.toMatch(/margin/i);
  expect([context.cost, (await finance.call(getHeadroomContext, { quote_id: quote.id })).cost]).toEqual([
    null,
    expect.any(String),
  ]);
});

test("a partner's user hears the outcome, but not who decided or why", async () => {
  const quote = await submitted('15', { owner: 'partner', fields: { sales_channel: 'T1' } });
  await reject(director, quote, 'They always ask.');
  const history = await (await app.as('partner')).call(getQuoteHistory, { id: quote.id });
  const mail = (await mailAbout(quote)).filter(({ to }) => to.includes('partner@example.com'));
  expect(mail.map(({ subject }) => subject.split(':')[0])).toEqual(['Rejected']);
  expect(JSON.stringify([mail.map(({ text }) => text), history])).not.toMatch(/always ask|Dana/);
});
