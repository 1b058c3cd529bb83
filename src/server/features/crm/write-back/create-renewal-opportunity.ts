import { randomBytes } from 'node:crypto';
import { type Expression, sql } from 'kysely';
import { PROVISIONAL_PREFIX } from '../../../../core/features/crm/record-id.ts';
import { notFound } from '../../../../core/foundation/api/errors.ts';
import type { Opportunity } from '../../../../core/reference/opportunities/opportunity.ts';
import { DEAL_TYPE_LABELS, type DealType, type FieldValues } from '../../../../core/reference/quote-fields/fields.ts';
import { json } from '../../../foundation/db/columns.ts';
import type { Context, UserContext } from '../../../foundation/platform/context.ts';
import { loadOpportunity } from '../opportunities/load-opportunity.ts';
import { requestSync } from './request-sync.ts';

export interface RenewalOpportunity {
  name: string;
  deal_type: DealType;
  account_id: string;
  partner_account_id: string | null;
  distributor_account_id: string | null;
  currency_code: string;
  start_date: string;
  close_date: string;
  amount_to_renew: string | null;
  /** Where addresses and terms are looked for first. Otherwise each party's latest opportunity gives them. */
  like_opportunity_id: string | null;
  /** The accounts' present values in Salesforce, which take precedence over any earlier opportunity's. */
  account_fields?: FieldValues;
}

// Which of an earlier deal's fields still hold, by the party that they are about.
const OF_CUSTOMER =
  /^(account_|end_customer|contracting_|shipping_|csm_|is_public|opportunity_(region|named|sales|account))/;
const OF_RESELLER = /^(partner_(?!payment)|reseller_name|cam_)/;
const OF_DISTRIBUTOR = /^(distributor_|opportunity_distributorx)/;
const PAYMENT_TERM = /^payment_term_/;
const SERVICE_LEVEL = /^sla/;

/** A payment term that was agreed for one deal says nothing about the next. */
const HAS_ACCOUNT_TERM = sql`fields ->> 'opp_payment_term' is null and fields ->> 'partner_payment_term' is null`;

async function inheritedFields(ctx: Context, deal: RenewalOpportunity): Promise<FieldValues> {
  async function from(names: RegExp, condition: Expression<boolean>): Promise<FieldValues> {
    const earlier = await ctx.db
      .selectFrom('opportunities')
      .select('fields')
      .where(condition)
      .orderBy(sql`id is not distinct from ${deal.like_opportunity_id}`, 'desc')
      .orderBy(sql`region is null`)
      .orderBy(sql`close_date desc nulls last`)
      .limit(1)
      .executeTakeFirst();
    return Object.fromEntries(
      Object.entries({ ...earlier?.fields, ...deal.account_fields }).filter(([name]) => names.test(name)),
    );
  }
  const { account_id, partner_account_id: reseller, distributor_account_id: distributor } = deal;
  const samePayer = reseller
    ? sql<boolean>`partner_account_id = ${reseller} and distributor_account_id is not distinct from ${distributor}`
    : sql<boolean>`partner_account_id is null and account_id = ${account_id}`;
  return {
    ...(await from(OF_CUSTOMER, sql`account_id = ${account_id}`)),
    ...(await from(OF_RESELLER, sql`partner_account_id = ${reseller}`)),
    ...(await from(OF_DISTRIBUTOR, sql`distributor_account_id = ${distributor}`)),
    ...(await from(SERVICE_LEVEL, samePayer)),
    ...(await from(PAYMENT_TERM, sql`${samePayer} and ${HAS_ACCOUNT_TERM}`)),
  };
}

/**
 * Raises an opportunity in the caller's transaction, under a provisional id and with the actor on its team. The outbox
 * creates it in the CRM and swaps the id, after which the provisional one still finds it.
 */
export async function createRenewalOpportunity(ctx: UserContext, deal: RenewalOpportunity): Promise<Opportunity> {
  const { name, deal_type, account_id, partner_account_id, distributor_account_id, close_date } = deal;
  const account = await ctx.db
    .selectFrom('accounts')
    .select('region')
    .where('id', '=', account_id)
    .executeTakeFirstOrThrow(() => notFound('account'));
  const owner = await ctx.db.selectFrom('crm_users').select('id').where('user_id', '=', ctx.actor.id).execute();
  const id = PROVISIONAL_PREFIX + randomBytes(8).toString('hex').slice(1);
  const inherited = await inheritedFields(ctx, deal);
  const ofAccounts = Object.fromEntries(
    Object.entries(deal.account_fields ?? {}).filter(([name]) => name in inherited),
  );
  const stated: FieldValues = {
    quote_name: name,
    opportunity_name: name,
    deal_type,
    opportunity_deal_type: DEAL_TYPE_LABELS[deal_type],
    sales_channel: partner_account_id ? (distributor_account_id ? 'T2' : 'T1') : 'DIRECT',
    currency_code: deal.currency_code,
    opportunity_currency_code: deal.currency_code,
    contract_start_date: deal.start_date,
    opp_amount_to_be_renewed__c: deal.amount_to_renew,
  };
  const sourcesOf = (fields: FieldValues, source: string): Record<string, string> =>
    Object.fromEntries(Object.keys(fields).flatMap((field) => (fields[field] === null ? [] : [[field, source]])));

  await ctx.db
    .insertInto('opportunities')
    .values({
      ...{ id, provisional_id: id, name, close_date, account_id, partner_account_id, distributor_account_id },
      region: typeof inherited.opportunity_region === 'string' ? inherited.opportunity_region : account.region,
      fields: json({ ...inherited, ...stated }),
      sources: json({
        ...sourcesOf(inherited, 'An earlier opportunity'),
        ...sourcesOf(ofAccounts, 'The account'),
        ...sourcesOf(stated, 'The contract'),
      }),
      questions: json({}),
      crm_team: owner.map((crmUser) => crmUser.id),
      synced_at: ctx.now(),
    })
    .execute();
  await ctx.db.insertInto('opportunity_team').values({ opportunity_id: id, user_id: ctx.actor.id }).execute();
  await requestSync(ctx, { opportunity_id: id, quote_id: null, cause: 'Raised in Headroom' });
  return loadOpportunity(ctx, id);
}
