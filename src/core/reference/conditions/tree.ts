import * as z from 'zod';
import { keysOf, optionSchema } from '../../foundation/api/schemas.ts';

export const OPERATOR_LABELS = {
  equals: 'is',
  not_equals: 'is not',
  greater_than: 'is above',
  at_least: 'is at least',
  less_than: 'is below',
  at_most: 'is at most',
  one_of: 'is one of',
  none_of: 'is none of',
  includes: 'includes',
  excludes: 'does not include',
  is_unknown: 'is unknown',
  is_known: 'is known',
} as const;
export type Operator = keyof typeof OPERATOR_LABELS;

/** Percentages and money are decimal strings. Null is "unknown". */
export const factSchema = z.union([z.string().max(4000), z.number(), z.boolean(), z.array(z.string()), z.null()]);
export type Fact = z.infer<typeof factSchema>;
export type Facts = Record<string, Fact>;

const predicateSchema = z.object({
  field: z.string().max(100),
  operator: keysOf(OPERATOR_LABELS),
  value: factSchema.optional(),
});
export type Predicate = z.infer<typeof predicateSchema>;

/** An empty `all` group always holds; an empty `any` group never does. */
export interface ConditionGroup {
  match: 'all' | 'any';
  conditions: Condition[];
}
export type Condition = Predicate | ConditionGroup;

export const MAX_LEVELS = 5;

function groupSchema(levels: number): z.ZodType<ConditionGroup, ConditionGroup> {
  const member = levels > 1 ? z.union([predicateSchema, groupSchema(levels - 1)]) : predicateSchema;
  return z.object({
    match: z.enum(['all', 'any']),
    conditions: z.array(member).max(100, 'Use at most 100 conditions in a group.'),
  });
}
export const conditionGroupSchema = groupSchema(MAX_LEVELS);

/** An entry of a field registry: something that a predicate can test. */
export const conditionFieldSchema = z.object({
  key: z.string(),
  label: z.string(),
  type: z.enum(['percent', 'money', 'number', 'date', 'text', 'choice', 'boolean', 'list']),
  options: z.array(optionSchema).optional(),
  /** Follows a figure: "days", "USD". */
  unit: z.string().optional(),
  /** For a yes-or-no field, how each answer reads as a statement. */
  statements: z.object({ yes: z.string(), no: z.string() }).optional(),
  /** The reader may not see this field's figures. Its predicates can be kept or removed, but not read or written. */
  is_hidden: z.boolean().optional(),
});
export type ConditionField = z.infer<typeof conditionFieldSchema>;

export function isGroup(condition: Condition): condition is ConditionGroup {
  return 'conditions' in condition;
}

/** In reading order. */
export function predicatesOf(condition: Condition): Predicate[] {
  const found: Predicate[] = [];
  function visit(member: Condition): void {
    if (isGroup(member)) member.conditions.forEach(visit);
    else found.push(member);
  }
  visit(condition);
  return found;
}

export function mapPredicates(group: ConditionGroup, change: (predicate: Predicate) => Condition): ConditionGroup {
  const conditions = group.conditions.map((member) =>
    isGroup(member) ? mapPredicates(member, change) : change(member),
  );
  return { match: group.match, conditions };
}
