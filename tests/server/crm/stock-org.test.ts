import { describe, expect, test } from 'vitest';
import { recordId } from '../../../mocks/crm/org/org.ts';
import { DEMO_ACCOUNTS } from '../../../mocks/demo/company/accounts.ts';
import { actingAs } from '../../../mocks/demo/company/acting-as.ts';
import {
  addStockOpportunity,
  RECORD_TYPES,
  STOCK_OPPORTUNITY_IDS,
  type StockDeal,
  stockOrg,
} from '../../../mocks/demo/company/stock-org.ts';
import { confirmProposedMapping } from '../../../mocks/demo/seeds/seed-stock-setup.ts';
import {
  getCrmMapping,
  proposeCrmMapping,
  saveCrmMapping,
  testCrmConnection,
} from '../../../src/core/features/crm/admin-operations.ts';
import type { Mapping } from '../../../src/core/features/crm/mapping.ts';
import { chooseOpportunityRegion } from '../../../src/core/features/crm/operations.ts';
import { getQuoteSync } from '../../../src/core/features/crm/sync-operations.ts';
import { createQuote } from '../../../src/core/quote/operations.ts';
import { readAccountFields } from '../../../src/server/features/crm/accounts/account-fields.ts';
import { refreshOpportunity } from '../../../src/server/features/crm/opportunities/load-opportunity.ts';
import { createRenewalOpportunity } from '../../../src/server/features/crm/write-back/create-renewal-opportunity.ts';
import { inTransaction } from '../../../src/server/foundation/platform/context.ts';
import { take } from '../../support/contracts.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { startConnectedApp } from './connected-app.ts';

const { app, crm, salesforce } = await startConnectedApp({}, stockOrg);
await confirmProposedMapping(app.ctx);
const [it, rep, dealDesk] = [await app.as('it'), await app.as('rep'), await app.as('dealdesk')];

function addDeal(deal: Partial<StockDeal> = {}) {
  const id = recordId('Opportunity', ++crm.org.lastSerial);
  addStockOpportunity(crm.org, id, { name: 'A new deal', account: 'sampleton', ...deal }, app.ctx.now());
  return refreshOpportunity(app.ctx, id);
}

async function changeMapping(changes: Partial<Mapping>) {
  const { version, mapping } = await it.call(getCrmMapping, {});
  return it.call(saveCrmMapping, { version, mapping: { ...mapping, ...changes } });
}

async function raiseRenewal(
  name: string,
  account_id: string,
  partner_account_id: string | null = null,
  like_opportunity_id: string | null = null,
) {
  const parties = { account_id, partner_account_id, distributor_account_id: null };
  const account_fields = await readAccountFields(app.ctx, parties);
  return inTransaction(await actingAs(app.ctx, 'rep'), (ctx) =>
    createRenewalOpportunity(ctx, {
      ...parties,
      name,
      account_fields,
      deal_type: 'R',
      currency_code: 'USD',
      amount_to_renew: '100.00',
      like_opportunity_id,
      start_date: '2027-06-01',
      close_date: '2027-05-31',
    }),
  );
}

async function synced({ id }: { id: string }) {
  app.advance({ minutes: 1 });
  await app.runJobs();
  return (await rep.call(getQuoteSync, { quote_id: id })).latest;
}

describe('the connection test', () => {
  const unpassed = async () =>
    (await it.call(testCrmConnection, {})).filter(
      ({ step, outcome }) => outcome !== 'passed' && step !== 'Canvas launch',
    );

  test('passes with the proposed mapping, and leaves the org as it was', async () => {
    const before = structuredClone(crm.org.tables);
    expect(await unpassed()).toEqual([]);
    expect(crm.org.tables).toEqual(before);
  });

  test.each([
    ['EditOppLineItemUnitPrice', 'Edit Opportunity Product Sales Price'],
    ['read Opportunity.AccountId', 'read access to the field AccountId'],
    ['read Opportunity.Amount', 'read access to the field Amount'],
    ['edit OpportunityLineItem.TotalPrice', 'edit access to TotalPrice'],
    ['create Product2', 'permission to write to'],
    ['ApiEnabled', 'API Enabled'],
  ])('without the right "%s" fails and names it', async (right, words) => {
    crm.org.revoked = [right];
    expect((await unpassed()).find(({ outcome }) => outcome === 'failed')?.finding).toContain(words);
  });
});

