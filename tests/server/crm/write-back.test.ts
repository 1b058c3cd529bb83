import { randomUUID } from 'node:crypto';
import { describe, expect, onTestFinished, test } from 'vitest';
import { recordId } from '../../../mocks/crm/org/org.ts';
import { DEMO_ACCOUNTS } from '../../../mocks/demo/company/accounts.ts';
import { actingAs } from '../../../mocks/demo/company/acting-as.ts';
import { crmUserId } from '../../../mocks/demo/company/crm-records.ts';
import { OPPORTUNITY_IDS } from '../../../mocks/demo/company/opportunities.ts';
import { raiseChange } from '../../../src/core/features/contracts/changes/operations.ts';
import {
  getCrmMapping,
  listCrmSyncs,
  retryCrmSync,
  saveCrmMapping,
} from '../../../src/core/features/crm/admin-operations.ts';
import type { Mapping } from '../../../src/core/features/crm/mapping.ts';
import { getQuoteSync, hasManualProductLines, syncQuote } from '../../../src/core/features/crm/sync-operations.ts';
import { editQuote } from '../../../src/core/features/line-editor/operations.ts';
import { listJobs } from '../../../src/core/foundation/jobs/queue-operations.ts';
import { addMinutes } from '../../../src/core/foundation/time/dates.ts';
import { getQuote, listOpportunityChanges, makeQuotePrimary, moveQuote } from '../../../src/core/quote/operations.ts';
import {
  loadOpportunity,
  refreshOpportunity,
} from '../../../src/server/features/crm/opportunities/load-opportunity.ts';
import { pullCurrentOpportunities } from '../../../src/server/features/crm/opportunities/pull-opportunities.ts';
import { createRenewalOpportunity } from '../../../src/server/features/crm/write-back/create-renewal-opportunity.ts';
import { inTransaction } from '../../../src/server/foundation/platform/context.ts';
import { move } from '../../support/approvals.ts';
import { addContract } from '../../support/contracts.ts';
import { addOpportunity, addQuote, submit } from '../../support/quotes.ts';
import { startConnectedApp } from './connected-app.ts';

const { app, crm, salesforce } = await startConnectedApp();
const rep = () => app.as('rep');
const STANDARD_BOOK = recordId('Pricebook2', 1);

type Quoted = { id: string; opportunity_id: string };
const quoteOnNewDeal = async (options: Parameters<typeof addQuote>[1] = {}) =>
  addQuote(app, { opportunity: options.opportunity ?? (await salesforce.addOpportunity()), ...options });
const amountOf = ({ opportunity_id }: Quoted) => salesforce.opportunity(opportunity_id).Amount;
const netOf = async ({ id }: Quoted) =>
  Number((await app.ctx.db.selectFrom('quotes').select('net').where('id', '=', id).executeTakeFirstOrThrow()).net);

/** Lets a minute pass and the outbox run, and gives how the sync then stands. */
async function synced({ id }: Quoted) {
  app.advance({ minutes: 1 });
  await app.runJobs();
  return (await (await rep()).call(getQuoteSync, { quote_id: id })).latest;
}

async function retried(quote: Quoted, replace_line_ids?: string[]) {
  await (await rep()).call(syncQuote, { quote_id: quote.id, replace_line_ids });
  return synced(quote);
}

async function discount({ id }: Quoted, discount_pct: string) {
  const seller = await rep();
  const { version } = (await seller.call(getQuote, { id })).quote;
  await seller.call(editQuote, {
    id,
    version,
    key: randomUUID(),
    commands: [{ type: 'set_fields', fields: { discount_pct } }],
  });
}

