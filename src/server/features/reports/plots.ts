import { type RawBuilder, sql } from 'kysely';
import type { DiscountBand } from '../../../core/features/reports/discount-bands.ts';
import type { ChartId } from '../../../core/features/reports/reports.ts';
import { CHANNEL_LABELS } from '../../../core/reference/quote-fields/fields.ts';
import { IS_ACCEPTED, STATUSES } from './records.ts';

type Sql = RawBuilder<unknown>;

/** How a chart spreads its records over bars. Each part is SQL on a record, and on whatever `join` adds. */
export interface Plot {
  join?: Sql;
  where?: Sql;
  bar: Sql;
  series: Sql;
  value: Sql;
  /** Summed over a bar, these make its percentage. */
  ratio?: [part: Sql, whole: Sql];
  /** Bars in a set order, which are drawn even when empty. Otherwise `rank`, then the label, orders them. */
  bars?: readonly string[];
  /** The one of those bars that is not drawn when it is empty. */
  hiddenWhenZero?: string;
  rank?: Sql;
  seriesOrder?: readonly string[];
  /** Its bars are too many to draw. The largest come first, and the rest make one bar. */
  isRanked?: boolean;
}

const QUARTER = sql`to_char(date, 'YYYY "Q"Q')`;
const CHANNELS = Object.values(CHANNEL_LABELS);
const BY_CHANNEL = { series: sql`channel`, value: sql`net`, seriesOrder: CHANNELS };

const MARGIN: Omit<Plot, 'bar'> = {
  where: sql`cost is not null`,
  series: sql`'Margin'`,
  value: sql`net - cost`,
  ratio: [sql`net - cost`, sql`net`],
};

const WAITING = {
  join: sql`join approval_tasks task using (quote_id) join users on users.id = task.decided_by`,
  where: sql`task.status in ('approved', 'rejected') and carried_from is null and asked_at is not null`,
  series: sql`'Hours'`,
  value: sql`round(extract(epoch from decided_at - asked_at) / 3600, 1)`,
};

function banded(bands: readonly DiscountBand[]): Pick<Plot, 'bar' | 'bars' | 'value'> {
  const cases = bands.map(({ up_to, label }) =>
    up_to === null ? sql`else ${label}::text` : sql`when discretionary_pct <= ${up_to} then ${label}::text`,
  );
  return { bar: sql`case ${sql.join(cases, sql` `)} end`, bars: bands.map(({ label }) => label), value: sql`1` };
}

const CREDIT = sql`(case when has_credit then net - charged_net else 0 end)`;
const NET_BEFORE_CREDIT = sql`(net - ${CREDIT})`;

/** The discounts are those of what is charged. Credits are a step of their own, since they have no list price to save on. */
function waterfall(discounts: Record<string, Sql>): Plot {
  const steps = Object.entries({ List: sql`charged_list`, ...discounts, Credits: CREDIT, Net: sql`net` });
  const rows = steps.map(([name, amount]) => sql`(${name}::text, ${amount})`);
  return {
    join: sql`cross join lateral (values ${sql.join(rows)}) step (step, amount)`,
    bar: sql`step`,
    bars: steps.map(([name]) => name),
    series: sql`'Amount'`,
    value: sql`amount`,
    hiddenWhenZero: 'Credits',
    ratio: [sql`amount`, sql`charged_list`],
  };
}

/** A promotion goes by its present name, or by the frozen one once it has been deleted. */
const PROMOTED = {
  join: sql`cross join lateral jsonb_to_recordset(promotion_costs) frozen (id uuid, name text, amount numeric)
    left join promotions on promotions.id = frozen.id`,
  value: sql`round(frozen.amount * usd_rate, 2)`,
};
const PROMOTION = sql`coalesce(promotions.name, frozen.name)`;

