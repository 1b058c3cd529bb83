import { messageOf } from '../../foundation/api/errors.ts';
import { groupBy } from '../../foundation/collections/group-by.ts';
import { listOf } from '../../foundation/text/words.ts';
import { holds, thoroughTester } from '../../reference/conditions/holds.ts';
import type { ConditionField, Facts } from '../../reference/conditions/tree.ts';
import {
  DEAL_DESK,
  type Group,
  groupNamed,
  type Policy,
  type Rule,
  STANDARD_WORKFLOW,
  type Workflow,
} from './policy.ts';
import { brokenReason, type Reason, ruleReason, skuReason } from './reasons.ts';

/** A group that must decide in a step. */
export interface Stop {
  group: Group;
  reasons: Reason[];
}

/** Who must approve a quote, in what order and why. Without steps, nobody must. */
export interface Plan {
  workflow_name: string;
  steps: Stop[][];
  fired_rule_ids: string[];
}

type ReasonsByGroup = Map<string, Reason[]>;

function add(reasons: ReasonsByGroup, groupId: string, reason: Reason): void {
  const known = reasons.get(groupId);
  if (known) known.push(reason);
  else reasons.set(groupId, [reason]);
}

/** Caches the set for each list of SKUs, because the headroom routes the same long list at many discounts. */
const skuSets = new WeakMap<string[], Set<string>>();

function skusIn({ skus }: Facts): Set<string> {
  if (!Array.isArray(skus)) return new Set();
  const set = skuSets.get(skus) ?? new Set(skus);
  skuSets.set(skus, set);
  return set;
}

function skuReasons(policy: Policy, facts: Facts, reasons: ReasonsByGroup): ReasonsByGroup {
  const skus = skusIn(facts);
  const listed = groupBy(
    policy.sku_approvals.filter(({ sku }) => skus.has(sku)),
    ({ group_id }) => group_id,
  );
  const found: ReasonsByGroup = new Map();
  for (const [groupId, entries] of listed) {
    const reason = skuReason(entries.map(({ sku }) => sku));
    if (groupNamed(policy, groupId)) add(found, groupId, reason);
    else add(reasons, DEAL_DESK.id, reason);
  }
  return found;
}

function arrange(policy: Policy, workflow: Workflow, byRule: ReasonsByGroup, bySku: ReasonsByGroup): Stop[][] {
  // A group that the workflow has no place for is asked last, never skipped.
  const unplaced = [...byRule.keys()].filter((id) => !workflow.some((step) => step.includes(id)));
  return [...workflow, unplaced]
    .map((step, index) =>
      [...new Set(index === 0 ? [...step, ...bySku.keys()] : step)].flatMap((id) => {
        const reasons = [...((step.includes(id) && byRule.get(id)) || []), ...((index === 0 && bySku.get(id)) || [])];
        return reasons.length > 0 ? [{ group: groupNamed(policy, id) ?? DEAL_DESK, reasons }] : [];
      }),
    )
    .filter((stops) => stops.length > 0);
}

/**
 * Decides who must approve. The editor, the submission, the simulator and the backtest all use this. `fields` is needed
 * only to word the reasons.
 */
export function route(policy: Policy, facts: Facts, fields?: readonly ConditionField[]): Plan {
  const reasons: ReasonsByGroup = new Map();
  const fires = thoroughTester(facts);
  function passes(part: Pick<Rule, 'name' | 'condition'>): boolean {
    try {
      return fires(part.condition);
    } catch (error) {
      add(reasons, DEAL_DESK.id, brokenReason(part, messageOf(error)));
      return false;
    }
  }
  const fired = policy.rules.filter((rule) => rule.is_active && passes(rule));
  for (const rule of fired) {
    if (groupNamed(policy, rule.group_id)) add(reasons, rule.group_id, ruleReason(rule, facts, fields));
    else add(reasons, DEAL_DESK.id, brokenReason(rule, 'Its approval group no longer exists.'));
  }
  const template = policy.templates.find(passes);
  const bySku = skuReasons(policy, facts, reasons);
  return {
    workflow_name: template?.name ?? STANDARD_WORKFLOW,
    steps: arrange(policy, template?.workflow ?? policy.workflow, reasons, bySku),
    fired_rule_ids: fired.map(({ id }) => id),
  };
}

export function groupIdsOf({ steps }: Pick<Plan, 'steps'>): string[] {
  return steps.flat().map(({ group }) => group.id);
}

/** "Sales director, then RVP and Deal desk" */
export function routeInWords({ steps }: Pick<Plan, 'steps'>): string {
  return steps.map((stops) => listOf(stops.map(({ group }) => group.name))).join(', then ') || 'Nobody';
}

const NO_DISCOUNT: Facts = { discount_pct: '0', worst_line_pct: '0', given_away_usd: '0' };

/** Whether a rule fires that would not fire at a 0% discount, or a rule cannot be evaluated at all. */
export function discountNeedsApproval(policy: Policy, facts: Facts): boolean {
  const anyway = new Set(route(policy, { ...facts, ...NO_DISCOUNT }).fired_rule_ids);
  const { fired_rule_ids, steps } = route(policy, facts);
  const isUntested = steps.flat().some(({ reasons }) => reasons.some(({ kind }) => kind === 'broken'));
  return (
    fired_rule_ids.some((id) => !anyway.has(id)) ||
    (isUntested && holds({ field: 'worst_line_pct', operator: 'greater_than', value: '0' }, facts))
  );
}
