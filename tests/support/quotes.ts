import { randomUUID } from 'node:crypto';
import { generateNKeysBetween } from 'fractional-indexing';
import { actingAs } from '../../mocks/demo/company/acting-as.ts';
import { DEMO_DISTRIBUTOR, DEMO_RESELLER } from '../../mocks/demo/company/people.ts';
import type { InputOf } from '../../src/core/foundation/api/operation.ts';
import type { QuoteLine } from '../../src/core/quote/line.ts';
import { getQuote, moveQuote, submitQuote } from '../../src/core/quote/operations.ts';
import type { FieldValues } from '../../src/core/reference/quote-fields/fields.ts';
import { json } from '../../src/server/foundation/db/columns.ts';
import { inTransaction } from '../../src/server/foundation/platform/context.ts';
import { insertQuote } from '../../src/server/quote/record/insert-quote.ts';
import type { Client } from './client.ts';
import type { TestApp } from './test-app.ts';

export type LineDraft = Partial<QuoteLine> & { sku: string };

const ADDRESS = {
  street: '1 Test Street',
  city: 'Testville',
  state: null,
  postal_code: '00001',
  country: 'United States',
};

/** Gives each line an id and a place, and a quantity of 1 unless it has another or is support. */
export function linesOf(drafts: LineDraft[]): QuoteLine[] {
  const keys = generateNKeysBetween(null, null, drafts.length);
  return drafts.map((line, index) => ({
    id: randomUUID(),
    sort_key: keys[index]!,
    ...(line.parent_id || line.quantities ? {} : { quantity: 1 }),
    ...line,
  }));
}

interface OpportunityOptions {
  team?: string[];
  region?: string;
  account_id?: string;
  /** `sales_channel` T1 or T2 brings in the demo's reseller and distributor. */
  fields?: FieldValues;
}

/** A complete opportunity in the mirror alone: direct, in North America and in USD unless told otherwise. */
export async function addOpportunity(
  app: Pick<TestApp, 'ctx'>,
  { team = ['rep'], region = 'North America', fields = {}, ...options }: OpportunityOptions = {},
) {
  const crmId = (prefix: string) => prefix + randomUUID().replaceAll('-', '').slice(0, 15).toUpperCase();
  const [id, account_id] = [crmId('006'), options.account_id ?? crmId('001')];
  const channel = fields.sales_channel ?? 'DIRECT';
  const reseller = channel === 'DIRECT' ? null : DEMO_RESELLER;
  const distributor = channel === 'T2' ? DEMO_DISTRIBUTOR : null;
  const mapped: FieldValues = {
    quote_name: 'Test deal',
    deal_type: 'NB',
    sales_channel: channel,
    currency_code: 'USD',
    contracting_entity_id: 'INC',
    contract_start_date: '2027-02-01',
    payment_term_days: 30,
    payment_term_name: 'Net 30',
    sla: '24/7',
    sla_name: '24/7',
    is_public_sector: false,
    opportunity_id: id,
    opportunity_region: region,
    end_customer_name: 'Test Customer Inc.',
    shipping_country_id: 'US',
    shipping_country_name: 'United States',
    account_billing_address: ADDRESS,
    account_shipping_address: ADDRESS,
    ...(reseller && { reseller_name: reseller.name, partner_type: 'AUTHORIZED', partner_billing_address: ADDRESS }),
    ...(distributor && { distributor_name: distributor.name, distributor_billing_address: ADDRESS }),
    ...fields,
  };
  const { db } = app.ctx;
  await db
    .insertInto('accounts')
    .values([
      { id: account_id, name: mapped.end_customer_name as string, kind: 'CUSTOMER', region },
      { ...DEMO_RESELLER, kind: 'RESELLER' },
      { ...DEMO_DISTRIBUTOR, kind: 'DISTRIBUTOR' },
    ])
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await db
    .insertInto('opportunities')
    .values({
      id,
      name: mapped.quote_name as string,
      region,
      account_id,
      partner_account_id: reseller?.id,
      distributor_account_id: distributor?.id,
      fields: json(mapped),
      sources: json({}),
      questions: json({}),
      synced_at: app.ctx.now(),
    })
    .execute();
  const members = db.selectFrom('users').where(
    'email',
    'in',
    team.map((login) => `${login}@example.com`),
  );
  for (const user of await members.select('id').execute()) {
    await db.insertInto('opportunity_team').values({ opportunity_id: id, user_id: user.id }).execute();
  }
  return { id, account_id, fields: mapped };
}

interface QuoteOptions extends OpportunityOptions {
  owner?: string;
  /** A new one, unless given. */
  opportunity?: { id: string; fields: FieldValues };
  lines?: LineDraft[];
  /** Whether its partners, if it has any, may see the draft. They may unless told otherwise. */
  isReleased?: boolean;
}

/** A one-year standard draft, of 10 NM-CLOUD unless it is given lines. */
export async function addQuote(
  app: Pick<TestApp, 'ctx'>,
  { owner = 'rep', lines = [{ sku: 'NM-CLOUD', quantity: 10 }], isReleased = true, ...options }: QuoteOptions = {},
) {
  const opportunity = options.opportunity ?? (await addOpportunity(app, { team: [owner], ...options }));
  const fields = { quote_type: 'STANDARD', contract_length: 12, ...opportunity.fields, ...options.fields };
  const quote = await inTransaction(await actingAs(app.ctx, owner), (ctx) =>
    insertQuote(ctx, { opportunity_id: opportunity.id, fields, lines: linesOf(lines) }),
  );
  if (!isReleased || quote.fields.sales_channel === 'DIRECT') return quote;
  await app.ctx.db
    .updateTable('quotes')
    .set({ released_revisions: [1] })
    .where('id', '=', quote.id)
    .execute();
  return { ...quote, is_released: true };
}

/** Takes a draft through its remaining steps and submits it. */
export async function submit(
  seller: Client,
  { id }: { id: string },
  business_case?: InputOf<typeof submitQuote>['business_case'],
) {
  let { quote } = await seller.call(getQuote, { id });
  while (quote.status_id !== 'TNC')
    quote = await seller.call(moveQuote, { id, version: quote.version, action: 'continue' });
  return seller.call(submitQuote, { id, version: quote.version, business_case });
}
