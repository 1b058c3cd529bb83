import { isProvisional, toLongId } from '../../src/core/features/crm/record-id.ts';
import { COPIED_FIELDS } from '../../src/core/reference/opportunities/mapped-fields.ts';
import type { FieldValues } from '../../src/core/reference/quote-fields/fields.ts';
import type { Context } from '../../src/server/foundation/platform/context.ts';
import type { Environment } from '../../src/server/foundation/platform/environment.ts';
import type { CrmSettings } from '../crm/org/crm.ts';
import type { Org } from '../crm/org/org.ts';
import { readOrg, type RunningCrm, startCrm } from '../crm/start-crm.ts';
import { addOpportunity, CRM_USERS, DEMO_ORG_SETTINGS } from './company/crm-records.ts';
import { DEMO_OPPORTUNITIES } from './company/opportunities.ts';
import { STOCK_ORG_SETTINGS, stockOrg } from './company/stock-org.ts';
import { demoOrgWithCpq } from './cpq/cpq-org.ts';
import { type MockOrg, orgFileIn } from './mock-org.ts';

export function crmSettingsOf(env: Environment): CrmSettings {
  return {
    appUrl: env.PUBLIC_URL,
    orgId: toLongId(env.SALESFORCE_ORG_ID) ?? '',
    consumerSecret: env.CANVAS_CONSUMER_SECRET ?? '',
    clientId: env.SALESFORCE_CLIENT_ID ?? '',
    clientSecret: env.SALESFORCE_CLIENT_SECRET ?? '',
  };
}

/** Applies the default mapping in reverse, to get the opportunity's own CRM fields. */
function crmFieldsOf(fields: FieldValues): Record<string, unknown> {
  const entries = Object.entries(COPIED_FIELDS).flatMap(([name, { path, kind }]) => {
    const value = fields[name];
    if (!path || path.includes('.') || value === undefined) return [];
    if (Array.isArray(value)) return [[path, value.join(';')]];
    return [[path, value !== null && (kind === 'money' || kind === 'percent') ? Number(value) : value]];
  });
  return Object.fromEntries(entries);
}

/** The demo's org, with the opportunities that other seeds have added to the mirror. */
async function orgLikeMirror(ctx: Context): Promise<Org> {
  const org = demoOrgWithCpq(ctx.now());
  for (const mirrored of await ctx.db.selectFrom('opportunities').selectAll().orderBy('id').execute()) {
    const { id, name, region, fields, crm_team } = mirrored;
    if (org.tables.Opportunity[id] || !org.tables.Account[mirrored.account_id] || isProvisional(id)) continue;
    const team = crm_team.flatMap((userId) => CRM_USERS.find(({ row }) => row.Id === userId)?.login ?? []);
    const crmFields = { ...crmFieldsOf(fields), AccountId: mirrored.account_id };
    const { account, currency } = DEMO_OPPORTUNITIES.directNorthAmerica;
    addOpportunity(org, id, { name, account, currency, region, team, fields: crmFields }, ctx.now());
  }
  return org;
}

const ORGS = {
  demo: { settings: DEMO_ORG_SETTINGS, create: orgLikeMirror },
  stock: { settings: STOCK_ORG_SETTINGS, create: async (ctx: Context): Promise<Org> => stockOrg(ctx.now()) },
};

/** The org is kept in `DATA_DIR`, and starts afresh whenever the database does. */
export async function startDemoCrm(ctx: Context, which: MockOrg, port: number, isFresh: boolean): Promise<RunningCrm> {
  const file = orgFileIn(ctx.env.DATA_DIR);
  const { settings, create } = ORGS[which];
  const org = (isFresh ? undefined : readOrg(file, settings)) ?? (await create(ctx));
  return startCrm({ settings: crmSettingsOf(ctx.env), org, port, file });
}
