import * as z from 'zod';
import { nameSchema, userEmailSchema } from '../../foundation/api/schemas.ts';
import { type ConditionGroup, mapPredicates } from '../../reference/conditions/tree.ts';
import { DEAL_DESK, groupSchema, type Policy, policySchema, ruleSchema, templateSchema } from '../approvals/policy.ts';
import { byName } from './compare-parts.ts';

const workflowSchema = z.array(z.array(nameSchema));

/** The approval rules as a file holds them: groups by name, people by address and clauses by title. */
export const portablePolicySchema = z.strictObject({
  /** Whoever exported it may not see margin. Applying it then leaves the target's margin rules as they are. */
  omits_margin_rules: z.literal(true).optional(),
  groups: z.array(
    z.strictObject({
      ...groupSchema.pick({ name: true, is_global: true, quorum: true, roles: true }).shape,
      people: z.array(userEmailSchema),
      backup: userEmailSchema.nullable(),
      /** Marks the group that takes any quote whose rules cannot be tested, whatever it is called. */
      is_deal_desk: z.literal(true).optional(),
    }),
  ),
  rules: z.array(z.strictObject({ ...ruleSchema.omit({ id: true, group_id: true }).shape, group: nameSchema })),
  workflow: workflowSchema,
  templates: z.array(z.strictObject({ ...templateSchema.omit({ id: true }).shape, workflow: workflowSchema })),
  sku_approvals: z.array(z.strictObject({ sku: z.string(), group: nameSchema })),
  ...policySchema.pick({ reminder_hours: true, escalation_hours: true }).shape,
});
export type PortablePolicy = z.infer<typeof portablePolicySchema>;

/** Functions that turn an installation's ids into the names that a file uses, or the other way round. */
export interface Renaming {
  person: (key: string) => string;
  clause: (key: string) => string;
}

function renamingClauses(condition: ConditionGroup, { clause }: Renaming): ConditionGroup {
  return mapPredicates(condition, (test) => {
    if (test.field !== 'clauses' || test.value == null) return test;
    return { ...test, value: Array.isArray(test.value) ? test.value.map(clause) : clause(String(test.value)) };
  });
}

export function toPortable(policy: Policy, names: Renaming): PortablePolicy {
  const nameOf = (id: string): string => policy.groups.find((group) => group.id === id)?.name ?? id;
  const stepsOf = (workflow: string[][]): string[][] => workflow.map((step) => step.map(nameOf));
  return {
    ...{ reminder_hours: policy.reminder_hours, escalation_hours: policy.escalation_hours },
    groups: policy.groups.map(({ id, user_ids, backup_user_id, ...group }) => ({
      ...group,
      people: user_ids.map(names.person),
      backup: backup_user_id && names.person(backup_user_id),
      is_deal_desk: id === DEAL_DESK.id || undefined,
    })),
    rules: policy.rules.map(({ name, is_active, group_id, condition }) => ({
      ...{ name, is_active, group: nameOf(group_id) },
      condition: renamingClauses(condition, names),
    })),
    workflow: stepsOf(policy.workflow),
    templates: policy.templates.map(({ name, condition, workflow }) => ({
      name,
      condition: renamingClauses(condition, names),
      workflow: stepsOf(workflow),
    })),
    sku_approvals: policy.sku_approvals.map(({ sku, group_id }) => ({ sku, group: nameOf(group_id) })),
  };
}

/** A part keeps the id of the part with the same name in the present policy, so that earlier approvals still stand. */
export function fromPortable(portable: PortablePolicy, present: Policy, ids: Renaming, newId: () => string): Policy {
  function withIds<Item extends { name: string }>(
    items: Item[],
    had: { id: string; name: string }[],
  ): (Item & { id: string })[] {
    const namesakes = byName(had, ({ name }) => name);
    return Array.from(
      byName(items, ({ name }) => name),
      ([name, item]) => ({ ...item, id: namesakes.get(name)?.id ?? newId() }),
    );
  }
  const groups = withIds(
    portable.groups,
    present.groups.filter(({ id }) => id !== DEAL_DESK.id),
  ).map(({ id, people, backup, is_deal_desk, ...group }) => ({
    ...group,
    id: is_deal_desk ? DEAL_DESK.id : id,
    user_ids: people.map(ids.person),
    backup_user_id: backup && ids.person(backup),
  }));
  const idOf = (name: string): string => groups.find((group) => group.name === name)?.id ?? name;
  const stepsOf = (workflow: string[][]): string[][] => workflow.map((step) => step.map(idOf));
  return {
    ...{ reminder_hours: portable.reminder_hours, escalation_hours: portable.escalation_hours },
    groups,
    rules: withIds(portable.rules, present.rules).map(({ group, condition, ...rule }) => ({
      ...rule,
      group_id: idOf(group),
      condition: renamingClauses(condition, ids),
    })),
    workflow: stepsOf(portable.workflow),
    templates: withIds(portable.templates, present.templates).map(({ condition, workflow, ...template }) => ({
      ...template,
      condition: renamingClauses(condition, ids),
      workflow: stepsOf(workflow),
    })),
    sku_approvals: portable.sku_approvals.map(({ sku, group }) => ({ sku, group_id: idOf(group) })),
  };
}
