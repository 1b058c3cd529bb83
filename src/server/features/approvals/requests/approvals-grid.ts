import { type NotNull, sql } from 'kysely';
import { approvalsGrid } from '../../../../core/features/approvals/approvals-grid.ts';
import { can } from '../../../../core/reference/identity/capabilities.ts';
import { isFoundBy, isLike } from '../../../foundation/db/matching.ts';
import { oneOf, withinDates } from '../../../foundation/grids/conditions.ts';
import { gridHandlers } from '../../../foundation/grids/grid-handlers.ts';
import { quoteIsVisible } from '../../../quote/record/visibility.ts';
import { isDelegatedTo, isMine } from './queue.ts';

const groupName = sql<string>`approval_group ->> 'name'`;
const isEscalated = sql<boolean>`(escalate_at is null)`;
const askedNames = sql<string | null>`(
  select string_agg(asked.name, ', ' order by asked.name) from approval_assignments
  join users asked on asked.id = user_id where task_id = approval_tasks.id)`;

export const approvalsGridHandlers = gridHandlers(approvalsGrid, ({ db, actor }) => {
  const isDealDesk = can(actor, 'run_deal_desk');
  return {
    rows: db
      .selectFrom('approval_tasks')
      .innerJoin('quotes', 'quotes.id', 'approval_tasks.quote_id')
      .leftJoin('quote_revisions', (join) =>
        join
          .onRef('quote_revisions.quote_id', '=', 'quotes.id')
          .onRef('quote_revisions.revision', '=', 'quotes.revision'),
      )
      .leftJoin('opportunities', 'opportunities.id', 'quotes.opportunity_id')
      .leftJoin('accounts', 'accounts.id', 'opportunities.account_id')
      .leftJoin('users', 'users.id', 'quotes.owner_id')
      .select(['approval_tasks.id as task_id', 'approval_tasks.quote_id', 'number', 'quotes.revision', 'quotes.name'])
      .select(['accounts.name as account_name', 'users.name as owner_name', 'opportunities.region', 'sales_channel'])
      .select(['discretionary_pct', 'quotes.net', 'quotes.currency_code', sql<string>`asked_at`.as('asked_at')])
      .select([groupName.as('group_name'), askedNames.as('asked_names'), isEscalated.as('is_escalated')])
      .$narrowType<{ account_name: NotNull; owner_name: NotNull; discretionary_pct: NotNull }>()
      // A literal, so that the index of pending tasks always serves it.
      .where(sql<boolean>`approval_tasks.status = 'pending'`)
      .where(quoteIsVisible(actor)),
    search: (pattern) =>
      sql`(${isFoundBy('quotes', pattern)} or ${isLike('users.name', pattern)} or ${isLike(groupName, pattern)})`,
    filters: {
      attention: (values) =>
        sql`((${values.includes('unassigned')} and is_unassigned) or (${values.includes('escalated')} and ${isEscalated}))`,
      deal_type: oneOf('quotes.deal_type'),
      channel: oneOf('quotes.sales_channel'),
      region: oneOf('opportunities.region'),
      asked: withinDates('asked_at'),
    },
    summaries: [
      ...(isDealDesk ? [{ id: 'ALL', label: 'All', where: sql<boolean>`true` }] : []),
      { id: isDealDesk ? 'DEAL_DESK' : 'ROLE', label: 'ME', where: isMine(actor) },
      { id: 'DELEGATED', label: 'Delegated', where: isDelegatedTo(actor) },
    ],
    sortBy: {
      number: sql`(length(quotes.number), quotes.number)`,
      name: sql`quotes.name`,
      account: sql`accounts.name`,
      owner: sql`users.name`,
      region: sql`opportunities.region`,
      group: groupName,
      discount: sql`discretionary_pct`,
      net: sql`quotes.net_usd`,
      asked: sql`asked_at`,
    },
    key: sql`approval_tasks.id`,
  };
});
