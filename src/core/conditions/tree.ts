import * as z from 'zod';
import { keysOf, optionSchema } from '../api/schemas.ts';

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

/** Percentages and money are decimal strings. Null is "unknown". */
export const factSchema = z.union([z.string().max(4000), z.number(), z.boolean(), z.array(z.string()), z.null()]);
export type Fact = z.infer<typeof factSchema>;
export type Facts = Record<string, Fact>;

export const predicateSchema = z.object({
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

export const conditionGroupSchema: z.ZodType<ConditionGroup, ConditionGroup> = z.object({
  match: z.enum(['all', 'any']),
  conditions: z.array(z.union([predicateSchema, z.lazy(() => conditionGroupSchema)])).max(100),
});

/** An entry of a field registry: something that a predicate can test. */
export const conditionFieldSchema = z.object({
  key: z.string(),
  label: z.string(),
  type: z.enum(['percent', 'money', 'number', 'date', 'text', 'choice', 'boolean', 'list']),
  options: z.array(optionSchema).optional(),
});
export type ConditionField = z.infer<typeof conditionFieldSchema>;
