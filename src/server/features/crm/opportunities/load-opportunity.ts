import { isProvisional, toLongId } from '../../../../core/features/crm/record-id.ts';
import { notFound } from '../../../../core/foundation/api/errors.ts';
import type { Opportunity } from '../../../../core/reference/opportunities/opportunity.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { opportunityIsVisible } from '../../../quote/record/visibility.ts';
import { pullOpportunity } from './pull-opportunities.ts';

/**
 * Loads the whole opportunity, if there is no actor or the actor may see it. Pass it through `opportunityFor` before it
 * goes to a user.
 */
export async function loadOpportunity(ctx: Context, id: string): Promise<Opportunity> {
  let query = ctx.db
    .selectFrom('opportunities')
    .innerJoin('accounts', 'accounts.id', 'opportunities.account_id')
    .selectAll('opportunities')
    .select('accounts.name as account_name')
    .where((eb) => eb.or([eb('opportunities.id', 'in', [id, toLongId(id) ?? id]), eb('provisional_id', '=', id)]));
  if (ctx.actor) query = query.where(opportunityIsVisible(ctx.actor));
  const {
    crm_team: _team,
    provisional_id: _provisionalId,
    ...opportunity
  } = await query.executeTakeFirstOrThrow(() => notFound('opportunity'));
  return opportunity;
}

/**
 * Reads the opportunity from the CRM first. The mirror stands in when there is no CRM, when it does not answer or no
 * longer has the record, and inside a transaction, which must never wait on the network.
 */
export async function refreshOpportunity(ctx: Context, id: string): Promise<Opportunity> {
  const longId = toLongId(id);
  if (!longId || isProvisional(id) || ctx.db.isTransaction) return loadOpportunity(ctx, id);
  try {
    await pullOpportunity(ctx, longId);
  } catch (error) {
    ctx.log.info(
      { err: error, opportunity: longId },
      'The CRM could not be read, so the local copy of the opportunity is used.',
    );
    // With no mirror either, the CRM's failure is the cause worth showing.
    const isMirrored = await ctx.db
      .selectFrom('opportunities')
      .select('id')
      .where('id', '=', longId)
      .executeTakeFirst();
    if (!isMirrored) throw error;
  }
  return loadOpportunity(ctx, id);
}
