import { holds } from '../conditions/holds.ts';
import { type Condition, type ConditionField, type ConditionGroup, isGroup } from '../conditions/tree.ts';
import { DEAL_FIELDS } from '../facts/fact-fields.ts';

const SETTLED_BY_SERVER = ['region', 'sales_channel'] as const;
export type SettledFacts = Record<(typeof SETTLED_BY_SERVER)[number], string | null>;

const SHARED_WITH_RULES = ['billing_frequency', ...SETTLED_BY_SERVER, 'deal_type'];

/** What a promotion's condition can test, for each line. The catalog gives the first two their choices. */
export const PROMOTION_FIELDS: readonly ConditionField[] = [
  { key: 'family', label: 'Product family', type: 'choice' },
  { key: 'sku', label: 'Product', type: 'choice' },
  { key: 'term_months', label: 'Term', type: 'number', unit: 'months' },
  ...DEAL_FIELDS.filter(({ key }) => SHARED_WITH_RULES.includes(key)),
];

function settle(condition: Condition, facts: SettledFacts): Condition | boolean {
  if (!isGroup(condition)) return Object.hasOwn(facts, condition.field) ? holds(condition, facts) : condition;
  const members = condition.conditions.map((member) => settle(member, facts));
  const decisive = condition.match === 'any';
  if (members.includes(decisive)) return decisive;
  const conditions = members.filter((member) => typeof member !== 'boolean');
  return conditions.length > 0 ? { match: condition.match, conditions } : !decisive;
}

/** What is left to test on each line once the region and the channel are known. Null when it can no longer hold. */
export function remainingCondition(condition: ConditionGroup, facts: SettledFacts): ConditionGroup | null {
  const rest = settle(condition, facts);
  if (rest === false) return null;
  return { match: 'all', conditions: rest === true ? [] : [rest] };
}
