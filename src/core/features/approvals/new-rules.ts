import { DEAL_DESK, groupNamed, type Policy, type Rule } from './policy.ts';
import { LATER_RULES } from './shipped-policy.ts';

// An upgrade never edits a company's published rules. The rules that it ships wait in the draft for an admin.

export const LATER_RULE_IDS = LATER_RULES.map(({ id }) => id);

const lacks = (policy: Policy, rule: Rule): boolean => policy.rules.every(({ id }) => id !== rule.id);

/** The shipped rules that the published policy lacks, other than those with the given ids. */
export function newRules(published: Policy, exceptIds: readonly string[]): Rule[] {
  return LATER_RULES.filter((rule) => !exceptIds.includes(rule.id) && lacks(published, rule));
}

/** A rule whose group the company has removed asks deal desk instead. */
export function withRules(policy: Policy, rules: readonly Rule[]): Policy {
  const added = rules
    .filter((rule) => lacks(policy, rule))
    .map((rule) => (groupNamed(policy, rule.group_id) ? rule : { ...rule, group_id: DEAL_DESK.id }));
  return { ...policy, rules: [...policy.rules, ...added] };
}

/** The published policy, with deal desk asked about any quote that a rule awaiting review would have caught. */
export function withSafeguards(published: Policy, unreviewed: readonly Rule[]): Policy {
  const conditionOf = (rule: Rule): string => JSON.stringify(rule.condition);
  const safeguards = unreviewed
    .filter((rule, index) => unreviewed.findIndex((other) => conditionOf(other) === conditionOf(rule)) === index)
    .map((rule) => ({ ...rule, name: `${rule.name} (a new rule, not yet published)`, group_id: DEAL_DESK.id }));
  return withRules(published, safeguards);
}
