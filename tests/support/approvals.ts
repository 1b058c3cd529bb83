import { randomUUID } from 'node:crypto';
import { quoteApproval } from '../../src/core/features/approvals/operations.ts';
import {
  getApprovalPolicy,
  publishApprovalPolicy,
  saveApprovalDraft,
} from '../../src/core/features/approvals/policy-operations.ts';
import type { Policy } from '../../src/core/features/approvals/policy.ts';
import { editQuote } from '../../src/core/features/line-editor/operations.ts';
import type { InputOf } from '../../src/core/foundation/api/operation.ts';
import { getQuote, moveQuote } from '../../src/core/quote/operations.ts';
import { mapPredicates, type Predicate } from '../../src/core/reference/conditions/tree.ts';
import type { Client } from './client.ts';

type Identified = { id: string };

export const approvalOf = (reader: Client, { id }: Identified) => reader.call(quoteApproval, { quote_id: id });
export const quoteNow = async (reader: Client, { id }: Identified) => (await reader.call(getQuote, { id })).quote;

/** The latest request's steps, each group as "name: status". */
export async function stepsOf(reader: Client, quote: Identified) {
  const { requests } = await approvalOf(reader, quote);
  return requests[0]!.flow.map((nodes) => nodes.map(({ group_name, status }) => `${group_name}: ${status}`));
}

export async function nodeOf(reader: Client, quote: Identified, groupName: string) {
  return (await approvalOf(reader, quote)).requests[0]!.flow.flat().find(({ group_name }) => group_name === groupName)!;
}

/** What a decision page would send for a group's first seat, whether or not the reader is asked. */
export async function seenTask(reader: Client, quote: Identified, groupName?: string) {
  const { version, my_tasks } = await approvalOf(reader, quote);
  const task_id = groupName ? (await nodeOf(reader, quote, groupName)).seats[0]!.task_id! : my_tasks[0]!.task_id;
  return { quote_id: quote.id, version, task_id };
}

export async function approve(approver: Client, quote: Identified, groupName?: string) {
  return approver.call(quoteApproval, { action: 'approve', ...(await seenTask(approver, quote, groupName)) });
}

export async function reject(approver: Client, quote: Identified, reason = 'Too deep.') {
  return approver.call(quoteApproval, { action: 'reject', ...(await seenTask(approver, quote)), reason });
}

export async function counter(approver: Client, quote: Identified, up_to_pct: string) {
  return approver.call(quoteApproval, { action: 'counter', ...(await seenTask(approver, quote)), up_to_pct });
}

export async function move(seller: Client, quote: Identified, action: InputOf<typeof moveQuote>['action']) {
  return seller.call(moveQuote, { id: quote.id, version: (await quoteNow(seller, quote)).version, action });
}

export async function edit(seller: Client, quote: Identified, ...commands: InputOf<typeof editQuote>['commands']) {
  return seller.call(editQuote, {
    id: quote.id,
    version: (await quoteNow(seller, quote)).version,
    key: randomUUID(),
    commands,
  });
}

export async function draftRules(admin: Client, change: (policy: Policy) => Partial<Policy>) {
  const { version, policy } = await admin.call(getApprovalPolicy, {});
  return admin.call(saveApprovalDraft, { version, policy: { ...policy, ...change(policy) } });
}

export async function publishRules(admin: Client, change: (policy: Policy) => Partial<Policy>) {
  const { version, draft } = await draftRules(admin, change);
  if (draft) await admin.call(publishApprovalPolicy, { version, note: 'For a test' });
}

/** Gives every predicate of a rule that has a figure another one. */
export function withThreshold({ rules }: Policy, ruleId: string, value: string): Partial<Policy> {
  const changed = (test: Predicate) => (test.value ? { ...test, value } : test);
  return {
    rules: rules.map((rule) =>
      rule.id === ruleId ? { ...rule, condition: mapPredicates(rule.condition, changed) } : rule,
    ),
  };
}
