import { sql } from 'kysely';
import { afterEach, describe, expect, test } from 'vitest';
import { quoteApproval } from '../../../src/core/features/approvals/operations.ts';
import {
  discardApprovalDraft,
  getApprovalPolicy,
  getBacktest,
  listApprovalVersions,
  publishApprovalPolicy,
  rollBackApprovalPolicy,
  saveApprovalDraft,
  simulateApproval,
  startBacktest,
} from '../../../src/core/features/approvals/policy-operations.ts';
import { DEAL_DESK, type Group, type Policy } from '../../../src/core/features/approvals/policy.ts';
import { getJob } from '../../../src/core/foundation/jobs/operations.ts';
import {
  approvalOf,
  approve,
  draftRules,
  move,
  nodeOf,
  publishRules,
  quoteNow,
  seenTask,
  stepsOf,
  withThreshold,
} from '../../support/approvals.ts';
import type { Client } from '../../support/client.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const [rep, director, rvp, dealdesk, admin] = await Promise.all([
  app.as('rep'),
  app.as('director'),
  app.as('rvp'),
  app.as('dealdesk'),
  app.as('admin'),
]);
const original = (await dealdesk.call(getApprovalPolicy, {})).policy;
afterEach(() => publishRules(dealdesk, () => original));

const submitted = async (discount_pct: string) => submit(rep, await addQuote(app, { fields: { discount_pct } }));
const lowered = (policy: Policy) => withThreshold(policy, 'director-discount', '5');

/** Every quote goes to these groups. */
function only(groups: (Partial<Group> & { id: string })[], workflow: string[][]): Partial<Policy> {
  return {
    groups: [DEAL_DESK, ...groups.map((group) => ({ ...DEAL_DESK, roles: [], name: group.id, ...group }))],
    rules: groups.map(({ id }) => ({
      id,
      name: id,
      group_id: id,
      is_active: true,
      condition: { match: 'all', conditions: [] },
    })),
    workflow,
    templates: [],
    sku_approvals: [],
  };
}

describe('versions', () => {
  test('a draft routes nothing until it is published, and a rollback undoes it', async () => {
    const { version, published_version, changes } = await draftRules(dealdesk, lowered);
    expect(changes).toEqual([
      {
        part: `Rule "Beyond a seller's discount"`,
        before: expect.stringContaining('10.00%'),
        after: expect.stringContaining('5.00%'),
      },
    ]);
    expect((await submitted('8')).status_id).toBe('APPROVED');

    await dealdesk.call(publishApprovalPolicy, { version, note: 'Tighter' });
    expect((await submitted('8')).status_id).toBe('PENDING_APPROVAL');
    await dealdesk.call(rollBackApprovalPolicy, { version: version + 1, to_version: published_version });
    expect((await submitted('8')).status_id).toBe('APPROVED');
    expect((await dealdesk.call(listApprovalVersions, {})).slice(0, 2).map(({ note }) => note)).toEqual([
      `Rolled back to version ${published_version}`,
      'Tighter',
    ]);
  });

  test('a change made on a stale page is refused, and so is publishing a broken draft', async () => {
    const stale = await dealdesk.call(getApprovalPolicy, {});
    const { version, problems } = await draftRules(dealdesk, (policy) => withThreshold(policy, 'cro-discount', 'lots'));
    await expect(admin.call(saveApprovalDraft, stale)).rejects.toMatchObject({ code: 'STALE' });
    expect(problems).toEqual([
      expect.stringContaining('"Exceptional discount": Discount on the whole quote needs a number'),
    ]);
    await expect(dealdesk.call(publishApprovalPolicy, { version, note: 'Oops' })).rejects.toMatchObject({
      code: 'REFUSED',
    });
    await dealdesk.call(discardApprovalDraft, { version });
    expect(await dealdesk.call(getApprovalPolicy, {})).toMatchObject({ draft: null, policy: original });
  });

  test('a rule or an order edited during a request leaves it alone', async () => {
    const quote = await submitted('22');
    await publishRules(dealdesk, () => only([{ id: 'Other', roles: ['CRO'] }], [['Other']]));
    await approve(director, quote);
    expect(await stepsOf(rep, quote)).toEqual([['Sales director: approved'], ['RVP: pending', 'Deal desk: pending']]);
    await approve(rvp, quote);
    await approve(dealdesk, quote);
    expect((await quoteNow(rep, quote)).status_id).toBe('APPROVED');
  });
});

