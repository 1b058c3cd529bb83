import { type RawBuilder, sql } from 'kysely';
import { changedSinceLoaded, notFound } from '../../../core/foundation/api/errors.ts';
import type { Quote, QuoteContent } from '../../../core/quote/quote.ts';
import { fitShipments, type Shipment } from '../../../core/quote/shipping.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadLines } from './lines.ts';
import { quoteIsVisible } from './visibility.ts';

/** A condition on the table `quotes`. */
export function quoteIsExpired(ctx: Context): RawBuilder<boolean> {
  return sql`(quotes.status_id = 'APPROVED' and coalesce(quotes.expires_at <= ${ctx.now()}, false))`;
}

/** A condition on the table `quotes`. It never holds for a partner's user, who learns nothing about approvals. */
export function quoteIsCountered({ actor }: Context): RawBuilder<boolean> {
  if (actor?.partner_account_id) return sql`false`;
  // Without the offset, the planner reads all approval tasks once instead of looking up those of each rejected quote.
  return sql`(quotes.status_id = 'REJECTED' and exists (
    select from approval_requests request join approval_tasks task on task.request_id = request.id
    where request.quote_id = quotes.id and request.revision = quotes.revision
      and task.status = 'rejected' and task.counter_pct is not null offset 0))`;
}

/** Not found when the context's user may not see it. A context without a user, such as a job's, sees all. */
export async function loadQuote(ctx: Context, id: string): Promise<Quote> {
  const row = await ctx.db
    .selectFrom('quotes')
    .innerJoin('opportunities as deal', 'deal.id', 'quotes.opportunity_id')
    .innerJoin('accounts', 'accounts.id', 'deal.account_id')
    .innerJoin('users', 'users.id', 'quotes.owner_id')
    .select([
      'quotes.id',
      'number',
      'revision',
      'quotes.version',
      'quote_type',
      'deal_type',
      'status_id',
      'pre_archive_status_id',
    ])
    .select([
      'is_coterm',
      'is_primary',
      'is_locked',
      'option_number',
      'valid_until',
      'purchase_order',
      'erp_order_number',
      'erp_rejection',
      sql<boolean>`revision = any(released_revisions)`.as('is_released'),
      quoteIsExpired(ctx).as('is_expired'),
      quoteIsCountered(ctx).as('is_countered'),
    ])
    .select(['quotes.fields', 'quotes.sources', 'quotes.created_at', 'quotes.updated_at', 'opportunity_id'])
    .select(['deal.name as opportunity_name', 'deal.account_id', 'accounts.name as account_name', 'deal.region'])
    .select(['deal.partner_account_id', 'deal.distributor_account_id'])
    .select(
      sql<Quote['owner']>`json_build_object('id', users.id, 'name', users.name, 'email', users.email)`.as('owner'),
    )
    .where('quotes.id', '=', id)
    .where(ctx.actor ? quoteIsVisible(ctx.actor) : sql<boolean>`true`)
    .executeTakeFirstOrThrow(() => notFound('quote'));
  return { ...row, is_renewal: row.deal_type === 'R' };
}

/** Every change to an opportunity's quotes locks its row first, so changes that touch two quotes cannot deadlock. */
export async function lockOpportunity(ctx: Context, opportunityId: string): Promise<void> {
  await ctx.db.selectFrom('opportunities').select('id').where('id', '=', opportunityId).forNoKeyUpdate().execute();
}

export function checkVersion(quote: Quote, version: number | undefined): void {
  if (version !== undefined && version !== quote.version) {
    throw changedSinceLoaded(quote.number);
  }
}

/**
 * Locks the quote until the transaction ends. If a version is given, it refuses unless the quote is still at that
 * version.
 */
export async function lockQuote(ctx: Context, id: string, version?: number): Promise<Quote> {
  const found = await ctx.db.selectFrom('quotes').select('opportunity_id').where('id', '=', id).executeTakeFirst();
  if (found) await lockOpportunity(ctx, found.opportunity_id);
  await ctx.db.selectFrom('quotes').select('id').where('id', '=', id).forNoKeyUpdate().execute();
  const quote = await loadQuote(ctx, id);
  checkVersion(quote, version);
  return quote;
}

/** Loads the content without redaction. Pass it through `contentFor` before it goes to a user. */
export async function loadContent(ctx: Context, quote: Quote): Promise<QuoteContent> {
  const { basis } = await ctx.db
    .selectFrom('quotes')
    .select('basis')
    .where('id', '=', quote.id)
    .executeTakeFirstOrThrow();
  return { fields: quote.fields, basis, lines: await loadLines(ctx, quote.id) };
}

export async function loadShipments(ctx: Context, quote: Quote, content: QuoteContent): Promise<Shipment[]> {
  const { shipments } = await ctx.db
    .selectFrom('quotes')
    .select('shipments')
    .where('id', '=', quote.id)
    .executeTakeFirstOrThrow();
  return fitShipments(content, shipments);
}
