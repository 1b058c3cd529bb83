import { type RawBuilder, sql } from 'kysely';
import {
  EXPIRING_WITHIN_DAYS,
  getOverview,
  MAX_LISTED,
  type OverviewFigure,
  type OverviewItem,
  type OverviewList,
} from '../../../core/features/overview/operations.ts';
import { quarterOf } from '../../../core/foundation/time/calendar-periods.ts';
import { addDays, addMinutes, DAY_MINUTES } from '../../../core/foundation/time/dates.ts';
import { implement } from '../../foundation/http/handler.ts';
import { today, type UserContext } from '../../foundation/platform/context.ts';
import type { Feature } from '../../foundation/platform/feature.ts';
import { dealIsOpen } from '../../quote/record/open-deals.ts';
import { quoteIsVisible } from '../../quote/record/visibility.ts';
import { nextStep } from './next-step.ts';

type Sql = RawBuilder<unknown>;

const visible = (ctx: UserContext, where: Sql): Sql =>
  sql`quotes where quotes.quote_type <> 'LEGACY' and ${quoteIsVisible(ctx.actor)} and ${where}`;

async function figure(ctx: UserContext, where: Sql): Promise<OverviewFigure> {
  const { rows } = await sql<OverviewFigure>`
    select count(*)::int as count, round(coalesce(sum(round(net_usd, 2)), 0), 2) as net_usd
    from ${visible(ctx, sql`net_usd is not null and ${where}`)}`.execute(ctx.db);
  return rows[0] ?? { count: 0, net_usd: '0.00' };
}

interface ListQuery {
  where: Sql;
  /** An instant or a date. */
  at: Sql;
  order: 'earliest' | 'latest';
  step?: Sql;
}

async function list(ctx: UserContext, { where, at, order, step = sql`null` }: ListQuery): Promise<OverviewList> {
  const { rows } = await sql<OverviewItem & { count: number }>`
    select id, number, name, net, currency_code, (${at})::date as date, ${step} as next_step, count(*) over ()::int as count
    from ${visible(ctx, where)}
    order by ${at} ${order === 'latest' ? sql`desc` : sql`asc`}, number limit ${MAX_LISTED}`.execute(ctx.db);
  return { count: rows[0]?.count ?? 0, items: rows };
}

const LAST_OPENED = sql`(select max(opened_at) from quote_links
  where quote_id = quotes.id and revision = quotes.revision and outcome is null and revoked_at is null)`;

const overviewHandler = implement(getOverview, async (ctx, { is_mine }) => {
  const quarter = quarterOf(today(ctx));
  const inScope = is_mine ? sql`quotes.owner_id = ${ctx.actor.id}` : sql`true`;
  const isOnOffer = sql`${inScope} and status_id = 'APPROVED' and expires_at > ${ctx.now()} and ${dealIsOpen}`;
  const soon = addMinutes(ctx.now(), EXPIRING_WITHIN_DAYS * DAY_MINUTES);
  const { step, exists } = nextStep(ctx);
  return {
    quarter,
    won: await figure(
      ctx,
      sql`${inScope} and status_id in ('ACCEPTED', 'COMPLETED')
        and accepted_at >= ${quarter.from} and accepted_at < ${addDays(quarter.to, 1)}`,
    ),
    closing: await figure(
      ctx,
      sql`${inScope} and is_primary and status_id <> 'ARCHIVED' and ${dealIsOpen}
        and opportunity_id in (select id from opportunities where close_date between ${quarter.from} and ${quarter.to})`,
    ),
    pending: await figure(ctx, sql`${inScope} and status_id = 'PENDING_APPROVAL'`),
    waiting: await list(ctx, { where: exists, at: sql`updated_at`, order: 'latest', step }),
    expiring: await list(ctx, {
      where: sql`${isOnOffer} and expires_at <= ${soon}`,
      at: sql`valid_until`,
      order: 'earliest',
    }),
    opened: await list(ctx, {
      where: sql`${isOnOffer} and ${LAST_OPENED} is not null`,
      at: LAST_OPENED,
      order: 'latest',
    }),
    unbooked: await list(ctx, {
      where: sql`${inScope} and status_id = 'ACCEPTED'`,
      at: sql`accepted_at`,
      order: 'latest',
    }),
  };
});

export const overview: Feature = { handlers: [overviewHandler] };
