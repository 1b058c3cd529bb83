import { sql } from 'kysely';
import { ownerChanged } from '../../../core/quote/events.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import type { Person } from '../../../core/reference/identity/user.ts';
import { record } from '../../foundation/audit/record.ts';
import type { Context } from '../../foundation/platform/context.ts';

/** Gives a locked quote to another owner. The former one counts as having worked on it, and so can never approve it. */
export async function setOwner(ctx: Context, quote: Quote, owner: Person, reason?: string): Promise<void> {
  // A partner's own draft was never released, and would otherwise vanish for them.
  const released = sql<number[]>`case when owner_id in (select id from users where partner_account_id is not null)
    then array(select generate_series(1, revision)) else released_revisions end`;
  await ctx.db
    .updateTable('quotes')
    .set({ owner_id: owner.id, released_revisions: released, updated_at: ctx.now() })
    .where('id', '=', quote.id)
    .execute();
  await ctx.db
    .insertInto('quote_editors')
    .values({ quote_id: quote.id, user_id: quote.owner.id })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await record(ctx, ownerChanged, quote.id, { from: quote.owner.name, to: owner.name, reason });
}
