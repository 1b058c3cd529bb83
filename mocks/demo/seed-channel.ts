import type { Context } from '../../src/server/platform/context.ts';

const TIERS = [
  ['AUTHORIZED', 'Authorized', '10', '15'],
  ['SILVER', 'Silver', '12', '17'],
  ['GOLD', 'Gold', '15', '20'],
  ['PLATINUM', 'Platinum', '20', '25'],
] as const;

export async function seedChannel(ctx: Context): Promise<void> {
  const tiers = TIERS.map(([partner_type, name, reseller_pct, registered_reseller_pct]) => ({
    partner_type,
    name,
    reseller_pct,
    registered_reseller_pct,
    distributor_pct: '5',
    registered_distributor_pct: '5',
  }));
  await ctx.db.insertInto('partner_tiers').values(tiers).execute();
}
