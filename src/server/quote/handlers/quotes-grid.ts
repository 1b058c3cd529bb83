import { type NotNull, type RawBuilder, sql } from 'kysely';
import { invalidField } from '../../../core/foundation/api/errors.ts';
import { idSchema } from '../../../core/foundation/api/schemas.ts';
import { listQuoteOwners, quotesGrid } from '../../../core/quote/quotes-grid.ts';
import { DRAFT_STATUSES } from '../../../core/quote/status.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import type { Actor } from '../../../core/reference/identity/user.ts';
import { isFoundBy, isLike } from '../../foundation/db/matching.ts';
import { oneOf, withinDates } from '../../foundation/grids/conditions.ts';
import { gridHandlers } from '../../foundation/grids/grid-handlers.ts';
import { implement } from '../../foundation/http/handler.ts';
import { quoteIsCountered, quoteIsExpired } from '../record/load-quote.ts';
import { quoteIsVisible } from '../record/visibility.ts';

// These need `quotes` joined to `opportunities`.

function seesBuyersTerms({ partner_account_id }: Actor): RawBuilder<boolean> {
  if (partner_account_id === null) return sql`true`;
  return sql`(quotes.sales_channel <> 'T2' or opportunities.distributor_account_id = ${partner_account_id})`;
}

/** The total at the user's own level of the channel. A legacy quote does not record what a two-tier reseller paid. */
export function visibleTotal(actor: Actor): RawBuilder<string | null> {
  if (actor.partner_account_id === null) return sql`quotes.net`;
  return sql`case when ${seesBuyersTerms(actor)} then quotes.net
    when quotes.quote_type <> 'LEGACY' then quotes.reseller_total end`;
}

/** Given a LIKE pattern. A partner finds only a purchase order of their own. */
export function hasOrderNumber(actor: Actor, pattern: string): RawBuilder<boolean> {
  if (actor.partner_account_id === null) return sql`quotes.order_numbers like search_form(${pattern})`;
  return sql`(${seesBuyersTerms(actor)} and ${isLike('quotes.purchase_order', pattern)})`;
}

function ownedBy(ids: string[]): RawBuilder<boolean> {
  if (ids.some((id) => !idSchema.safeParse(id).success))
    throw invalidField('filters', 'Choose the owner from the list.');
  return sql`quotes.owner_id = any(${ids}::uuid[])`;
}

export const quoteOwnersHandler = implement(listQuoteOwners, ({ db, actor }) =>
  db
    .selectFrom('users')
    .select(['id as value', sql<string>`name || case when is_disabled then ' (disabled)' else '' end`.as('label')])
    .where(sql<boolean>`exists (select from quotes where quotes.owner_id = users.id and ${quoteIsVisible(actor)})`)
    .orderBy('name')
    .execute(),
);

