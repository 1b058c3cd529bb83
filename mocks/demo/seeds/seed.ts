import { type Context, inTransaction } from '../../../src/server/foundation/platform/context.ts';
import { seedApprovals } from './seed-approvals.ts';
import { seedBroadcasts } from './seed-broadcasts.ts';
import { seedCatalog } from './seed-catalog.ts';
import { seedChannel } from './seed-channel.ts';
import { seedClauses } from './seed-clauses.ts';
import { seedContracts } from './seed-contracts.ts';
import { seedCosts } from './seed-costs.ts';
import { seedHistory } from './seed-history.ts';
import { seedOpportunities } from './seed-opportunities.ts';
import { seedSettings } from './seed-settings.ts';
import { seedUsers } from './seed-users.ts';

const COMPANY = [
  seedUsers,
  seedSettings,
  seedCatalog,
  seedOpportunities,
  seedCosts,
  seedChannel,
  seedApprovals,
  seedClauses,
];
const ACTIVITY = [seedHistory, seedContracts, seedBroadcasts];

/** The demo company, set up and ready for its first quote. */
export async function seedCompany(ctx: Context): Promise<void> {
  for (const seed of COMPANY) await inTransaction(ctx, seed);
}

/** The company with its past, whole or not at all. A database that has users is left alone. */
export async function seedDemoOnce(ctx: Context): Promise<void> {
  await inTransaction(ctx, async (ctx) => {
    if (await ctx.db.selectFrom('users').select('id').limit(1).executeTakeFirst()) return;
    await seedCompany(ctx);
    for (const seed of ACTIVITY) await seed(ctx);
    // The past has happened already: its mail and write-backs are not sent again.
    await ctx.db.deleteFrom('jobs').where('due_at', '<=', ctx.now()).execute();
  });
}
