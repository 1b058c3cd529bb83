import { type NotNull, type RawBuilder, sql } from 'kysely';
import { type BookingCheck, type BookingRow, bookingsGrid } from '../../../core/features/deal-desk/bookings-grid.ts';
import { hasCode, messageOf } from '../../../core/foundation/api/errors.ts';
import { isFoundBy } from '../../foundation/db/matching.ts';
import { oneOf, withinDates } from '../../foundation/grids/conditions.ts';
import { gridHandlers } from '../../foundation/grids/grid-handlers.ts';
import { type Context, inTransaction, today } from '../../foundation/platform/context.ts';
import { hasOrderNumber } from '../../quote/handlers/quotes-grid.ts';
import { loadQuote } from '../../quote/record/load-quote.ts';
import { quoteIsVisible } from '../../quote/record/visibility.ts';
import { checkBookable } from '../quote-life/book-quote.ts';

/** A change has its contract's term, and starts on a day of its own. */
const START_DATE = sql<string>`coalesce(quotes.basis -> 'change' ->> 'effective_date', quotes.fields ->> 'contract_start_date')`;
const IS_WAITING = sql<boolean>`quotes.status_id = 'ACCEPTED'`;

/** The checks that are still open on an accepted quote. It needs `quotes` joined to `opportunities`. */
function openChecks(ctx: Context): RawBuilder<BookingCheck[]> {
  const conditions: Record<BookingCheck, RawBuilder<boolean>> = {
    no_order_document: sql`not exists (select from quote_links where quote_id = quotes.id and outcome = 'ACCEPTED')
      and not exists (select from quote_attachments where quote_id = quotes.id and category = 'purchase-order')`,
    order_number_reused: sql`exists (
      select from quotes other join opportunities deal on deal.id = other.opportunity_id
      where other.purchase_order = quotes.purchase_order and other.id <> quotes.id
        and deal.account_id = opportunities.account_id)`,
    start_has_passed: sql`${START_DATE} < ${today(ctx)}`,
  };
  const cases = Object.entries(conditions).map(
    ([check, condition]) => sql`case when ${IS_WAITING} and ${condition} then ${check}::text end`,
  );
  return sql`array_remove(array[${sql.join(cases)}], null)`;
}

/** Runs the checks of booking itself, so that the queue and the refusal agree. */
async function withObstacle(ctx: Context, row: BookingRow): Promise<BookingRow> {
  if (row.status_id !== 'ACCEPTED') return row;
  try {
    await inTransaction(ctx, async (ctx) => checkBookable(ctx, await loadQuote(ctx, row.id)));
    return row;
  } catch (error) {
    if (!hasCode(error, 'CONFLICT') && !hasCode(error, 'REFUSED')) throw error;
    return { ...row, obstacle: messageOf(error) };
  }
}

export const bookingsGridHandlers = gridHandlers(bookingsGrid, (ctx) => ({
  rows: ctx.db
    .selectFrom('quotes')
    .leftJoin('opportunities', 'opportunities.id', 'quotes.opportunity_id')
    .leftJoin('accounts', 'accounts.id', 'opportunities.account_id')
    .leftJoin('users', 'users.id', 'quotes.owner_id')
    .select(['quotes.id', 'number', 'quotes.version', 'status_id', 'quotes.name', 'net', 'currency_code'])
    .select(['accounts.name as account_name', 'users.name as owner_name', 'purchase_order', 'accepted_at'])
    .select(['erp_order_number', 'erp_rejection', START_DATE.as('start_date'), openChecks(ctx).as('checks')])
    .$narrowType<{ account_name: NotNull; owner_name: NotNull; accepted_at: NotNull }>()
    .where('accepted_at', 'is not', null)
    .where('quote_type', '<>', 'LEGACY')
    .where(quoteIsVisible(ctx.actor)),
  async completePage(rows) {
    const completed: BookingRow[] = [];
    for (const row of rows) completed.push(await withObstacle(ctx, row));
    return completed;
  },
  search: (pattern) => sql`(${isFoundBy('quotes', pattern)} or ${hasOrderNumber(ctx.actor, pattern)})`,
  filters: {
    check: (values) => sql`${openChecks(ctx)} && ${values}::text[]`,
    deal_type: oneOf('quotes.deal_type'),
    channel: oneOf('quotes.sales_channel'),
    region: oneOf('opportunities.region'),
    accepted: withinDates('quotes.accepted_at'),
  },
  summaries: [
    { id: 'waiting', label: 'To book', where: IS_WAITING },
    { id: 'rejected', label: 'Rejected by the ERP', where: sql`quotes.erp_rejection is not null` },
    { id: 'booked', label: 'Booked', where: sql`quotes.status_id = 'COMPLETED'` },
  ],
  sortBy: {
    number: [sql`length(quotes.number)`, sql`quotes.number`],
    account: sql`accounts.name`,
    net: sql`quotes.net * quotes.sorting_rate`,
    accepted: sql`quotes.accepted_at`,
    start: START_DATE,
  },
  joinedSorts: { account: 'accounts.name' },
  key: sql`quotes.id`,
}));
