import { sql } from 'kysely';
import type { MappedOpportunity } from '../../../src/core/features/crm/map-opportunity.ts';
import { addDays, addMinutes, dateIn } from '../../../src/core/foundation/time/dates.ts';
import { loadColleagues } from '../../../src/server/features/approvals/policy/colleagues.ts';
import { loadPublishedPolicy } from '../../../src/server/features/approvals/policy/published-policy.ts';
import { mirrorOpportunities } from '../../../src/server/features/crm/opportunities/mirror.ts';
import { type Context, today } from '../../../src/server/foundation/platform/context.ts';
import { loadWordingFields } from '../../../src/server/reference/facts/fact-fields.ts';
import { loadAppSettings } from '../../../src/server/reference/settings/load-app-settings.ts';
import { actingAs } from '../company/acting-as.ts';
import { type Chance, chanceFrom } from '../history/chance.ts';
import { inventDeal } from '../history/invent-deal.ts';
import { emptyLedger, writeLedger } from '../history/ledger.ts';
import type { Stage } from '../history/past-approval.ts';
import { opportunityMapper, type OpportunityOf } from '../history/past-opportunities.ts';
import { playQuote } from '../history/past-quote.ts';
import { playRecent, RECENT } from '../history/recent-quotes.ts';
import { remembering } from '../history/remembering.ts';

const SEED = 20_270_115;
const PAST_QUOTES = 300;
/** Long enough for the slowest chain of approvers to have finished. */
const LATEST_DAYS_AGO = 14;
const LOST_AFTER_DAYS = 45;

/** Working hours over the past year, more of them recent, as in a business that grows. */
function pastInstants(ctx: Context, chance: Chance): string[] {
  const instants = Array.from({ length: PAST_QUOTES }, () => {
    const day = addDays(
      today(ctx),
      -Math.min(chance.between(LATEST_DAYS_AGO, 365), chance.between(LATEST_DAYS_AGO, 900)),
    );
    const weekday = new Date(day).getUTCDay();
    return addMinutes(`${addDays(day, weekday === 0 ? -2 : weekday === 6 ? -1 : 0)}T07:00:00Z`, chance.between(0, 600));
  });
  return instants.sort();
}

/**
 * There are too many past quotes to make with the real operations, so they are worked out in memory with the real rules
 * and written in bulk.
 */
async function seedPast(ctx: Context, chance: Chance, opportunityOf: OpportunityOf): Promise<void> {
  const published = await loadPublishedPolicy(ctx);
  const stage: Stage = {
    chance,
    published,
    ledger: emptyLedger(),
    fields: await loadWordingFields(ctx),
    colleagues: await loadColleagues(ctx, { groups: published.policy.groups }),
    validity_days: (await loadAppSettings(ctx)).quote_validity_days,
  };
  const numbers = await sql<{
    number: string;
  }>`select 'Q-' || nextval('quote_numbers') as number from generate_series(1, ${PAST_QUOTES}::int)`.execute(ctx.db);
  const reader = { ...ctx, db: remembering(ctx.db) };
  const opportunities: MappedOpportunity[] = [];
  for (const [index, created_at] of pastInstants(ctx, chance).entries()) {
    const deal = inventDeal(chance, created_at);
    const { id, name, email } = (await actingAs({ ...reader, now: () => `${today(ctx)}T00:00:00.000Z` }, deal.seller))
      .actor;
    const past = {
      deal,
      opportunity: opportunityOf(deal),
      owner: { id, name, email },
      number: numbers.rows[index]?.number ?? '',
      present: ctx.now(),
    };
    // Prices and rates are read as of the first of the month.
    const acceptedAt = await playQuote(
      { ...reader, now: () => `${created_at.slice(0, 8)}01T12:00:00.000Z` },
      stage,
      past,
    );
    const close_date = acceptedAt ? dateIn(acceptedAt) : addDays(dateIn(created_at), LOST_AFTER_DAYS);
    const outcome = acceptedAt ? 'Closed Won' : close_date < today(ctx) ? 'Closed Lost' : 'Negotiation';
    opportunities.push({
      ...past.opportunity,
      close_date,
      stage: outcome,
      fields: { ...past.opportunity.fields, Stage__c: outcome },
    });
  }
  await mirrorOpportunities(ctx, opportunities);
  await writeLedger(ctx, stage.ledger);
}

/** A year of quotes on opportunities of their own, and a few that wait for someone today. */
export async function seedHistory(ctx: Context): Promise<void> {
  const opportunityOf = await opportunityMapper(ctx);
  await seedPast(ctx, chanceFrom(SEED), opportunityOf);
  const chance = chanceFrom(SEED + 1);
  for (const { hours_ago, moves, ...script } of RECENT) {
    const deal = inventDeal(chance, addMinutes(ctx.now(), -hours_ago * 60), script);
    const opportunity = opportunityOf(deal);
    await mirrorOpportunities(ctx, [opportunity]);
    await playRecent(ctx, deal, opportunity, moves);
  }
}
