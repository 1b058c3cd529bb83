import { addMonths } from '../../../src/core/foundation/time/dates.ts';
import { type Context, today } from '../../../src/server/foundation/platform/context.ts';
import { DEMO_ACCOUNTS } from '../company/accounts.ts';
import { actingAs } from '../company/acting-as.ts';

const TIERS = [
  ['AUTHORIZED', 'Authorized', '10', '15'],
  ['SILVER', 'Silver', '12', '17'],
  ['GOLD', 'Gold', '15', '20'],
  ['PLATINUM', 'Platinum', '20', '25'],
] as const;

async function seedExceptions(ctx: Context): Promise<void> {
  const months = (from: number, to: number): { starts_on: string; ends_on: string } => ({
    starts_on: addMonths(today(ctx), from),
    ends_on: addMonths(today(ctx), to),
  });
  const exceptions = [
    {
      name: 'Sensor launch',
      partner_account_id: DEMO_ACCOUNTS.ukReseller.id,
      family: 'Sensors',
      discount_pct: '24',
      ...months(-2, 4),
      reason: 'Launch partner for the new sensors.',
    },
    {
      name: 'Retail campaign',
      partner_account_id: DEMO_ACCOUNTS.usReseller.id,
      sku: 'NM-CLOUD',
      discount_pct: '22',
      ...months(2, 5),
      reason: 'Joint campaign for store chains.',
    },
    {
      name: 'First-year incentive',
      partner_account_id: DEMO_ACCOUNTS.asiaDistributor.id,
      discount_pct: '7',
      ...months(-30, -18),
      reason: 'Agreed when the distributor was signed.',
    },
  ];
  await ctx.db.insertInto('partner_exceptions').values(exceptions).execute();
}

async function seedGlobalAccount(ctx: Context): Promise<void> {
  const { id } = await ctx.db
    .insertInto('global_accounts')
    .values({
      name: 'Sampleton International',
      manager_id: (await actingAs(ctx, 'gam')).actor.id,
      agreement_name: 'Global Purchasing Agreement',
      discount_pct: '8',
      payment_term_days: 45,
      terms:
        'The {{agreement_name}} prevails where it differs from these terms. {{customer_name}} may move subscriptions to another company of its group.',
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const members = [DEMO_ACCOUNTS.sampletonEurope, DEMO_ACCOUNTS.standin].map((member) => ({
    account_id: member.id,
    global_account_id: id,
  }));
  await ctx.db.insertInto('global_account_members').values(members).execute();
}

export async function seedPartnerTiers(ctx: Context): Promise<void> {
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

export async function seedChannel(ctx: Context): Promise<void> {
  await seedPartnerTiers(ctx);
  await seedExceptions(ctx);
  await seedGlobalAccount(ctx);
}