describe('the primary quote', () => {
  test('reaches the opportunity to the cent, with its adjustment as a line', async () => {
    const lines = [
      { sku: 'NM-CLOUD', quantity: 7, discount_pct: '3.3333' },
      { sku: 'PS-DAY', quantity: 3 },
    ];
    const quote = await quoteOnNewDeal({ lines, fields: { adjustment: '-0.07' } });
    expect(await synced(quote)).toMatchObject({ status: 'synced', message: null });
    expect(salesforce.lines(quote.opportunity_id).map(({ Quantity, TotalPrice }) => [Quantity, TotalPrice])).toEqual([
      [7, 8120],
      [3, 7500],
      [1, -0.07],
    ]);
    expect(salesforce.opportunity(quote.opportunity_id)).toMatchObject({
      Amount: 15_619.93,
      Headroom_Quote_Number__c: quote.number,
      Headroom_Quote_Status__c: 'Incomplete',
      Headroom_Quote_Link__c: `${app.url}/cpq/open-quote/${quote.id}/ref`,
    });
  });

  test('attaches its PDF once when approved, and shows when it has expired', async () => {
    const quote = await quoteOnNewDeal();
    await submit(await rep(), quote);
    await synced(quote);
    await retried(quote);
    const files = salesforce
      .rows('ContentVersion')
      .filter((file) => file.FirstPublishLocationId === quote.opportunity_id);
    expect(files.map(({ VersionData }) => atob(VersionData as string).slice(0, 5))).toEqual(['%PDF-']);
    expect(salesforce.opportunity(quote.opportunity_id)).toMatchObject({
      Headroom_Quote_Status__c: 'Approved',
      Headroom_Valid_Until__c: '2027-02-14',
    });
    app.advance({ days: 32 });
    await synced(quote);
    expect(salesforce.opportunity(quote.opportunity_id).Headroom_Quote_Status__c).toBe('Expired');
  });

  test('alone is written, and takes its lines with it when it is archived', async () => {
    const opportunity = await salesforce.addOpportunity();
    const first = await addQuote(app, { opportunity });
    const second = await addQuote(app, { opportunity, lines: [{ sku: 'PS-DAY' }] });
    await synced(first);
    expect(amountOf(first)).toBe(12_000);
    await expect(retried(second)).rejects.toThrow('Only the primary quote');
    const { version } = await (await rep()).call(makeQuotePrimary, { id: second.id });
    await synced(second);
    expect(amountOf(second)).toBe(2500);
    await (await rep()).call(moveQuote, { id: second.id, version, action: 'archive' });
    await synced(second);
    expect(salesforce.lines(opportunity.id)).toEqual([]);
    expect(salesforce.opportunity(opportunity.id).Headroom_Quote_Number__c).toBeNull();
  });

  test('leaves the seller’s estimate alone while it has no products', async () => {
    const quote = await quoteOnNewDeal({
      opportunity: await salesforce.addOpportunity({ fields: { Amount: 9000 } }),
      lines: [],
    });
    expect([(await synced(quote))?.status, amountOf(quote)]).toEqual(['synced', 9000]);
  });

  test.each([
    [400, 400],
    [401, 2],
  ])('with %i lines is %i line items, each time in one call', async (count, items) => {
    const lines = Array.from({ length: count }, (_, index) => ({
      sku: index % 2 ? 'NM-CLOUD' : 'NM-APP-300',
      quantity: index + 1,
    }));
    const quote = await quoteOnNewDeal({ lines, fields: { discount_pct: '7.7777' } });
    await synced(quote);
    expect(await retried(quote)).toMatchObject({ status: 'synced' });
    expect([salesforce.lines(quote.opportunity_id).length, amountOf(quote)]).toEqual([items, await netOf(quote)]);
  });
});

