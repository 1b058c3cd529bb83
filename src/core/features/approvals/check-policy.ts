import { listOf } from '../../foundation/text/words.ts';
import { conditionProblems } from '../../reference/conditions/check.ts';
import { fieldNamed } from '../../reference/conditions/sentence.ts';
import { type Condition, type ConditionField, isGroup } from '../../reference/conditions/tree.ts';
import { REGIONS } from '../../reference/identity/roles.ts';
import { testsMargin } from './margin-rules.ts';
import { type Colleague, membersOf } from './members.ts';
import {
  DEAL_DESK,
  type Group,
  groupNamed,
  type Policy,
  type Rule,
  STANDARD_WORKFLOW,
  type Workflow,
} from './policy.ts';

export interface PolicyCheck {
  /** Each stops the policy from being published. */
  problems: string[];
  warnings: string[];
}

const repeated = (values: string[]): string[] => [
  ...new Set(values.filter((value, index) => values.indexOf(value) !== index)),
];

/** A margin rule's name may quote its threshold. */
const subjectOf = (rule: Rule): string => (testsMargin(rule) ? 'A margin rule' : `The rule "${rule.name}"`);

function hasEmptyGroup(condition: Condition): boolean {
  return isGroup(condition) && (condition.conditions.length === 0 || condition.conditions.some(hasEmptyGroup));
}

function workflowsOf({ workflow, templates }: Policy): { name: string; workflow: Workflow }[] {
  return [{ name: STANDARD_WORKFLOW, workflow }, ...templates];
}

function* problemsOf(policy: Policy, fields: readonly ConditionField[]): Generator<string> {
  const { groups, rules, templates, sku_approvals } = policy;
  for (const parts of [groups, rules, templates]) {
    for (const id of repeated(parts.map((part) => part.id))) yield `The id "${id}" is used twice.`;
  }
  for (const name of repeated(groups.map((group) => group.name))) yield `Two groups are named "${name}".`;
  if (!groupNamed(policy, DEAL_DESK.id))
    yield 'The deal desk group cannot be removed: it takes any quote whose rules cannot be tested.';
  for (const { name, roles, user_ids } of groups)
    if (roles.length + user_ids.length === 0) yield `The group "${name}" has no role and no person.`;
  for (const rule of rules) {
    if (!groupNamed(policy, rule.group_id)) yield `${subjectOf(rule)} adds a group that does not exist.`;
    if (rule.is_active)
      for (const problem of conditionProblems(rule.condition, fields)) yield `${subjectOf(rule)}: ${problem}`;
  }
  for (const template of templates) {
    for (const problem of conditionProblems(template.condition, fields))
      yield `The template "${template.name}": ${problem}`;
  }
  for (const { name, workflow } of workflowsOf(policy)) {
    if (workflow.flat().some((id) => !groupNamed(policy, id))) yield `"${name}" has a group that does not exist.`;
    if (workflow.some((step) => repeated(step).length > 0)) yield `"${name}" has a group twice in one step.`;
  }
  const catalog = new Set(fieldNamed(fields, 'skus')?.options?.map(({ value }) => value));
  for (const { sku, group_id } of sku_approvals) {
    if (!catalog.has(sku)) yield `Approval by SKU lists ${sku}, which is not in the catalog.`;
    if (!groupNamed(policy, group_id)) yield `Approval by SKU gives ${sku} to a group that does not exist.`;
  }
}

function coverageWarning(group: Group, colleagues: readonly Colleague[]): string | undefined {
  const uncovered = REGIONS.filter((region) => membersOf(group, { region, account_id: null }, colleagues).length === 0);
  if (uncovered.length === 0) return undefined;
  const where = uncovered.length === REGIONS.length ? '' : ` for ${listOf(uncovered, 'or')}`;
  const hasBackup = colleagues.some(({ id }) => id === group.backup_user_id);
  return `"${group.name}" has no active member${where}, so such requests go to ${hasBackup ? 'its backup' : 'deal desk to reassign'}.`;
}

function* warningsOf(policy: Policy, colleagues: readonly Colleague[]): Generator<string> {
  const active = policy.rules.filter(({ is_active }) => is_active);
  if (active.length === 0) yield 'No rule is on, so any discount is approved automatically.';
  for (const rule of active)
    if (hasEmptyGroup(rule.condition)) yield `${subjectOf(rule)} has a group without conditions.`;
  for (const group of policy.groups) {
    const isAddedByRule = active.some(({ group_id }) => group_id === group.id);
    if (!isAddedByRule && !policy.sku_approvals.some(({ group_id }) => group_id === group.id)) continue;
    const warning = coverageWarning(group, colleagues);
    if (warning) yield warning;
    const lacking = workflowsOf(policy).filter(({ workflow }) => isAddedByRule && !workflow.flat().includes(group.id));
    if (lacking.length > 0)
      yield `"${group.name}" has no step in ${listOf(
        lacking.map(({ name }) => `"${name}"`),
        'or',
      )}, so it is asked last there.`;
  }
}

export function checkPolicy(
  policy: Policy,
  fields: readonly ConditionField[],
  colleagues: readonly Colleague[],
): PolicyCheck {
  return { problems: [...new Set(problemsOf(policy, fields))], warnings: [...new Set(warningsOf(policy, colleagues))] };
}
