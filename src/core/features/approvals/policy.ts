import * as z from 'zod';
import { idSchema, nameSchema } from '../../foundation/api/schemas.ts';
import { conditionGroupSchema, type Predicate, predicatesOf } from '../../reference/conditions/tree.ts';
import { roleSchema } from '../../reference/identity/roles.ts';

/** The id of a part of the policy. It stays the same across versions. */
const keySchema = z.string().regex(/^[\w-]{1,60}$/, 'Use up to 60 letters, digits and hyphens.');

export const QUORUM_LABELS = { any: 'Any one member', all: 'Every member' } as const;

export const groupSchema = z.object({
  id: keySchema,
  name: nameSchema,
  /** Holders of its roles are members whatever their assignments. */
  is_global: z.boolean(),
  quorum: z.enum(['any', 'all']),
  roles: z.array(roleSchema).max(40),
  user_ids: z.array(idSchema).max(50),
  backup_user_id: idSchema.nullable(),
});
export type Group = z.infer<typeof groupSchema>;

export const ruleSchema = z.object({
  id: keySchema,
  name: nameSchema,
  group_id: keySchema,
  is_active: z.boolean(),
  condition: conditionGroupSchema,
});
export type Rule = z.infer<typeof ruleSchema>;

/** Steps in order, each a list of the ids of groups that decide in parallel. */
const workflowSchema = z.array(z.array(keySchema).max(20)).max(20, 'A workflow has at most 20 steps.');
export type Workflow = z.infer<typeof workflowSchema>;

export const templateSchema = z.object({
  id: keySchema,
  name: nameSchema,
  condition: conditionGroupSchema,
  workflow: workflowSchema,
});
export type Template = z.infer<typeof templateSchema>;

const hoursSchema = z.int().min(1, 'Enter at least one hour.').max(720, 'Enter at most 720 hours.');

export const policySchema = z.object({
  groups: z.array(groupSchema).max(100, 'A policy has at most 100 groups.'),
  rules: z.array(ruleSchema).max(1000, 'A policy has at most 1,000 rules.'),
  /** The standard workflow, for a quote that matches no template. */
  workflow: workflowSchema,
  /** The first whose condition holds is used. */
  templates: z.array(templateSchema).max(50, 'A policy has at most 50 templates.'),
  sku_approvals: z.array(z.object({ sku: z.string().min(1).max(100), group_id: keySchema })).max(2000),
  reminder_hours: hoursSchema,
  escalation_hours: hoursSchema,
});
export type Policy = z.infer<typeof policySchema>;

export const STANDARD_WORKFLOW = 'Standard workflow';

/** The group that is asked when a rule cannot be evaluated. Every policy must have it. */
export const DEAL_DESK: Group = {
  id: 'deal-desk',
  name: 'Deal desk',
  is_global: true,
  quorum: 'any',
  roles: ['DEAL_DESK'],
  user_ids: [],
  backup_user_id: null,
};

export function groupNamed(policy: Policy, id: string): Group | undefined {
  return policy.groups.find((group) => group.id === id);
}

/** The predicates of its templates, and of its rules that are on. */
export function testsOf({ rules, templates }: Policy): Predicate[] {
  return [...rules.filter(({ is_active }) => is_active), ...templates].flatMap(({ condition }) =>
    predicatesOf(condition),
  );
}

/** The ids of its groups' named members and backups. */
export function peopleNamedBy({ groups }: { groups: readonly Group[] }): string[] {
  return groups.flatMap(({ user_ids, backup_user_id }) => (backup_user_id ? [...user_ids, backup_user_id] : user_ids));
}