describe('workflows', () => {
  const people = [
    { id: 'A', user_ids: [director.user.id] },
    { id: 'B', user_ids: [rvp.user.id] },
  ];

  test('steps A, A, B, A are asked in that order, and a second click approves no later one', async () => {
    await publishRules(dealdesk, () => only(people, [['A'], ['A'], ['B'], ['A']]));
    const quote = await submitted('0');
    for (const [step, approver] of [director, director, rvp, director].entries()) {
      expect((await stepsOf(rep, quote)).findIndex(([node]) => node!.endsWith('pending'))).toBe(step);
      expect((await approvalOf(approver === rvp ? director : rvp, quote)).my_tasks).toEqual([]);
      const decision = { action: 'approve' as const, ...(await seenTask(approver, quote)) };
      await approver.call(quoteApproval, decision);
      await approver.call(quoteApproval, decision);
    }
    expect((await quoteNow(rep, quote)).status_id).toBe('APPROVED');
  });

  test("a group's first approval does not carry to its second step", async () => {
    await publishRules(dealdesk, () => only(people, [['A'], ['B'], ['A']]));
    const quote = await submitted('0');
    await approve(director, quote);
    await move(rep, quote, 'recall');
    await submit(rep, quote);
    expect(await stepsOf(rep, quote)).toEqual([['A: approved'], ['B: pending'], ['A: awaited']]);
  });

  test('a group that needs every member waits for each', async () => {
    await publishRules(dealdesk, () =>
      only([{ id: 'Board', quorum: 'all', roles: ['CRO'], user_ids: [rvp.user.id, rep.user.id] }], [['Board']]),
    );
    const quote = await submitted('0');
    await approve(rvp, quote);
    expect((await nodeOf(rep, quote, 'Board')).seats.map(({ status, people }) => [status, people])).toEqual([
      ['pending', ['Casey Notional']],
      ['approved', []],
    ]);
    await approve(await app.as('cro'), quote);
    expect((await quoteNow(rep, quote)).status_id).toBe('APPROVED');
  });

  test('a second group of the same person in one step goes to someone else', async () => {
    await publishRules(dealdesk, () =>
      only([people[0]!, { id: 'B', user_ids: [director.user.id], backup_user_id: rvp.user.id }], [['A', 'B']]),
    );
    const quote = await submitted('0');
    await approve(director, quote, 'A');
    expect((await nodeOf(rep, quote, 'B')).seats[0]).toMatchObject({
      people: ['Rene Specimen'],
      notes: ['Dana Example already decided in this step, so it goes to the backup.'],
    });
  });
});

describe('an admin who may not see margin', () => {
  const marginRule = async (reader: Client) =>
    (await reader.call(getApprovalPolicy, {})).policy.rules.find(({ id }) => id === 'low-margin')!;

  test('never reads a threshold, and their edits keep it', async () => {
    const { version } = await draftRules(dealdesk, (policy) => ({
      rules: withThreshold(policy, 'low-margin', '57.25').rules!.map((rule) =>
        rule.id === 'low-margin' ? { ...rule, name: 'Under 57.25' } : rule,
      ),
    }));
    const drafted = await admin.call(getApprovalPolicy, {});
    await dealdesk.call(publishApprovalPolicy, { version, note: 'The floor is now 57.25' });
    const simulation = await admin.call(simulateApproval, { facts: { margin_pct: '1' } });
    expect(drafted.changes).toHaveLength(1);
    expect(simulation).toMatchObject({ flow: [], omits_margin: true });
    expect(JSON.stringify([drafted, simulation, await admin.call(listApprovalVersions, {})])).not.toMatch(
      /57\.25|60\.00/,
    );

    const stored = await marginRule(dealdesk);
    const inAsia = { field: 'region', operator: 'equals' as const, value: 'APJ' };
    await publishRules(admin, ({ rules }) => ({
      rules: rules.map((rule) =>
        rule.id === 'low-margin'
          ? { ...rule, condition: { match: 'all', conditions: [inAsia, rule.condition] } }
          : rule,
      ),
    }));
    expect(await marginRule(dealdesk)).toEqual({
      ...stored,
      condition: { match: 'all', conditions: [inAsia, stored.condition] },
    });
  });

  test('cannot write a test of margin', async () => {
    await expect(draftRules(admin, (policy) => withThreshold(policy, 'low-margin', '70'))).rejects.toMatchObject({
      code: 'FORBIDDEN',
    });
    const { condition } = await marginRule(dealdesk);
    await expect(
      draftRules(dealdesk, () => ({ templates: [{ id: 't', name: 'T', condition, workflow: [] }] })),
    ).rejects.toThrow('cannot test margin');
  });
});

