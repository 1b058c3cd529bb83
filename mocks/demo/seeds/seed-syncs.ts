import { randomUUID } from 'node:crypto';
import { loadOpportunity } from '../../../src/server/features/crm/opportunities/load-opportunity.ts';
import { requestSync } from '../../../src/server/features/crm/write-back/request-sync.ts';
import { type Context, inTransaction } from '../../../src/server/foundation/platform/context.ts';
import { insertQuote } from '../../../src/server/quote/record/insert-quote.ts';
import { actingAs } from '../company/acting-as.ts';
import { OPPORTUNITY_IDS } from '../company/opportunities.ts';

/** A quote in euros on an opportunity left in dollars. Its write-back really fails, until someone mends that. */
async function seedFailedSync(ctx: Context): Promise<void> {
  const opportunity = await loadOpportunity(ctx, OPPORTUNITY_IDS.wrongCurrency);
  const { currency_code: _source, ...sources } = opportunity.sources;
  await inTransaction(await actingAs(ctx, 'rep'), (ctx) =>
    insertQuote(ctx, {
      opportunity_id: opportunity.id,
      fields: { ...opportunity.fields, quote_type: 'STANDARD', contract_length: 12, currency_code: 'EUR' },
      sources,
      lines: [{ id: randomUUID(), sku: 'NM-CLOUD', sort_key: 'a0', quantity: 12 }],
    }),
  );
}

/** Needs the mock CRM. The quotes that are waiting for approval are written back; the rest of the past is not. */
export async function seedSyncs(ctx: Context): Promise<void> {
  const pending = await ctx.db
    .selectFrom('quotes')
    .select(['id as quote_id', 'opportunity_id'])
    .where('is_primary', '=', true)
    .where('status_id', '=', 'PENDING_APPROVAL')
    .execute();
  for (const quote of pending)
    await inTransaction(ctx, (ctx) => requestSync(ctx, { ...quote, cause: 'Moved to Pending Approval' }));
  await seedFailedSync(ctx);
}
