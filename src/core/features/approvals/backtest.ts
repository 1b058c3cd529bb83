import * as z from 'zod';
import type { Facts } from '../../reference/conditions/tree.ts';
import { groupName } from './describe-policy.ts';
import { withEveryField } from './facts.ts';
import { type Colleague, peopleFor, territoryOf } from './members.ts';
import type { Policy } from './policy.ts';
import { type Plan, route, routeInWords } from './route.ts';

const MAX_LISTED = 500;

const sidesSchema = z.object({ published: z.int(), draft: z.int() });
type Sides = z.infer<typeof sidesSchema>;

const replayedSchema = z.object({
  quote_id: z.string(),
  number: z.string(),
  revision: z.int(),
  submitted_at: z.string(),
});
export type Replayed = z.infer<typeof replayedSchema> & { facts: Facts };

/** Its size does not grow with the number of revisions. */
export const backtestResultSchema = z.object({
  revision_count: z.int(),
  rerouted_count: z.int(),
  /** The first `MAX_LISTED` of them. */
  rerouted: z.array(
    replayedSchema.extend({
      account_name: z.string(),
      discount_pct: z.string(),
      published: z.string(),
      draft: z.string(),
    }),
  ),
  automatic: sidesSchema,
  /** Decisions asked for, counting a group once in each step. */
  decisions: sidesSchema,
  /** Requests that reach each person's queue. */
  load: z.array(sidesSchema.extend({ id: z.string(), name: z.string() })),
  /** The draft's rules that are on. */
  rules: z.array(z.object({ id: z.string(), name: z.string(), group_name: z.string(), fired: z.int() })),
});
export type BacktestResult = z.infer<typeof backtestResultSchema>;

export interface BacktestSetup {
  published: Policy;
  draft: Policy;
  colleagues: Colleague[];
  field_keys: string[];
}

const NOBODY = { id: 'nobody', name: 'Nobody able (deal desk reassigns)' };

export function emptyBacktest({ draft }: BacktestSetup): BacktestResult {
  return {
    revision_count: 0,
    rerouted_count: 0,
    rerouted: [],
    automatic: { published: 0, draft: 0 },
    decisions: { published: 0, draft: 0 },
    load: [],
    rules: draft.rules
      .filter(({ is_active }) => is_active)
      .map(({ id, name, group_id }) => ({ id, name, group_name: groupName(draft, group_id), fired: 0 })),
  };
}

const shapeOf = ({ steps }: Plan): string => steps.map((stops) => stops.map(({ group }) => group.id).sort()).join(';');

/** Adds a batch of revisions to a result, routing each under both policies. */
export function replay(setup: BacktestSetup, soFar: BacktestResult, batch: readonly Replayed[]): BacktestResult {
  const result = structuredClone(soFar);
  const load = new Map(result.load.map((person) => [person.id, person]));
  const rules = new Map(result.rules.map((rule) => [rule.id, rule]));

  function count(side: keyof Sides, facts: Facts): Plan {
    const plan = route(setup[side], facts);
    if (plan.steps.length === 0) result.automatic[side]++;
    for (const { group } of plan.steps.flat()) {
      result.decisions[side]++;
      const people = peopleFor(group, territoryOf(facts), setup.colleagues);
      for (const { id, name } of people.length > 0 ? people : [NOBODY]) {
        const person = load.get(id) ?? { id, name, published: 0, draft: 0 };
        load.set(id, person);
        person[side]++;
      }
    }
    return plan;
  }

  for (const { facts: frozen, ...revision } of batch) {
    const facts = withEveryField(frozen, setup.field_keys);
    const [published, draft] = [count('published', facts), count('draft', facts)];
    for (const rule of draft.fired_rule_ids.flatMap((id) => rules.get(id) ?? [])) rule.fired++;
    if (shapeOf(published) === shapeOf(draft) || result.rerouted_count++ >= MAX_LISTED) continue;
    const figures = { account_name: String(facts.account_name), discount_pct: String(facts.discount_pct) };
    result.rerouted.push({ ...revision, ...figures, published: routeInWords(published), draft: routeInWords(draft) });
  }
  return { ...result, revision_count: result.revision_count + batch.length, load: [...load.values()] };
}
