import type { Policy, Workflow } from './policy.ts';

/** Replaces the part that has its id, or adds it at the end. */
export function withPart<Part extends { id: string }>(parts: readonly Part[], part: Part): Part[] {
  return parts.some(({ id }) => id === part.id)
    ? parts.map((other) => (other.id === part.id ? part : other))
    : [...parts, part];
}

export function withoutPart<Part extends { id: string }>(parts: readonly Part[], id: string): Part[] {
  return parts.filter((part) => part.id !== id);
}

export function moved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1));
}

export function withoutEmptySteps(workflow: Workflow): Workflow {
  return workflow.filter((step) => step.length > 0);
}

/** Removes a group, together with its rules, its SKUs and its places in every workflow. */
export function withoutGroup(policy: Policy, groupId: string): Policy {
  const prune = (workflow: Workflow): Workflow =>
    withoutEmptySteps(workflow.map((step) => step.filter((id) => id !== groupId)));
  return {
    ...policy,
    groups: withoutPart(policy.groups, groupId),
    rules: policy.rules.filter(({ group_id }) => group_id !== groupId),
    sku_approvals: policy.sku_approvals.filter(({ group_id }) => group_id !== groupId),
    workflow: prune(policy.workflow),
    templates: policy.templates.map((template) => ({ ...template, workflow: prune(template.workflow) })),
  };
}
