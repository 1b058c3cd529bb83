import { invalidField } from '../../../core/foundation/api/errors.ts';
import { tierDeleted, tierSaved } from '../../../core/reference/channel/events.ts';
import { deletePartnerTier, listPartnerTiers, savePartnerTier } from '../../../core/reference/channel/programme.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import { inTransaction } from '../../foundation/platform/context.ts';
import { stale } from './stale.ts';

export const tierHandlers = [
  implement(listPartnerTiers, (ctx) =>
    ctx.db.selectFrom('partner_tiers').selectAll().orderBy('reseller_pct').orderBy('name').execute(),
  ),

  implement(savePartnerTier, (ctx, { version, ...tier }) =>
    inTransaction(ctx, async (ctx) => {
      if (version === undefined) {
        await ctx.db
          .insertInto('partner_tiers')
          .values(tier)
          .onConflict((conflict) => conflict.doNothing())
          .returning('version')
          .executeTakeFirstOrThrow(() => invalidField('partner_type', 'The programme already has this partner type.'));
      } else {
        await ctx.db
          .updateTable('partner_tiers')
          .set({ ...tier, version: version + 1 })
          .where('partner_type', '=', tier.partner_type)
          .where('version', '=', version)
          .returning('version')
          .executeTakeFirstOrThrow(() => stale('partner type'));
      }
      await record(ctx, tierSaved, tier.partner_type, tier);
      return null;
    }),
  ),

  implement(deletePartnerTier, (ctx, { partner_type, version }) =>
    inTransaction(ctx, async (ctx) => {
      const deleted = await ctx.db
        .deleteFrom('partner_tiers')
        .where('partner_type', '=', partner_type)
        .where('version', '=', version)
        .returning('name')
        .executeTakeFirstOrThrow(() => stale('partner type'));
      await record(ctx, tierDeleted, partner_type, deleted);
      return null;
    }),
  ),
];