describe('what the org has added', () => {
  async function changeMapping(change: (mapping: Mapping) => Partial<Mapping>) {
    const it = await app.as('it');
    const { version, mapping } = await it.call(getCrmMapping, {});
    const saved = await it.call(saveCrmMapping, { version, mapping: { ...mapping, ...change(mapping) } });
    onTestFinished(async () => {
      await it.call(saveCrmMapping, { ...saved, mapping });
    });
  }

  test('a line keeps its record and the org’s own fields, and gets the mapped ones', async () => {
    await changeMapping(({ line }) => ({ line: { ...line, end_date: 'End_Date__c', list_total: 'List_Total__c' } }));
    const quote = await quoteOnNewDeal({ fields: { contract_start_date: '2027-02-01' } });
    await synced(quote);
    const { Id } = salesforce.lines(quote.opportunity_id)[0]!;
    salesforce.save('OpportunityLineItem', { Cost_Centre__c: 'North' }, Id);
    await discount(quote, '5');
    await synced(quote);
    expect(salesforce.lines(quote.opportunity_id)).toMatchObject([
      { Id, Cost_Centre__c: 'North', TotalPrice: 11_400, List_Total__c: 12_000, End_Date__c: '2028-01-31' },
    ]);
  });

  test('the list total of a change is that of its charges, on the opportunity and over its lines', async () => {
    await changeMapping(({ outbound, line }) => ({
      outbound: { ...outbound, acv: null, list_total: 'Headroom_ACV__c' },
      line: { ...line, list_total: 'List_Total__c' },
    }));
    const dealDesk = await app.as('dealdesk');
    const opportunity = await salesforce.addOpportunity();
    const contract = await addContract(dealDesk, opportunity.account_id, { end_date: '2029-03-31' });
    const quote = await dealDesk.call(raiseChange, {
      contract_id: contract.id,
      opportunity_id: opportunity.id,
      kind: 'early_renewal',
      effective_date: '2027-04-01',
    });
    app.advance({ minutes: 1 });
    await app.runJobs();
    expect(salesforce.opportunity(quote.opportunity_id)).toMatchObject({ Amount: -9500, Headroom_ACV__c: 12_000 });
    expect(salesforce.lines(quote.opportunity_id).map((line) => line.List_Total__c)).toEqual([12_000, 0]);
  });

  test('a schedule outlasts a sync, and stops one that would contradict it', async () => {
    const quote = await quoteOnNewDeal();
    await synced(quote);
    const { Id } = salesforce.lines(quote.opportunity_id)[0]!;
    const schedule = { OpportunityLineItemId: Id, Type: 'Revenue', ScheduleDate: '2027-03-01', Revenue: 12_000 };
    salesforce.save('OpportunityLineItemSchedule', schedule);
    expect(await retried(quote)).toMatchObject({ status: 'synced' });
    await discount(quote, '5');
    expect(await synced(quote)).toMatchObject({ status: 'failed', message: expect.stringContaining('a schedule') });
    expect(salesforce.rows('OpportunityLineItemSchedule')).toMatchObject([schedule]);
  });

  test('a field that is also read is never cleared', async () => {
    await changeMapping(({ outbound }) => ({ outbound: { ...outbound, start_date: 'Contract_Start_Date__c' } }));
    const quote = await quoteOnNewDeal({ fields: { contract_start_date: '2027-04-01' } });
    await synced(quote);
    await move(await rep(), quote, 'archive');
    await synced(quote);
    expect(salesforce.opportunity(quote.opportunity_id)).toMatchObject({
      Headroom_Quote_Number__c: null,
      Contract_Start_Date__c: '2027-04-01',
    });
  });

  test('full file storage keeps the PDF out, and not the amount', async () => {
    const quote = await quoteOnNewDeal();
    crm.fault = 'file_storage_full';
    await submit(await rep(), quote);
    expect(await synced(quote)).toMatchObject({ status: 'synced', message: expect.stringContaining('PDF was not') });
    expect(amountOf(quote)).toBe(12_000);
  });
});

