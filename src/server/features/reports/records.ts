import { type RawBuilder, sql } from 'kysely';
import type { ReportFilters } from '../../../core/features/reports/operations.ts';
import { QUOTE_STATUS_LABELS } from '../../../core/quote/status.ts';
import { PRICE_LEVELS } from '../../../core/reference/pricing/model/types.ts';
import { CHANNEL_LABELS } from '../../../core/reference/quote-fields/fields.ts';
import { today, type UserContext } from '../../foundation/platform/context.ts';
import { quoteIsExpired } from '../../quote/record/load-quote.ts';
// Both kinds of record have quote_id, account_id, number, account_name, region and date.
import { dealIsOpen } from '../../quote/record/open-deals.ts';
import { quoteIsVisible } from '../../quote/record/visibility.ts';
import { chargedAmount } from '../../quote/revisions/charged-amount.ts';

const { BUDGETARY, PENDING_APPROVAL, REJECTED, APPROVED, ACCEPTED, COMPLETED } = QUOTE_STATUS_LABELS;
const ISSUED = { BUDGETARY, PENDING_APPROVAL, REJECTED, APPROVED, ACCEPTED, COMPLETED };

export const IS_ACCEPTED = sql`status in (${ACCEPTED}, ${COMPLETED})`;

/** In the order of a quote's life. */
export const STATUSES = [
  'Being revised',
  BUDGETARY,
  PENDING_APPROVAL,
  REJECTED,
  APPROVED,
  'Expired',
  ACCEPTED,
  COMPLETED,
];

function labelled(column: string, labels: Record<string, string>): RawBuilder<string | null> {
  const cases = Object.entries(labels).map(([value, label]) => sql`when ${value} then ${label}::text`);
  return sql`case ${sql.ref(column)} ${sql.join(cases, sql` `)} end`;
}

function matching({ from, to, region, channel, deal_type, is_open }: ReportFilters): RawBuilder<boolean> {
  const tests = [
    sql`true`,
    from && sql`date >= ${from}`,
    to && sql`date <= ${to}`,
    region && sql`region = ${region}`,
    channel && sql`sales_channel = ${channel}`,
    deal_type && sql`deal_type = ${deal_type}`,
    is_open && sql`is_open`,
  ];
  return sql`${sql.join(tests.filter(Boolean), sql` and `)}`;
}

/**
 * One issued revision for each opportunity: its accepted quote's, else its primary's, else the latest. The filters
 * apply afterwards, so they never make another quote stand in. Each amount is rounded to the cent before any sum.
 */
export function deals(ctx: UserContext, filters: ReportFilters): RawBuilder<unknown> {
  const charged = PRICE_LEVELS.map(
    (level) => sql`round(${chargedAmount('issued', level)} * usd_rate, 2) as ${sql.ref(`charged_${level}`)}`,
  );
  return sql`select * from (
    select distinct on (quotes.opportunity_id)
      quotes.id as quote_id, account_id, number, accounts.name as account_name, sales_channel, deal_type,
      coalesce(opportunities.region, 'No region') as region, (submitted_at at time zone 'UTC')::date as date,
      ${labelled('sales_channel', CHANNEL_LABELS)} as channel,
      case when ${quoteIsExpired(ctx)} then 'Expired' else coalesce(${labelled('status_id', ISSUED)}, 'Being revised') end as status,
      ${sql.join(charged)}, credit is not null as has_credit, round(issued.net_usd, 2) as net,
      round(issued.cost * usd_rate, 2) as cost, discretionary_pct, promotion_costs, sku_nets, usd_rate,
      owner_id, facts ->> 'partner_account_id' as reseller_id, ${dealIsOpen} as is_open
    from quotes
    join quote_revisions issued on issued.quote_id = quotes.id
    join opportunities on opportunities.id = quotes.opportunity_id
    join accounts on accounts.id = opportunities.account_id
    where status_id <> 'ARCHIVED' and quote_type <> 'LEGACY' and ${quoteIsVisible(ctx.actor)}
    order by quotes.opportunity_id, status_id in ('ACCEPTED', 'COMPLETED') desc, is_primary desc,
      submitted_at desc, quotes.id, issued.revision desc
  ) deal where ${matching(filters)}`;
}

/** Deal desk, who alone read reports, see every contract. */
export function contracts(ctx: UserContext, { from, to, region }: ReportFilters): RawBuilder<unknown> {
  return sql`select * from (
    select null::uuid as quote_id, account_id, number, accounts.name as account_name,
      coalesce(accounts.region, 'No region') as region, end_date as date, end_date < ${today(ctx)} as has_ended,
      round(recurring_net * usd_rate, 2) as due, round(retained_net * usd_rate, 2) as retained
    from contracts join accounts on accounts.id = account_id
    where recurring_net > 0
  ) contract where ${matching({ from, to, region })}`;
}
