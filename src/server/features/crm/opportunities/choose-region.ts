import { regionChosen } from '../../../../core/features/crm/events.ts';
import { chooseOpportunityRegion } from '../../../../core/features/crm/operations.ts';
import { inChosenRegion, lacksRegion } from '../../../../core/features/crm/regions.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import { can } from '../../../../core/reference/identity/capabilities.ts';
import { record } from '../../../foundation/audit/record.ts';
import { json } from '../../../foundation/db/columns.ts';
import { implement } from '../../../foundation/http/handler.ts';
import { inTransaction, type UserContext } from '../../../foundation/platform/context.ts';
import { lockOpportunity } from '../../../quote/record/load-quote.ts';
import { loadActiveEntities, loadMapping } from '../mapping/load-mapping.ts';
import { loadOpportunity } from './load-opportunity.ts';

/** The region decides who approves, so a seller may not try another after seeing who was asked. */
async function checkMayChange(ctx: UserContext, opportunityId: string): Promise<void> {
  if (can(ctx.actor, 'run_deal_desk')) return;
  const submitted = await ctx.db
    .selectFrom('quote_revisions')
    .innerJoin('quotes', 'quotes.id', 'quote_revisions.quote_id')
    .select('quotes.number')
    .where('quotes.opportunity_id', '=', opportunityId)
    .where('quote_revisions.kind', '=', 'submitted')
    .executeTakeFirst();
  if (!submitted) return;
  throw new AppError('REFUSED', `${submitted.number} has been submitted, so only deal desk can change the region now.`);
}

export const chooseRegionHandler = implement(chooseOpportunityRegion, (ctx, { id, region }) =>
  inTransaction(ctx, async (ctx) => {
    if (!can(ctx.actor, 'create_quote') && !can(ctx.actor, 'run_deal_desk')) {
      throw new AppError('FORBIDDEN', 'Only a seller or deal desk may choose the region.');
    }
    const { id: opportunityId, account_id } = await loadOpportunity(ctx, id);
    // The mirror also locks the account first, so it cannot miss this choice.
    await ctx.db.selectFrom('accounts').select('id').where('id', '=', account_id).forNoKeyUpdate().execute();
    await lockOpportunity(ctx, opportunityId);
    const before = await loadOpportunity(ctx, opportunityId);
    if (before.region === region) return null;
    if (before.chosen_region) await checkMayChange(ctx, opportunityId);
    else if (!lacksRegion(before)) {
      throw new AppError('CONFLICT', `Salesforce gives this deal the region ${before.region}. Change it there.`);
    }

    const given = { mapping: (await loadMapping(ctx)).mapping, entities: await loadActiveEntities(ctx) };
    const { fields, sources, questions } = inChosenRegion(before, region, given);
    await ctx.db
      .updateTable('opportunities')
      .set({ region, chosen_region: region, fields: json(fields), sources: json(sources), questions: json(questions) })
      .where('id', '=', opportunityId)
      .execute();
    // Contracts are seen and reported by their account's region.
    await ctx.db
      .updateTable('accounts')
      .set({ region })
      .where('id', '=', account_id)
      .where((eb) => eb.or([eb('region', 'is', null), eb('region', '=', before.region)]))
      .execute();
    await record(ctx, regionChosen, opportunityId, { opportunity: before.name, region });
    return null;
  }),
);
