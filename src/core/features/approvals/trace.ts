import * as z from 'zod';
import { holds, thoroughTester } from '../../reference/conditions/holds.ts';
import { describeCondition, describeFact, fieldNamed } from '../../reference/conditions/sentence.ts';
import { type Condition, type ConditionField, type Facts, isGroup } from '../../reference/conditions/tree.ts';
import { groupName } from './describe-policy.ts';
import type { Policy } from './policy.ts';

/** Null where it cannot be tested. */
const outcomeSchema = z.boolean().nullable();

/** A rule or a template, with each of its groups and predicates as a row. */
export const traceSchema = z.object({
  id: z.string(),
  name: z.string(),
  effect: z.string(),
  holds: outcomeSchema,
  rows: z.array(z.object({ depth: z.int(), test: z.string(), value: z.string().nullable(), holds: outcomeSchema })),
});
export type Trace = z.infer<typeof traceSchema>;

function outcomeOf(test: () => boolean): boolean | null {
  try {
    return test();
  } catch {
    return null;
  }
}

function rowsOf(condition: Condition, facts: Facts, fields: readonly ConditionField[], depth: number): Trace['rows'] {
  const row = { depth, holds: outcomeOf(() => holds(condition, facts)) };
  if (!isGroup(condition)) {
    return [
      {
        ...row,
        test: describeCondition(condition, fields),
        value: describeFact(facts[condition.field], fieldNamed(fields, condition.field)),
      },
    ];
  }
  const [only, ...others] = condition.conditions;
  if (only && others.length === 0) return rowsOf(only, facts, fields, depth);
  const test = only ? `${condition.match === 'all' ? 'All' : 'Any'} of these` : describeCondition(condition, fields);
  return [
    { ...row, test, value: null },
    ...condition.conditions.flatMap((member) => rowsOf(member, facts, fields, depth + 1)),
  ];
}

export function traceOf(policy: Policy, facts: Facts, fields: readonly ConditionField[]): Trace[] {
  const parts = [
    ...policy.rules
      .filter(({ is_active }) => is_active)
      .map((rule) => ({ ...rule, effect: `Asks ${groupName(policy, rule.group_id)}` })),
    ...policy.templates.map((template) => ({ ...template, effect: 'Chooses the workflow' })),
  ];
  const fires = thoroughTester(facts);
  return parts.map(({ id, name, effect, condition }) => ({
    id,
    name,
    effect,
    holds: outcomeOf(() => fires(condition)),
    rows: rowsOf(condition, facts, fields, 0),
  }));
}
