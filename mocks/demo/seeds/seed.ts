import { type Context, inTransaction } from '../../../src/server/foundation/platform/context.ts';
import type { MockOrg } from '../mock-org.ts';
import { seedApprovals } from './seed-approvals.ts';
import { seedBroadcasts } from './seed-broadcasts.ts';
import { seedBundles } from './seed-bundles.ts';
import { seedCatalog } from './seed-catalog.ts';
import { seedChanges } from './seed-changes.ts';
import { seedChannel, seedPartnerTiers } from './seed-channel.ts';
import { seedClauses } from './seed-clauses.ts';
import { seedContracts } from './seed-contracts.ts';
import { seedCosts } from './seed-costs.ts';
import { seedDocuments } from './seed-documents.ts';
import { seedErpReports } from './seed-erp-reports.ts';
import { seedHistory } from './seed-history.ts';
import { seedOpportunities, seedUserLinks } from './seed-opportunities.ts';
import { seedPromotions } from './seed-promotions.ts';
import { seedProposal } from './seed-proposal.ts';
import { seedSentOffer } from './seed-sent-offer.ts';
import { seedSettings } from './seed-settings.ts';
import { seedTax } from './seed-tax.ts';
import { seedUsers } from './seed-users.ts';

const COMPANY = [
  seedUsers,
  seedSettings,
  seedCatalog,
  seedBundles,
  seedOpportunities,
  seedCosts,
  seedTax,
  seedChannel,
  seedApprovals,
  seedClauses,
  seedDocuments,
];
const ACTIVITY = [
  seedHistory,
  seedContracts,
  seedChanges,
  seedErpReports,
  seedBroadcasts,
  seedPromotions,
  seedProposal,
  seedSentOffer,
];

/** A company that is new to Headroom has no past, and has mirrored no accounts yet. */
const WITHOUT_ACCOUNTS = new Map([
  [seedOpportunities, seedUserLinks],
  [seedChannel, seedPartnerTiers],
]);
const SEEDS = { demo: [...COMPANY, ...ACTIVITY], stock: COMPANY.map((seed) => WITHOUT_ACCOUNTS.get(seed) ?? seed) };

/** The demo company, set up and ready for its first quote. */
export async function seedCompany(ctx: Context): Promise<void> {
  for (const seed of COMPANY) await inTransaction(ctx, seed);
}

/** Seeds the company and its history in one transaction. A database that already has users is left alone. */
export async function seedDemoOnce(ctx: Context, org: MockOrg = 'demo'): Promise<void> {
  await inTransaction(ctx, async (ctx) => {
    if (await ctx.db.selectFrom('users').select('id').limit(1).executeTakeFirst()) return;
    for (const seed of SEEDS[org]) await seed(ctx);
    // The seeded history must not send mail or write back to the CRM.
    await ctx.db.deleteFrom('jobs').where('due_at', '<=', ctx.now()).execute();
  });
}
