import assert from 'node:assert/strict';
import type { Policy, Rule } from '../../src/core/features/approvals/policy.ts';
import { route } from '../../src/core/features/approvals/route.ts';
import { SHIPPED_POLICY } from '../../src/core/features/approvals/shipped-policy.ts';
import { REGIONS } from '../../src/core/reference/identity/roles.ts';
import type { Lab } from './lab.ts';
import { interleave, millisecondsOf } from './measure.ts';
import { loadPeer } from './peers.ts';
import { timesAsFast } from './report.ts';

const pick = <Item>(items: readonly Item[], index: number) => items[index % items.length]!;

const LIMITS = Array.from({ length: 500 }, (_, index) => ({
  id: `rule-${index}`,
  discount: (((index * 37) % 4500) / 100).toFixed(2),
  net: String(((index * 7919) % 900) * 1000),
  regions: [pick(REGIONS, index), pick(REGIONS, index + 2)],
  channel: pick(['DIRECT', 'T1', 'T2'], index),
}));

const DEALS = Array.from({ length: 30 }, (_, index) => ({
  discount_pct: (((index * 613) % 5000) / 100).toFixed(2),
  net_usd: (((index * 3_571_903) % 100_000_000) / 100).toFixed(2),
  region: pick(REGIONS, index),
  sales_channel: pick(['DIRECT', 'T1', 'T2'], index),
}));

const POLICY: Policy = {
  ...SHIPPED_POLICY,
  rules: LIMITS.map(({ id, discount, net, regions, channel }, index): Rule => ({
    id,
    name: id,
    group_id: pick(SHIPPED_POLICY.groups, index).id,
    is_active: true,
    condition: {
      match: 'all',
      conditions: [
        { field: 'discount_pct', operator: 'greater_than', value: discount },
        { field: 'net_usd', operator: 'at_least', value: net },
        { field: 'region', operator: 'one_of', value: regions },
        { field: 'sales_channel', operator: 'equals', value: channel },
      ],
    },
  })),
};

/** The same rules as one decision table, which collects every row that matches. */
const TABLE = {
  hitPolicy: 'collect',
  inputs: Object.keys(DEALS[0]!).map((field) => ({ id: field, name: field, field })),
  outputs: [{ id: 'rule', name: 'rule', field: 'rule' }],
  rules: LIMITS.map(({ id, discount, net, regions, channel }) => ({
    _id: id,
    discount_pct: `> ${discount}`,
    net_usd: `>= ${net}`,
    region: regions.map((region) => `"${region}"`).join(', '),
    sales_channel: `"${channel}"`,
    rule: `"${id}"`,
  })),
};

const GRAPH = {
  nodes: [
    { id: 'deal', name: 'deal', type: 'inputNode' },
    { id: 'table', name: 'table', type: 'decisionTableNode', content: TABLE },
    { id: 'fired', name: 'fired', type: 'outputNode' },
  ],
  edges: [
    { id: 'in', sourceId: 'deal', targetId: 'table' },
    { id: 'out', sourceId: 'table', targetId: 'fired' },
  ],
};

export async function rules(lab: Lab) {
  const { ZenEngine, ZenDecisionContent } = loadPeer(lab, '@gorules/zen-engine');
  const decision = new ZenEngine().createDecision(new ZenDecisionContent(GRAPH));
  const inputs = DEALS.map((deal) => ({ ...deal, discount_pct: +deal.discount_pct, net_usd: +deal.net_usd }));

  const routeAll = () => DEALS.map((deal) => route(POLICY, deal).fired_rule_ids);
  async function evaluateAll() {
    const results: { rule: string }[][] = [];
    for (const input of inputs) results.push((await decision.evaluate(input)).result);
    return results;
  }
  assert(routeAll().flat().length > DEALS.length);
  assert.deepEqual(
    routeAll(),
    (await evaluateAll()).map((fired) => fired.map(({ rule }) => rule)),
  );

  const perDeal = (work: () => unknown) => async () => (await millisecondsOf(work)) / DEALS.length;
  const ms = await interleave({ warmUps: 5, rounds: 31 }, { ours: perDeal(routeAll), peer: perDeal(evaluateAll) });
  return [timesAsFast('500 approval rules of 4 predicates', ms.ours, [ms.peer, 'for ZEN'], 2)];
}
