import { addDays } from '../../../src/core/foundation/time/dates.ts';
import type { ConditionGroup, Predicate } from '../../../src/core/reference/conditions/tree.ts';
import { json, type JsonText } from '../../../src/server/foundation/db/columns.ts';
import { type Context, today } from '../../../src/server/foundation/platform/context.ts';

const SUBSCRIPTION_FAMILIES = ['Secure Access', 'Threat Detection', 'Network Monitoring'];
const SUBSCRIPTIONS: Predicate = { field: 'family', operator: 'one_of', value: SUBSCRIPTION_FAMILIES };
const termOfAtLeast = (months: number): Predicate => ({
  field: 'term_months',
  operator: 'at_least',
  value: String(months),
});

/** None of them applies to a quote of up to three years that is billed yearly and has no code. */
export async function seedPromotions(ctx: Context): Promise<void> {
  const running = { starts_on: addDays(today(ctx), -7), ends_on: addDays(today(ctx), 180), code: null };
  const when = (...conditions: Predicate[]): JsonText<ConditionGroup> =>
    json<ConditionGroup>({ match: 'all', conditions });
  await ctx.db
    .insertInto('promotions')
    .values([
      { ...running, name: 'Four years or more', discount_pct: '6', condition: when(SUBSCRIPTIONS, termOfAtLeast(48)) },
      {
        ...running,
        name: 'Paid up front',
        discount_pct: '4',
        condition: when(SUBSCRIPTIONS, termOfAtLeast(24), {
          field: 'billing_frequency',
          operator: 'equals',
          value: 'UPFRONT',
        }),
      },
      {
        ...running,
        name: 'Move to the cloud',
        discount_pct: '15',
        code: 'CLOUD15',
        condition: when(
          { field: 'sku', operator: 'equals', value: 'NM-CLOUD' },
          { field: 'deal_type', operator: 'equals', value: 'NB' },
        ),
      },
    ])
    .execute();
}
