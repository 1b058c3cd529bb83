import { sql } from 'kysely';
import { listCrmSyncs, retryCrmSync, SYNCS_PER_PAGE } from '../../../../core/features/crm/admin-operations.ts';
import { syncRetried } from '../../../../core/features/crm/events.ts';
import { isProvisional } from '../../../../core/features/crm/record-id.ts';
import { notFound } from '../../../../core/foundation/api/errors.ts';
import { addMinutes, DAY_MINUTES } from '../../../../core/foundation/time/dates.ts';
import { record } from '../../../foundation/audit/record.ts';
import { holdsEveryWord } from '../../../foundation/db/matching.ts';
import { implement } from '../../../foundation/http/handler.ts';
import { recurring } from '../../../foundation/jobs/job.ts';
import { inTransaction } from '../../../foundation/platform/context.ts';
import { requestSync } from '../write-back/request-sync.ts';

const KEPT_DAYS = 90;

const isLatest = sql<boolean>`not exists (
  select from crm_syncs later where later.opportunity_id = crm_syncs.opportunity_id and later.id > crm_syncs.id)`;
const isTroubled = sql<boolean>`(crm_syncs.status = 'retrying' or (crm_syncs.status in ('failed', 'held') and ${isLatest}))`;

const listHandler = implement(listCrmSyncs, async (ctx, { text, only_troubled, page }) => {
  let log = ctx.db
    .selectFrom('crm_syncs')
    .innerJoin('opportunities', 'opportunities.id', 'crm_syncs.opportunity_id')
    .leftJoin('quotes', 'quotes.id', 'crm_syncs.quote_id')
    .selectAll('crm_syncs')
    .select(['opportunities.name as opportunity_name', 'quotes.number as quote_number', isLatest.as('is_latest')]);
  if (only_troubled) log = log.where(isTroubled);
  if (text) log = log.where(holdsEveryWord(text, ['opportunities.name', 'quotes.number']));
  const rows = await log
    .orderBy('crm_syncs.id', 'desc')
    .offset(page * SYNCS_PER_PAGE)
    .limit(SYNCS_PER_PAGE + 1)
    .execute();
  const { count } = await ctx.db
    .selectFrom('crm_syncs')
    .select(sql<number>`count(*)::int`.as('count'))
    .where(isTroubled)
    .executeTakeFirstOrThrow();
  const urlOf = (id: string): string | null =>
    ctx.env.SALESFORCE_URL && !isProvisional(id)
      ? `${ctx.env.SALESFORCE_URL}/lightning/r/Opportunity/${id}/view`
      : null;
  return {
    rows: rows.slice(0, SYNCS_PER_PAGE).map((row) => ({ ...row, opportunity_url: urlOf(row.opportunity_id) })),
    has_more: rows.length > SYNCS_PER_PAGE,
    troubled_count: count,
  };
});

const retryHandler = implement(retryCrmSync, (ctx, { id }) =>
  inTransaction(ctx, async (ctx) => {
    const { name, ...sync } = await ctx.db
      .selectFrom('crm_syncs')
      .innerJoin('opportunities', 'opportunities.id', 'crm_syncs.opportunity_id')
      .select(['opportunity_id', 'quote_id', 'replaced_line_ids', 'name'])
      .where('crm_syncs.id', '=', id)
      .executeTakeFirstOrThrow(() => notFound('sync'));
    await requestSync(ctx, { ...sync, cause: 'Retried', when: 'now' });
    await record(ctx, syncRetried, 'syncs', { opportunity: name });
    return null;
  }),
);

export const syncLogHandlers = [listHandler, retryHandler];

/** Each opportunity keeps its latest entry, which holds its sync status. */
export const forgetOldSyncs = recurring('forget-old-syncs', DAY_MINUTES, async (ctx) => {
  const cutOff = addMinutes(ctx.now(), -KEPT_DAYS * DAY_MINUTES);
  await ctx.db
    .deleteFrom('crm_syncs')
    .where('finished_at', '<', cutOff)
    .where(sql<boolean>`not (${isLatest})`)
    .execute();
});
