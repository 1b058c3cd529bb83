import type { MappedOpportunity } from '../../../../core/features/crm/map-opportunity.ts';
import type { Opportunity } from '../../../../core/reference/opportunities/opportunity.ts';
import { json } from '../../../foundation/db/columns.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { lockOpportunity } from '../../../quote/record/load-quote.ts';
import { mirrorAccounts, mirrorOpportunities } from '../opportunities/mirror.ts';

/** These were borrowed from an earlier deal, so a seller should be told where Salesforce now differs. */
const BORROWED = /^(payment_term_|sla|contracting_entity_)|_address$/;

/** Puts the record that Salesforce has created in the place of the provisional one. Call it in a transaction. */
export async function adoptOpportunity(
  ctx: Context,
  provisional: Pick<Opportunity, 'id' | 'fields'>,
  created: MappedOpportunity,
): Promise<void> {
  const { db } = ctx;
  // A pull may be mirroring the new record at this moment. Taking its locks in its order avoids a deadlock.
  await mirrorAccounts(ctx, [created]);
  await lockOpportunity(ctx, provisional.id);
  // The stage, dates and people that Salesforce has added are not changes to offer the seller.
  const borrowed = Object.keys(created.fields).flatMap((name) =>
    BORROWED.test(name) ? [[name, provisional.fields[name] ?? null]] : [],
  );
  await db
    .updateTable('quotes')
    .set({ opportunity_fields: json({ ...created.fields, ...Object.fromEntries(borrowed) }) })
    .where('opportunity_id', '=', provisional.id)
    .execute();
  // Where an answer was lost, the new record may have been mirrored, and even quoted on, in the meantime.
  await db
    .updateTable('quotes')
    .set({ opportunity_id: provisional.id, is_primary: false })
    .where('opportunity_id', '=', created.id)
    .execute();
  await db.deleteFrom('opportunities').where('id', '=', created.id).execute();
  await db.updateTable('opportunities').set({ id: created.id }).where('id', '=', provisional.id).execute();
  await mirrorOpportunities(ctx, [created]);
}