describe('faults', () => {
  test.each(['expired_token', 'locked_row', 'timeout_after_commit', 'limit_exceeded', 'outage'] as const)(
    'after %s the latest state arrives by itself, once',
    async (fault) => {
      const quote = await quoteOnNewDeal();
      crm.fault = fault;
      expect((await synced(quote))?.status).toBe(fault === 'expired_token' ? 'synced' : 'retrying');
      await discount(quote, '5');
      await discount(quote, '10');
      crm.fault = null;
      expect(await synced(quote)).toMatchObject({ status: 'synced' });
      expect(salesforce.lines(quote.opportunity_id).map(({ TotalPrice }) => TotalPrice)).toEqual([10_800]);
    },
  );

  test('a refused line undoes the whole call, is shown, and waits for a retry', async () => {
    const quote = await quoteOnNewDeal({ lines: [{ sku: 'NM-CLOUD' }, { sku: 'PS-DAY' }] });
    await synced(quote);
    crm.fault = 'partial_failure';
    await discount(quote, '10');
    expect(await synced(quote)).toMatchObject({
      status: 'failed',
      message: expect.stringContaining('Products are frozen'),
    });
    crm.fault = null;
    expect([(await synced(quote))?.status, amountOf(quote)]).toEqual(['failed', 3700]);
    expect([(await retried(quote))?.status, amountOf(quote)]).toEqual(['synced', 3580]);
  });

  test('a currency mismatch writes nothing, and the log offers it until it is mended', async () => {
    const opportunity = await salesforce.addOpportunity({ name: 'Left in dollars' });
    const quote = await addQuote(app, { opportunity, fields: { currency_code: 'GBP' } });
    const before = structuredClone(crm.org.tables);
    expect((await synced(quote))?.message).toContain('The quote is in GBP and the opportunity is in USD');
    expect(crm.org.tables).toEqual(before);

    const it = await app.as('it');
    const troubled = async () => (await it.call(listCrmSyncs, { text: 'left in', only_troubled: true })).rows;
    const [failure] = await troubled();
    expect(failure).toMatchObject({ quote_number: quote.number, status: 'failed', attempts: 1 });
    const failedWork = async () => (await it.call(listJobs, { status: 'failed' })).jobs.map((job) => job.description);
    expect(await failedWork()).toContain('Left in dollars');
    salesforce.save('Opportunity', { CurrencyIsoCode: 'GBP' }, opportunity.id);
    await it.call(retryCrmSync, { id: failure!.id });
    await synced(quote);
    expect([amountOf(quote), await troubled()]).toEqual([await netOf(quote), []]);
    expect(await failedWork()).not.toContain('Left in dollars');
  });

  test('a partner learns that a sync failed, and not why', async () => {
    const opportunity = await addOpportunity(app, { fields: { sales_channel: 'T2' } });
    const quote = await addQuote(app, { opportunity });
    expect(await synced(quote)).toMatchObject({ status: 'failed', message: expect.any(String) });
    const { latest } = await (await app.as('partner')).call(getQuoteSync, { quote_id: quote.id });
    expect(latest).toMatchObject({ status: 'failed', message: null });
  });

  test('a call that arrives after the opportunity has changed is refused, and made afresh', async () => {
    const quote = await quoteOnNewDeal();
    await synced(quote);
    await discount(quote, '10');
    // The mock asks the time for each query, so the record changes between Headroom's read and its write.
    const { now } = crm;
    onTestFinished(() => void (crm.now = now));
    crm.now = () => {
      const row = salesforce.opportunity(quote.opportunity_id);
      row.LastModifiedDate = addMinutes(row.LastModifiedDate as string, 1);
      return now();
    };
    expect([(await synced(quote))?.message, amountOf(quote)]).toEqual([
      expect.stringContaining('changed in Salesforce'),
      12_000,
    ]);
    crm.now = now;
    expect([(await synced(quote))?.status, amountOf(quote)]).toEqual(['synced', 10_800]);
  });

  test('an opportunity that the CRM has lost fails for good', async () => {
    const quote = await quoteOnNewDeal();
    delete crm.org.tables.Opportunity[quote.opportunity_id];
    expect(await synced(quote)).toMatchObject({ status: 'failed', message: expect.stringContaining('no longer has') });
  });
});

test('lines entered by hand are replaced only when each has been agreed to', async () => {
  const opportunity = await loadOpportunity(app.ctx, OPPORTUNITY_IDS.manualLines);
  const quote = await addQuote(app, { opportunity });
  const manual = async () =>
    (await (await rep()).call(hasManualProductLines, { opportunity_id: opportunity.id })).lines;
  expect([(await synced(quote))?.status, amountOf(quote)]).toEqual(['held', 5000]);
  const seen = await manual();
  expect(seen).toMatchObject([{ name: 'Site survey', quantity: 2, total: '5000' }]);

  const PricebookEntryId = recordId('PricebookEntry', 1);
  salesforce.save('OpportunityLineItem', {
    OpportunityId: opportunity.id,
    PricebookEntryId,
    Quantity: 1,
    UnitPrice: 1,
  });
  expect([(await retried(quote, [seen[0]!.id]))?.status, amountOf(quote)]).toEqual(['held', 5001]);
  await retried(
    quote,
    (await manual()).map(({ id }) => id),
  );
  expect([amountOf(quote), await manual()]).toEqual([12_000, []]);
});