const RANKED = { series: sql`status`, seriesOrder: STATUSES, value: sql`net`, isRanked: true };
const BY_SELLER: Plot = { ...RANKED, bar: sql`(select name from users where id = owner_id)` };
const BY_PARTNER: Plot = {
  ...RANKED,
  bar: sql`coalesce((select name from accounts where id = reseller_id), 'Direct')`,
};

/** What a deal's products do not account for has a bar of its own, so that the bars add up to the deals. */
const BY_PRODUCT: Plot = {
  ...RANKED,
  join: sql`cross join lateral (
    with sold as (
      select coalesce(products.name, sku) as product, round(sku_net::numeric * usd_rate, 2) as amount
      from jsonb_each_text(sku_nets) as frozen (sku, sku_net) left join products using (sku))
    select * from sold union all
    select 'Adjustments, credits and rounding', net - coalesce(sum(amount), 0) from sold) part`,
  where: sql`amount <> 0`,
  bar: sql`product`,
  value: sql`amount`,
};

const ofAccepted = (plot: Plot): Plot => ({ ...plot, where: sql`${IS_ACCEPTED} and ${plot.where ?? sql`true`}` });

export function plotsWith(bands: readonly DiscountBand[]): Record<ChartId, Plot> {
  return {
    pipeline_by_status: {
      bar: sql`status`,
      rank: sql`array_position(${STATUSES}::text[], status)`,
      series: sql`region`,
      value: sql`net`,
    },
    pipeline_by_region: { bar: sql`region`, series: sql`status`, seriesOrder: STATUSES, value: sql`net` },
    pipeline_by_seller: BY_SELLER,
    pipeline_by_product: BY_PRODUCT,
    pipeline_by_partner: BY_PARTNER,
    sales_by_seller: ofAccepted(BY_SELLER),
    sales_by_product: ofAccepted(BY_PRODUCT),
    sales_by_partner: ofAccepted(BY_PARTNER),
    discount_distribution: { ...banded(bands), series: sql`'Deals'` },
    acceptance_by_discount: {
      ...banded(bands),
      where: sql`(${IS_ACCEPTED} or status in ('Approved', 'Expired'))`,
      series: sql`case when ${IS_ACCEPTED} then 'Accepted' when status = 'Expired' then 'Expired' else 'Open' end`,
      ratio: [sql`(${IS_ACCEPTED})::int`, sql`(status <> 'Approved')::int`],
    },
    waterfall_by_party: waterfall({
      Customer: sql`charged_customer - charged_list`,
      Reseller: sql`charged_reseller - charged_customer`,
      Distributor: sql`${NET_BEFORE_CREDIT} - charged_reseller`,
    }),
    waterfall_by_cause: waterfall({
      'Volume and channel': sql`charged_standard - charged_list`,
      Discretionary: sql`${NET_BEFORE_CREDIT} - charged_standard`,
    }),
    promotion_cost: { ...PROMOTED, bar: PROMOTION, series: sql`status`, seriesOrder: STATUSES },
    promotion_cost_by_quarter: { ...PROMOTED, bar: QUARTER, series: PROMOTION },
    approval_time_by_step: { ...WAITING, bar: sql`approval_group ->> 'name'`, rank: sql`task.step` },
    approval_time_by_approver: { ...WAITING, bar: sql`users.name` },
    channel_by_quarter: { ...BY_CHANNEL, bar: QUARTER },
    channel_by_region: { ...BY_CHANNEL, bar: sql`region` },
    renewals_by_quarter: {
      join: sql`cross join lateral (values ('Due', due), ('Retained', retained)) side (side, amount)`,
      where: sql`amount is not null`,
      bar: QUARTER,
      series: sql`side`,
      value: sql`amount`,
      ratio: [
        sql`case when side = 'Retained' then amount when has_ended then 0 end`,
        sql`case when side = 'Due' then amount else 0 end`,
      ],
    },
    margin_by_quarter: { ...MARGIN, bar: QUARTER },
    margin_by_channel: { ...MARGIN, bar: sql`channel` },
  };
}