describe('the proposed mapping', () => {
  test('leaves the seller nothing to answer', async () => {
    const deal = await addDeal({ account: 'standin', fields: { Type: 'Existing Customer - Upgrade' } });
    expect(deal.questions).toEqual({});
    expect(deal).toMatchObject({
      region: 'APJ',
      fields: { currency_code: 'USD', deal_type: 'U', contracting_entity_id: 'LTD', payment_term_days: 30 },
    });
  });

  test('takes partners from the standard records, by their role', async () => {
    const deal = await refreshOpportunity(app.ctx, STOCK_OPPORTUNITY_IDS.twoTier);
    expect(deal.fields).toMatchObject({
      sales_channel: 'T2',
      reseller_name: DEMO_ACCOUNTS.reseller.name,
      distributor_name: DEMO_ACCOUNTS.distributor.name,
    });
    const quote = await rep.call(createQuote, { opportunity_id: deal.id, fields: {} });
    expect(quote.fields.sales_channel).toBe('T2');
  });

  test('reads a renewal’s partner from its account', async () => {
    const { sampleton, usReseller } = DEMO_ACCOUNTS;
    const parties = { account_id: sampleton.id, partner_account_id: usReseller.id, distributor_account_id: null };
    expect(await readAccountFields(app.ctx, parties)).toMatchObject({ reseller_name: usReseller.name });
  });

  test('keeps its newer parts when a program saves a mapping without them', async () => {
    const { version, mapping } = await it.call(getCrmMapping, {});
    const { inbound, added, outbound, org_currency } = mapping;
    const value_maps = { ...mapping.value_maps, partner_role: undefined };
    const older = { inbound, added, outbound, org_currency, value_maps, creates_products: true };
    await it.call(saveCrmMapping, { version, mapping: older });
    expect((await it.call(getCrmMapping, {})).mapping).toEqual(mapping);
  });

  test('asks rather than choose between two resellers', async () => {
    const partners: StockDeal['partners'] = [
      ['reseller', 'VAR/Reseller'],
      ['ukReseller', 'VAR/Reseller'],
    ];
    const deal = await addDeal({ partners });
    expect([deal.partner_account_id, Object.keys(deal.questions)]).toEqual([null, ['sales_channel']]);
  });

  test('stays as it is until the org gains the optional fields', async () => {
    expect((await it.call(proposeCrmMapping, {})).mapping).toEqual((await it.call(getCrmMapping, {})).mapping);
    crm.org.fieldGroups = ['optional'];
    expect((await it.call(proposeCrmMapping, {})).mapping.inbound).toMatchObject({
      opportunity_region: 'Headroom_Region__c',
      partner_account_id: 'Headroom_Reseller__c',
      partner_type: 'Headroom_Reseller__r.Headroom_Partner_Type__c',
      opportunity_distributorx: 'Headroom_Distributor__c',
    });
  });
});

describe('an unknown region', () => {
  test('is chosen by the seller, outlasts the next read, and is deal desk’s to change after a submission', async () => {
    const { id, questions } = await addDeal({ account: 'polar' });
    expect(questions.opportunity_region).toContain('Which region');
    await rep.call(chooseOpportunityRegion, { id, region: 'EMEA' });
    const opportunity = await refreshOpportunity(app.ctx, id);
    expect(opportunity).toMatchObject({ region: 'EMEA', fields: { contracting_entity_id: 'GMBH' } });

    await submit(rep, await addQuote(app, { opportunity }));
    await expect(rep.call(chooseOpportunityRegion, { id, region: 'APJ' })).rejects.toThrow('only deal desk');
    await dealDesk.call(chooseOpportunityRegion, { id, region: 'APJ' });
    expect((await refreshOpportunity(app.ctx, id)).region).toBe('APJ');
  });

  test('stays with the renewal, also once Salesforce has created that and it is read again', async () => {
    const [sold, other] = [await addDeal({ account: 'polar' }), await addDeal({ account: 'polar' })];
    await rep.call(chooseOpportunityRegion, { id: sold.id, region: 'LATAM' });
    await rep.call(chooseOpportunityRegion, { id: other.id, region: 'EMEA' });
    const opportunity = await raiseRenewal('Polar renewal', DEMO_ACCOUNTS.polar.id, null, sold.id);
    expect(await synced(await addQuote(app, { opportunity }))).toMatchObject({ status: 'synced' });
    const created = salesforce.rows('Opportunity').find(({ Name }) => Name === 'Polar renewal')!;
    const renewal = await refreshOpportunity(app.ctx, created.Id);
    expect(renewal).toMatchObject({ region: 'LATAM', fields: { contracting_entity_id: 'LTD' } });
    expect(renewal.questions).toEqual({});
  });

  test('cannot replace one that Salesforce gives', async () => {
    const { id } = await addDeal();
    await expect(rep.call(chooseOpportunityRegion, { id, region: 'APJ' })).rejects.toThrow('Change it there');
  });
});

describe('the write-back', () => {
  test('stops at a synced standard quote', async () => {
    const opportunity = await refreshOpportunity(app.ctx, STOCK_OPPORTUNITY_IDS.syncedQuote);
    const sync = await synced(await addQuote(app, { opportunity }));
    expect(sync).toMatchObject({ status: 'failed', message: expect.stringContaining('Stop Sync') });
    expect(salesforce.lines(opportunity.id)).toEqual([]);
  });

  test('sets the chosen stages on acceptance and on booking', async () => {
    await expect(changeMapping({ accepted_stage: 'Signed' })).rejects.toThrow('no stage “Signed”');
    await changeMapping({ accepted_stage: 'Negotiation/Review' });
    const quote = await addQuote(app, { opportunity: await addDeal() });
    const stage = async () => (await synced(quote)) && salesforce.opportunity(quote.opportunity_id).StageName;
    await submit(rep, quote);
    expect(await stage()).toBe('Proposal/Price Quote');
    await take(dealDesk, quote, 'accept');
    expect(await stage()).toBe('Negotiation/Review');
    await take(dealDesk, quote, 'book');
    expect(await stage()).toBe('Closed Won');
  });

  test('raises a renewal with its record type, its stage and its partner', async () => {
    await refreshOpportunity(app.ctx, STOCK_OPPORTUNITY_IDS.twoTier);
    await changeMapping({ renewal_stage: 'Proposal/Price Quote' });
    const opportunity = await raiseRenewal('Raised here', DEMO_ACCOUNTS.musterwerke.id, DEMO_ACCOUNTS.reseller.id);
    expect(await synced(await addQuote(app, { opportunity }))).toMatchObject({ status: 'synced', message: null });
    const created = salesforce.rows('Opportunity').find(({ Name }) => Name === 'Raised here')!;
    expect(created).toMatchObject({ RecordTypeId: RECORD_TYPES.renewal.Id, StageName: 'Proposal/Price Quote' });
    expect(await refreshOpportunity(app.ctx, created.Id)).toMatchObject({
      partner_account_id: DEMO_ACCOUNTS.reseller.id,
      fields: { deal_type: 'R' },
    });
  });
});