describe('the price book', () => {
  async function change(changes: object) {
    const it = await app.as('it');
    const { version, mapping } = await it.call(getCrmMapping, {});
    await it.call(saveCrmMapping, { version, mapping: { ...mapping, ...changes } });
  }
  const entriesOf = (code: string) =>
    salesforce
      .rows('PricebookEntry')
      .filter(({ Product2Id }) => crm.org.tables.Product2[Product2Id as string]!.ProductCode === code);

  test('gains what it lacks, a standard price first; an inactive entry is named', async () => {
    const Pricebook2Id = salesforce.save('Pricebook2', { Name: 'Partners', IsActive: true }).Id;
    const opportunity = await salesforce.addOpportunity({ fields: { Pricebook2Id } });
    const quote = await addQuote(app, { opportunity, lines: [{ sku: 'NM-FLOW' }] });
    await synced(quote);
    expect(entriesOf('NM-FLOW').map((entry) => entry.Pricebook2Id)).toEqual([STANDARD_BOOK, Pricebook2Id]);
    salesforce.save('PricebookEntry', { IsActive: false }, entriesOf('NM-FLOW')[1]!.Id);
    expect((await retried(quote))?.message).toContain('no active USD entry for NM-FLOW');
  });

  test('is left alone when the admin says so', async () => {
    await change({ creates_products: false });
    const quote = await quoteOnNewDeal({ lines: [{ sku: '00417' }] });
    expect([(await synced(quote))?.message, entriesOf('00417')]).toEqual([
      expect.stringContaining('entry for 00417'),
      [],
    ]);
    await change({ creates_products: true });
  });

  test('works in an org with one currency, and without a field that is written back', async () => {
    const quote = await quoteOnNewDeal();
    Object.assign(crm.org, { isMultiCurrency: false, removed: ['Opportunity.Headroom_ACV__c'] });
    expect((await synced(quote))?.message).toContain('single currency');
    await change({ org_currency: 'USD' });
    expect(await retried(quote)).toMatchObject({
      status: 'synced',
      message: expect.stringContaining('Headroom_ACV__c'),
    });
    expect(amountOf(quote)).toBe(12_000);
  });
});

test('a renewal is quoted before its opportunity exists, which is then created once', async () => {
  const { musterwerke, reseller, distributor } = DEMO_ACCOUNTS;
  const provisional = await inTransaction(await actingAs(app.ctx, 'rep'), (ctx) =>
    createRenewalOpportunity(ctx, {
      ...{
        name: 'Raised here',
        deal_type: 'R',
        currency_code: 'EUR',
        amount_to_renew: '1234.50',
        like_opportunity_id: null,
      },
      ...{ account_id: musterwerke.id, partner_account_id: reseller.id, distributor_account_id: distributor.id },
      ...{ start_date: '2027-06-01', close_date: '2027-05-31' },
    }),
  );
  const inherited = {
    sales_channel: 'T2',
    contracting_entity_id: 'GMBH',
    payment_term_days: 45,
    partner_type: 'AUTHORIZED',
  };
  expect(provisional.fields).toMatchObject(inherited);
  const quote = await addQuote(app, { opportunity: provisional });

  crm.fault = 'timeout_after_commit';
  expect((await synced(quote))?.status).toBe('retrying');
  await pullCurrentOpportunities(app.ctx);
  expect((await synced(quote))?.status).toBe('synced');

  const created = salesforce.rows('Opportunity').filter(({ Name }) => Name === 'Raised here');
  expect(created).toMatchObject([{ Type: 'Renewal', OwnerId: crmUserId('rep'), Amount: await netOf(quote) }]);
  const { Id } = created[0]!;
  expect((await (await rep()).call(getQuote, { id: quote.id })).quote.opportunity_id).toBe(Id);
  expect(await (await rep()).call(listOpportunityChanges, { id: quote.id })).toEqual([]);
  expect((await loadOpportunity(app.ctx, provisional.id)).id).toBe(Id);
  expect((await refreshOpportunity(app.ctx, Id)).fields).toMatchObject({
    ...inherited,
    contract_start_date: '2027-06-01',
  });
});
