import { countOf, listOf } from '../../foundation/text/words.ts';
import { describeCondition } from '../../reference/conditions/sentence.ts';
import type { ConditionField } from '../../reference/conditions/tree.ts';
import { ROLE_LABELS } from '../../reference/identity/roles.ts';
import { type Group, groupNamed, type Policy, type Rule, type Workflow } from './policy.ts';

/** The names and fields that are needed to describe a policy in words. */
export interface Vocabulary {
  fields: readonly ConditionField[];
  /** Names by user id. */
  people: Record<string, string>;
}

export function groupName(policy: Policy, id: string): string {
  return groupNamed(policy, id)?.name ?? 'A removed group';
}

/** "Net total" becomes "net total", and "SKU list" stays. */
const uncapitalized = (words: string): string => words.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase());

function inMidSentence({ label, statements, ...field }: ConditionField): ConditionField {
  return {
    ...field,
    label: uncapitalized(label),
    statements: statements && { yes: uncapitalized(statements.yes), no: uncapitalized(statements.no) },
  };
}

export function describeRule(policy: Policy, { condition, group_id }: Rule, fields: readonly ConditionField[]): string {
  const words = describeCondition(condition, fields.map(inMidSentence));
  return `${condition.conditions.length === 0 ? words : `When ${words},`} ask ${groupName(policy, group_id)}.`;
}

export function describeGroup(
  { quorum, roles, user_ids, is_global, backup_user_id }: Group,
  people: Vocabulary['people'],
): string {
  const nameOf = (id: string): string => people[id] ?? 'a removed user';
  const holders = roles.map(
    (role) =>
      `${quorum === 'all' ? 'every' : 'any'} ${ROLE_LABELS[role]}${is_global ? '' : ' assigned to the region or account'}`,
  );
  const who = listOf([...user_ids.map(nameOf), ...holders], quorum === 'all' ? 'and' : 'or') || 'nobody';
  return `Decided by ${who}.${backup_user_id ? ` Backup: ${nameOf(backup_user_id)}.` : ''}`;
}

export function describeWorkflow(policy: Policy, workflow: Workflow): string {
  const steps = workflow
    .filter((step) => step.length > 0)
    .map((step) => listOf(step.map((id) => groupName(policy, id))));
  return steps.join(', then ') || 'No steps';
}

export function describeTiming({ reminder_hours, escalation_hours }: Policy): string {
  return `Remind every ${countOf(reminder_hours, 'hour')}, and escalate after ${countOf(escalation_hours, 'hour')}.`;
}

/** A part of the policy whose wording differs between two versions. It is null where it is absent. */
export interface PolicyChange {
  part: string;
  before: string | null;
  after: string | null;
}

/** Each part's name and wording, by a key that lasts across versions. */
export function partsOf(policy: Policy, { fields, people }: Vocabulary): Map<string, [part: string, words: string]> {
  const { groups, rules, templates, sku_approvals, workflow } = policy;
  const parts = new Map<string, [string, string]>();
  for (const group of groups) parts.set(`group ${group.id}`, [`Group "${group.name}"`, describeGroup(group, people)]);
  for (const rule of rules)
    parts.set(`rule ${rule.id}`, [
      `Rule "${rule.name}"`,
      `${rule.is_active ? '' : 'Off. '}${describeRule(policy, rule, fields)}`,
    ]);
  parts.set('workflow', ['Standard workflow', `${describeWorkflow(policy, workflow)}.`]);
  templates.forEach(({ id, name, condition, workflow }, index) => {
    parts.set(`template ${id}`, [
      `Template "${name}"`,
      `Priority ${index + 1}. ${describeCondition(condition, fields)}: ${describeWorkflow(policy, workflow)}.`,
    ]);
  });
  for (const { sku, group_id } of sku_approvals)
    parts.set(`sku ${sku} ${group_id}`, [`Approval of ${sku}`, `Ask ${groupName(policy, group_id)}.`]);
  parts.set('timing', ['Timing', describeTiming(policy)]);
  return parts;
}

export function describeChanges(before: Policy, after: Policy, vocabulary: Vocabulary): PolicyChange[] {
  const [earlier, later] = [partsOf(before, vocabulary), partsOf(after, vocabulary)];
  return [...new Set([...later.keys(), ...earlier.keys()])].flatMap((key) => {
    const [was, is] = [earlier.get(key), later.get(key)];
    if (String(was) === String(is)) return [];
    const renamed = was && is && was[0] !== is[0] ? `, formerly ${was[0].replace(/^\w+ /, '')}` : '';
    return [{ part: `${(is ?? was)?.[0]}${renamed}`, before: was?.[1] ?? null, after: is?.[1] ?? null }];
  });
}