test('the simulator routes a real or a made-up quote under either set of rules', async () => {
  const { id: quote_id } = await addQuote(app, { fields: { discount_pct: '8' } });
  await draftRules(dealdesk, lowered);
  expect((await dealdesk.call(simulateApproval, { quote_id })).flow).toEqual([]);
  const { flow, traces } = await dealdesk.call(simulateApproval, { quote_id, rules: 'draft' });
  expect(flow).toMatchObject([[{ group_name: 'Sales director', seats: [{ people: ['Dana Example'] }] }]]);
  expect(traces[0]!.rows[1]).toEqual({
    depth: 1,
    test: 'Discount on the whole quote is above 5.00%',
    value: '8.00%',
    holds: true,
  });

  const madeUp = await dealdesk.call(simulateApproval, {
    facts: { discount_pct: '12', is_public_sector: true, has_non_standard_clause: true },
  });
  expect([madeUp.workflow_name, madeUp.flow.flat().map(({ group_name }) => group_name)]).toEqual([
    'Public sector: legal first',
    ['Legal', 'Sales director'],
  ]);
  await expect(dealdesk.call(simulateApproval, { facts: { discount_pct: '1,5' } })).rejects.toThrow('needs a number');
});

test('a backtest replays every revision of the period once, across its batches', async () => {
  const quotes = [await submitted('3'), await submitted('8'), await submitted('15')];
  // Each gets 700 earlier revisions, all at one instant.
  await sql`
    insert into quote_revisions select (jsonb_populate_record(original, jsonb_build_object(
      'id', gen_random_uuid(), 'revision', -copy, 'submitted_at', '2026-06-30T23:59:59Z', 'snapshot', '{}'::jsonb))).*
    from quote_revisions original, generate_series(1, 700) copy where quote_id = any(${quotes.map(({ id }) => id)}::uuid[])`.execute(
    app.ctx.db,
  );
  await draftRules(dealdesk, lowered);
  const backtest = await dealdesk.call(startBacktest, { from: '2026-06-01', to: '2026-06-30' });
  expect((await dealdesk.call(getBacktest, backtest)).result).toBeNull();
  await app.runJobs();

  const { result, job_id } = await dealdesk.call(getBacktest, backtest);
  expect(await dealdesk.call(getJob, { id: job_id })).toMatchObject({ status: 'done', progress: 100 });
  expect(result).toMatchObject({
    revision_count: 2100,
    rerouted_count: 700,
    automatic: { published: 1400, draft: 700 },
    load: [{ name: 'Dana Example', published: 700, draft: 1400 }],
  });
  expect(result!.rerouted).toHaveLength(500);
  expect(result!.rerouted[0]).toMatchObject({
    number: quotes[1]!.number,
    published: 'Nobody',
    draft: 'Sales director',
  });
  expect(result!.rules.filter(({ fired }) => fired > 0)).toMatchObject([{ id: 'director-discount', fired: 1400 }]);
  await expect(admin.call(getBacktest, backtest)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect(dealdesk.call(startBacktest, { from: '2026-06-02', to: '2026-06-01' })).rejects.toThrow(
    'cannot end before it starts',
  );
});

test('a database without a policy gets the shipped one, and approves nothing for want of rules', async () => {
  await sql`truncate approval_policies cascade`.execute(app.ctx.db);
  const quote = await submitted('15');
  expect((await approvalOf(rep, quote)).requests[0]).toMatchObject({ status: 'pending', policy_version: 1 });
});
