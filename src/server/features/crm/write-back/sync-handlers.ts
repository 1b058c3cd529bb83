import { syncRequested } from '../../../../core/features/crm/events.ts';
import { isProvisional } from '../../../../core/features/crm/record-id.ts';
import { getQuoteSync, hasManualProductLines, syncQuote } from '../../../../core/features/crm/sync-operations.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import { mayWorkOn } from '../../../../core/quote/rights.ts';
import { record } from '../../../foundation/audit/record.ts';
import { implement } from '../../../foundation/http/handler.ts';
import { inTransaction } from '../../../foundation/platform/context.ts';
import { loadQuote, lockQuote } from '../../../quote/record/load-quote.ts';
import { loadOpportunity } from '../opportunities/load-opportunity.ts';
import { isConnected, interactive } from '../salesforce/connection.ts';
import { readLineItems } from './read-target.ts';
import { requestSync } from './request-sync.ts';

const getQuoteSyncHandler = implement(getQuoteSync, async (ctx, { quote_id }) => {
  const { opportunity_id } = await loadQuote(ctx, quote_id);
  const latest = await ctx.db
    .selectFrom('crm_syncs')
    .select(['id', 'status', 'message', 'finished_at'])
    .where('opportunity_id', '=', opportunity_id)
    // A sync that is waiting for Salesforce blocks the later ones, so it is the one that has the reason for the delay.
    .orderBy((eb) => eb('status', '=', 'retrying'), 'desc')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  // A message may name the net.
  const message = ctx.actor.partner_account_id === null ? latest?.message : null;
  return { is_connected: isConnected(ctx.env), latest: latest ? { ...latest, message: message ?? null } : null };
});

const syncQuoteHandler = implement(syncQuote, (ctx, { quote_id, replace_line_ids: replaced_line_ids }) =>
  inTransaction(ctx, async (ctx) => {
    const quote = await lockQuote(ctx, quote_id);
    if (!mayWorkOn(ctx.actor, quote)) throw new AppError('FORBIDDEN', 'Only a seller or deal desk may sync a quote.');
    if (!isConnected(ctx.env)) throw new AppError('REFUSED', 'Headroom is not connected to Salesforce.');
    if (!quote.is_primary)
      throw new AppError('CONFLICT', 'Only the primary quote is synced. Make this one primary first.');
    await record(ctx, syncRequested, quote_id, { replaced_lines: replaced_line_ids.length });
    const { opportunity_id } = quote;
    await requestSync(ctx, { opportunity_id, quote_id, replaced_line_ids, cause: 'Asked for', when: 'now' });
    return null;
  }),
);

const hasManualProductLinesHandler = implement(hasManualProductLines, async (ctx, { opportunity_id }) => {
  const { id } = await loadOpportunity(ctx, opportunity_id);
  const isThere = isConnected(ctx.env) && !isProvisional(id);
  const lines = isThere ? (await readLineItems(interactive(ctx), id)).manual : [];
  return { has_manual_product_lines: lines.length > 0, lines };
});

export const syncHandlers = [getQuoteSyncHandler, syncQuoteHandler, hasManualProductLinesHandler];
