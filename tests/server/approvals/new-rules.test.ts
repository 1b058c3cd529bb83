import { beforeEach, expect, test } from 'vitest';
import { LATER_RULE_IDS } from '../../../src/core/features/approvals/new-rules.ts';
import { getHeadroomContext, quoteApproval } from '../../../src/core/features/approvals/operations.ts';
import { discardApprovalDraft, getApprovalPolicy } from '../../../src/core/features/approvals/policy-operations.ts';
import type { Policy } from '../../../src/core/features/approvals/policy.ts';
import { draftRules, publishRules, stepsOf } from '../../support/approvals.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const [rep, dealdesk] = [await app.as('rep'), await app.as('dealdesk')];
const state = () => dealdesk.call(getApprovalPolicy, {});
const asInstalled = await state();
const idsOf = ({ rules }: Policy) => rules.map(({ id }) => id);
const without = (ids: string[]) => (policy: Policy) => ({ rules: policy.rules.filter(({ id }) => !ids.includes(id)) });

async function askedFor(free_months: number) {
  const quote = await addQuote(app, { fields: { contract_length: 60, free_months } });
  return (await stepsOf(dealdesk, await submit(rep, quote))).flat().map((step) => step.split(':')[0]);
}

// As an upgrade leaves it: the published rules lack the later ones, and no admin has met them.
beforeEach(async () => {
  await publishRules(dealdesk, () => ({ ...asInstalled.policy, ...without(LATER_RULE_IDS)(asInstalled.policy) }));
  await app.ctx.db.updateTable('approval_draft').set({ drafted_rule_ids: [], reviewed_rule_ids: [] }).execute();
});

test('a new installation has the rules published, and no draft', () => {
  expect(asInstalled).toMatchObject({ draft: null, new_rules: [] });
  expect(idsOf(asInstalled.policy)).toEqual(expect.arrayContaining(LATER_RULE_IDS));
});

test('an approver is told the free months and the billing', async () => {
  const fields = { contract_length: 60, free_months: 4, billing_frequency: 'QUARTERLY' } as const;
  const { id } = await submit(rep, await addQuote(app, { fields }));
  const { requests } = await dealdesk.call(quoteApproval, { quote_id: id });
  expect(requests[0]!.figures).toMatchObject({ free_months: 4, billing_frequency: 'QUARTERLY' });
});

test('new rules wait in the draft, and deal desk stands in for them until they are published', async () => {
  const { draft, changes, new_rules, problems } = await state();
  expect([draft?.updated_by, changes.length, problems]).toEqual(['Headroom', LATER_RULE_IDS.length, []]);
  expect(new_rules).toContain('Many free months');
  expect([await askedFor(3), await askedFor(4)]).toEqual([[], ['Deal desk']]);
  const headroom = await rep.call(getHeadroomContext, { quote_id: (await addQuote(app)).id });
  expect(idsOf(headroom.policy)).toContain('deal-desk-free-months');

  await publishRules(dealdesk, () => ({}));
  expect(await state()).toMatchObject({ draft: null, new_rules: [] });
  expect([await askedFor(3), await askedFor(4)]).toEqual([[], ['Deal desk', 'Finance']]);
});

test('discarded rules do not come back, and catch nothing', async () => {
  await dealdesk.call(discardApprovalDraft, { version: (await state()).version });
  expect(await state()).toMatchObject({ draft: null, new_rules: [] });
  expect(await askedFor(4)).toEqual([]);
});

test('a rule that is taken out of the draft stays out, and is still stood in for', async () => {
  const { policy } = await draftRules(dealdesk, without(['deal-desk-free-months']));
  expect(idsOf(policy)).not.toContain('deal-desk-free-months');
  expect(await askedFor(4)).toEqual(['Deal desk']);
});

test("they join an admin's own draft, and ask deal desk where their group is gone", async () => {
  await draftRules(dealdesk, (policy) => ({
    ...without(LATER_RULE_IDS)(policy),
    reminder_hours: 5,
    groups: policy.groups.filter(({ id }) => id !== 'finance'),
  }));
  await app.ctx.db.updateTable('approval_draft').set({ drafted_rule_ids: [] }).execute();
  const { policy } = await state();
  expect(policy.reminder_hours).toBe(5);
  expect(policy.rules.find(({ id }) => id === 'finance-free-months')?.group_id).toBe('deal-desk');
});
