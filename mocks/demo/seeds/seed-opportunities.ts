import { mapOpportunity } from '../../../src/core/features/crm/map-opportunity.ts';
import { DEFAULT_MAPPING } from '../../../src/core/features/crm/mapping.ts';
import { loadActiveEntities } from '../../../src/server/features/crm/mapping/load-mapping.ts';
import { mirrorOpportunities } from '../../../src/server/features/crm/opportunities/mirror.ts';
import type { Context } from '../../../src/server/foundation/platform/context.ts';
import { type Org, readPath, recordId, type Row, rowsOf } from '../../crm/org/org.ts';
import { addOpportunity, CRM_USERS, demoOrg, UNLINKED_LOGINS } from '../company/crm-records.ts';
import { DEMO_OPPORTUNITIES, type DemoOpportunity, type DemoOpportunityName } from '../company/opportunities.ts';

const FIRST_ADDED_SERIAL = 1000;

async function mirror(ctx: Context, org: Org, rows: Row[]): Promise<void> {
  const entities = await loadActiveEntities(ctx);
  const mapped = rows.map((row) => {
    const team = rowsOf(org, 'OpportunityTeamMember')
      .filter(({ OpportunityId }) => OpportunityId === row.Id)
      .map((member) => ({
        id: String(member.UserId),
        name: String(readPath(org, 'OpportunityTeamMember', member, 'User.Name')),
      }));
    return mapOpportunity({ read: (path) => readPath(org, 'Opportunity', row, path), team }, DEFAULT_MAPPING, entities);
  });
  await mirrorOpportunities(ctx, mapped);
}

export async function seedUserLinks(ctx: Context): Promise<void> {
  const users = await ctx.db.selectFrom('users').select(['id', 'email']).execute();
  const links = CRM_USERS.filter(({ login }) => !UNLINKED_LOGINS.includes(login)).map(({ row }) => ({
    id: row.Id,
    name: row.Name,
    email: row.Email,
    user_id: users.find(({ email }) => email === row.Email)?.id,
  }));
  await ctx.db.insertInto('crm_users').values(links).execute();
}

export async function seedOpportunities(ctx: Context): Promise<void> {
  await seedUserLinks(ctx);
  const org = demoOrg(ctx.now());
  await mirror(ctx, org, rowsOf(org, 'Opportunity'));
}

/**
 * Mirrors one more opportunity, like one of the demo's, and gives its id. Its dates follow `ctx.now()`. `fields` are
 * the CRM's, such as `StageName`, `Type` and `CloseDate`. A fresh demo copies it into the mock CRM.
 */
export async function seedOpportunityLike(
  ctx: Context,
  like: DemoOpportunityName,
  changes: Partial<DemoOpportunity> & { name: string },
): Promise<string> {
  const original: DemoOpportunity = DEMO_OPPORTUNITIES[like];
  const { count } = await ctx.db
    .selectFrom('opportunities')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  const id = recordId('Opportunity', FIRST_ADDED_SERIAL + Number(count));
  const org = demoOrg(ctx.now());
  const deal = { ...original, ...changes, fields: { ...original.fields, ...changes.fields } };
  await mirror(ctx, org, [addOpportunity(org, id, deal, ctx.now())]);
  return id;
}
