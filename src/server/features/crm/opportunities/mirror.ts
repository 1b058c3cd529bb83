import { type Selectable, sql } from 'kysely';
import type { MappedOpportunity } from '../../../../core/features/crm/map-opportunity.ts';
import type { AccountKind } from '../../../../core/features/crm/operations.ts';
import { inChosenRegion, lacksRegion } from '../../../../core/features/crm/regions.ts';
import type { Address } from '../../../../core/foundation/api/schemas.ts';
import { batchesOf } from '../../../../core/foundation/collections/batches.ts';
import type { FieldValue } from '../../../../core/reference/quote-fields/fields.ts';
import { json } from '../../../foundation/db/columns.ts';
import { type Context, inTransaction } from '../../../foundation/platform/context.ts';
import { loadActiveEntities, loadMapping } from '../mapping/load-mapping.ts';
import type { CrmTables } from '../tables.ts';

const OPPORTUNITIES_PER_TRANSACTION = 200;

type Account = Selectable<CrmTables['accounts']>;

function accountsOf({ fields, region, ...opportunity }: MappedOpportunity): Account[] {
  function account(id: string | null, kind: AccountKind, name?: FieldValue, address?: FieldValue): Account[] {
    const country = (address as Address | null | undefined)?.country ?? null;
    return id ? [{ id, kind, name: typeof name === 'string' ? name : 'Unnamed account', region, country }] : [];
  }
  const { account_id, account_name, partner_account_id, distributor_account_id } = opportunity;
  return [
    ...account(account_id, 'CUSTOMER', account_name, fields.account_billing_address),
    ...account(partner_account_id, 'RESELLER', fields.reseller_name, fields.partner_billing_address),
    ...account(distributor_account_id, 'DISTRIBUTOR', fields.distributor_name, fields.distributor_billing_address),
  ];
}

/** A partner that also buys for itself stays a partner. */
/** This also locks the accounts, which whoever changes a mirrored opportunity must do first. */
export async function mirrorAccounts(ctx: Context, opportunities: MappedOpportunity[]): Promise<void> {
  const accounts = opportunities.flatMap(accountsOf);
  const customersFirst = accounts.toSorted((a, b) => Number(a.kind !== 'CUSTOMER') - Number(b.kind !== 'CUSTOMER'));
  const distinct = [...new Map(customersFirst.map((account) => [account.id, account])).values()];
  await ctx.db
    .insertInto('accounts')
    // Sorted, so that two concurrent runs lock the rows in the same order and cannot deadlock.
    .values(distinct.sort((a, b) => (a.id < b.id ? -1 : 1)))
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet({
        name: sql`excluded.name`,
        kind: sql`case when excluded.kind = 'CUSTOMER' then accounts.kind else excluded.kind end`,
        region: sql`coalesce(accounts.region, excluded.region)`,
        country: sql`coalesce(excluded.country, accounts.country)`,
      }),
    )
    .execute();
}

/** A seller's answer stands for as long as the CRM has none. */
async function withChosenRegions(ctx: Context, opportunities: MappedOpportunity[]): Promise<MappedOpportunity[]> {
  const lacking = opportunities.filter(lacksRegion).map(({ id }) => id);
  if (lacking.length === 0) return opportunities;
  const rows = await ctx.db
    .selectFrom('opportunities')
    .select(['id', 'chosen_region'])
    .where('id', 'in', lacking)
    .execute();
  const chosen = new Map(rows.map(({ id, chosen_region }) => [id, chosen_region]));
  const given = { mapping: (await loadMapping(ctx)).mapping, entities: await loadActiveEntities(ctx) };
  return opportunities.map((opportunity) => {
    const region = chosen.get(opportunity.id);
    return region ? inChosenRegion(opportunity, region, given) : opportunity;
  });
}

async function mirrorBatch(ctx: Context, mapped: MappedOpportunity[]): Promise<void> {
  await mirrorAccounts(ctx, mapped);
  const opportunities = await withChosenRegions(ctx, mapped);
  const rows = opportunities.map(({ account_name: _name, fields, sources, questions, ...columns }) => ({
    ...columns,
    chosen_region: columns.chosen_region ?? null,
    fields: json(fields),
    sources: json(sources),
    questions: json(questions),
    channel_terms: json(columns.channel_terms),
    synced_at: ctx.now(),
  }));
  const replacing = Object.keys(rows[0] ?? {}).map((column) => [column, sql.ref(`excluded.${column}`)]);
  await ctx.db
    .insertInto('opportunities')
    .values(rows)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(Object.fromEntries(replacing)))
    .execute();
  const ids = opportunities.map(({ id }) => id);
  await ctx.db.deleteFrom('opportunity_team').where('opportunity_id', 'in', ids).execute();
  await sql`
    insert into opportunity_team (opportunity_id, user_id)
    select opportunities.id, crm_users.user_id from opportunities join crm_users on crm_users.id = any(crm_team)
    where opportunities.id = any(${ids}::text[]) and crm_users.user_id is not null
    on conflict do nothing`.execute(ctx.db);
}

/** Keeps the local copy of opportunities, their accounts and their teams, on which visibility and outages rely. */
export async function mirrorOpportunities(ctx: Context, opportunities: readonly MappedOpportunity[]): Promise<void> {
  for (const batch of batchesOf(opportunities, OPPORTUNITIES_PER_TRANSACTION)) {
    await inTransaction(ctx, (ctx) => mirrorBatch(ctx, batch));
  }
}