export const quotesGridHandlers = gridHandlers(quotesGrid, (ctx, { opportunity_id }) => {
  const shownStatus = sql`case when ${quoteIsExpired(ctx)} then 'EXPIRED' else quotes.status_id end`;
  const hasStatus = (statuses: readonly string[]): RawBuilder<boolean> => {
    const stored = statuses.map((status) => (status === 'EXPIRED' ? 'APPROVED' : status));
    // The first half is for the index.
    return sql`(quotes.status_id = any(${stored}::text[]) and ${shownStatus} = any(${statuses}::text[]))`;
  };
  return {
    rows: ctx.db
      .selectFrom('quotes')
      .leftJoin('opportunities', 'opportunities.id', 'quotes.opportunity_id')
      .leftJoin('accounts', 'accounts.id', 'opportunities.account_id')
      .leftJoin('users', 'users.id', 'quotes.owner_id')
      .select([
        'quotes.id',
        'number',
        'quotes.name',
        'revision',
        'quote_type',
        'deal_type',
        'sales_channel',
        'currency_code',
      ])
      .select([
        'status_id',
        'pre_archive_status_id',
        'is_coterm',
        'is_primary',
        'is_locked',
        'valid_until',
        sql<string | null>`case when ${seesBuyersTerms(ctx.actor)} then purchase_order end`.as('purchase_order'),
      ])
      .select([
        'opportunity_id',
        'opportunities.name as opportunity_name',
        'opportunities.region',
        'opportunities.close_date',
        'accounts.name as account_name',
      ])
      .select([
        'users.name as owner_name',
        'quotes.created_at',
        'quotes.updated_at',
        visibleTotal(ctx.actor).as('total'),
      ])
      .select([
        quoteIsExpired(ctx).as('is_expired'),
        quoteIsCountered(ctx).as('is_countered'),
        sql<boolean>`deal_type = 'R'`.as('is_renewal'),
      ])
      .$narrowType<{ opportunity_name: NotNull; account_name: NotNull; owner_name: NotNull }>()
      .$if(can(ctx.actor, 'see_internal_details'), (rows) =>
        rows.select(['issued_discount_pct as discount_pct', 'issued_annual_value as annual_value', 'erp_order_number']),
      )
      .$if(can(ctx.actor, 'see_margin'), (rows) => rows.select('issued_margin_pct as margin_pct'))
      .where(quoteIsVisible(ctx.actor))
      .where(opportunity_id ? sql<boolean>`quotes.opportunity_id = ${opportunity_id}` : sql<boolean>`true`),
    search: (pattern) => sql`(${isFoundBy('quotes', pattern)} or ${hasOrderNumber(ctx.actor, pattern)})`,
    filters: {
      show: (values) => sql`((${!values.includes('mine')} or quotes.owner_id = ${ctx.actor.id})
        and (${!values.includes('primary')} or quotes.is_primary) and (${!values.includes('locked')} or quotes.is_locked))`,
      owner: ownedBy,
      status: hasStatus,
      quote_type: oneOf('quotes.quote_type'),
      deal_type: oneOf('quotes.deal_type'),
      channel: oneOf('quotes.sales_channel'),
      region: oneOf('opportunities.region'),
      created: withinDates('quotes.created_at'),
      close_date: withinDates('opportunities.close_date'),
      valid_until: withinDates('quotes.valid_until'),
    },
    summaries: [
      { id: 'all', label: 'All', where: sql`quotes.status_id <> 'ARCHIVED'` },
      { id: 'drafts', label: 'Drafts', where: hasStatus([...DRAFT_STATUSES, 'BUDGETARY']) },
      { id: 'pending', label: 'Pending', where: hasStatus(['PENDING_APPROVAL']) },
      { id: 'approved', label: 'Approved', where: hasStatus(['APPROVED']) },
      { id: 'accepted', label: 'Accepted', where: hasStatus(['ACCEPTED', 'COMPLETED']) },
      { id: 'stalled', label: 'Rejected or expired', where: hasStatus(['REJECTED', 'EXPIRED']) },
      { id: 'archived', label: 'Archived', where: hasStatus(['ARCHIVED']) },
    ],
    sortBy: {
      number: [sql`length(quotes.number)`, sql`quotes.number`],
      name: sql`quotes.name`,
      account: sql`accounts.name`,
      opportunity: sql`opportunities.name`,
      // This keeps the expired quotes together, among the approved ones.
      status: [sql`quotes.status_id`, sql`quotes.expires_at`],
      quote_type: sql`quotes.quote_type`,
      deal_type: sql`quotes.deal_type`,
      channel: sql`quotes.sales_channel`,
      region: sql`opportunities.region`,
      owner: sql`users.name`,
      // Each of these five has an index on exactly its expression. A quote without the figure counts as the lowest.
      total: sql`${visibleTotal(ctx.actor)} * quotes.sorting_rate`,
      discount: sql`coalesce(issued_discount_pct, '-Infinity')`,
      margin: sql`coalesce(issued_margin_pct, '-Infinity')`,
      annual_value: sql`coalesce(issued_annual_value * quotes.sorting_rate, '-Infinity')`,
      close_date: sql`coalesce(opportunities.close_date, 'infinity')`,
      currency: sql`quotes.currency_code`,
      valid_until: sql`quotes.valid_until`,
      created: sql`quotes.created_at`,
      updated: sql`quotes.updated_at`,
    },
    joinedSorts: { account: 'accounts.name', owner: 'users.name', close_date: 'opportunities.id' },
    key: sql`quotes.id`,
  };
});
