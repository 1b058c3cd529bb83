import { Connection } from 'jsforce';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { crmUserId, demoOrg } from '../demo/company/crm-records.ts';
import { OPPORTUNITY_IDS } from '../demo/company/opportunities.ts';
import { RECORD_TYPES, STOCK_OPPORTUNITY_IDS, stockOrg } from '../demo/company/stock-org.ts';
import { tokenFor } from './org/crm.ts';
import { recordId } from './org/org.ts';
import { startCrm } from './start-crm.ts';

// jsforce is an independent client: what it can do here, it did not learn from this mock.

const settings = { appUrl: '', orgId: '00D000000000001EAA', consumerSecret: 'a', clientId: 'b', clientSecret: 'c' };
const freshOrg = () => demoOrg('2027-01-15T09:00:00.000Z');
const { url, crm, close } = await startCrm({ settings, org: freshOrg() });
afterAll(() => close());

const connect = (clientSecret: string) =>
  new Connection({ version: '62.0', oauth2: { loginUrl: url, clientId: 'b', clientSecret } });
const integration = connect('c');
await integration.authorize({ grant_type: 'client_credentials' });
const salesforce = new Connection({
  instanceUrl: url,
  accessToken: tokenFor(crm, crmUserId('admin')),
  version: '62.0',
});
beforeEach(() => void Object.assign(crm, { org: freshOrg(), fault: null }));

const Opportunity = salesforce.sobject('Opportunity');
const LineItem = salesforce.sobject('OpportunityLineItem');
const DEAL = OPPORTUNITY_IDS.manualLines;
const LINE = { OpportunityId: DEAL, PricebookEntryId: recordId('PricebookEntry', 1), Quantity: 3 };
const codeOf = (call: PromiseLike<unknown>) =>
  call.then(
    () => 'accepted',
    (error) => error.errorCode,
  );
const query = async (statement: string) => salesforce.query(statement);

test('wrong client credentials get no token', async () => {
  await expect(connect('wrong').authorize({ grant_type: 'client_credentials' })).rejects.toThrow('invalid client');
});

test('queries follow lookups, and honour escaped literals', async () => {
  const { records } = await query(
    `SELECT Name, Account.Owner.Name, Distributor__r.Name FROM Opportunity WHERE Account.Name LIKE 'o\\'pretend%'`,
  );
  expect(records).toMatchObject([{ Account: { Owner: { Name: 'Robin Sample' } }, Distributor__r: null }]);
  expect(await codeOf(query('SELECT Nope__c FROM Opportunity'))).toBe('INVALID_FIELD');
  expect(await codeOf(query(`SELECT Id FROM Opportunity WHERE Name = 'O'Pretend'`))).toBe('MALFORMED_QUERY');
});

test('a query comes in pages of 2,000', async () => {
  for (let serial = 2; serial <= 4100; serial++) {
    const Id = recordId('Product2', serial);
    crm.org.tables.Product2[Id] = { Id, Name: `Product ${serial}` };
  }
  const first = await query('SELECT Id FROM Product2');
  expect([first.records.length, first.totalSize, first.done]).toEqual([2000, 4100, false]);
  const all = await salesforce.query('SELECT Id FROM Product2', { autoFetch: true, maxFetch: 5000 });
  expect(new Set(all.records.map(({ Id }) => Id)).size).toBe(4100);
});

test('describe gives types and lookups, and a currency only in a multi-currency org', async () => {
  const fields = async () => (await Opportunity.describe()).fields;
  expect(await fields()).toContainEqual(
    expect.objectContaining({ relationshipName: 'Reseller__r', referenceTo: ['Account'] }),
  );
  expect((await fields()).map(({ name }) => name)).toContain('CurrencyIsoCode');
  crm.org.isMultiCurrency = false;
  expect((await fields()).map(({ name }) => name)).not.toContain('CurrencyIsoCode');
  expect(await codeOf(query('SELECT CurrencyIsoCode FROM Opportunity'))).toBe('INVALID_FIELD');
});

test('the amount follows the line items, and takes writes only without them', async () => {
  const { id } = await LineItem.create({ ...LINE, TotalPrice: 100.01 });
  await Opportunity.update({ Id: DEAL, Amount: 1 });
  expect((await Opportunity.retrieve(DEAL)).Amount).toBe(5100.01);
  await LineItem.destroy([id!, recordId('OpportunityLineItem', 1)]);
  await Opportunity.update({ Id: DEAL, Amount: 1 });
  expect((await Opportunity.retrieve(DEAL)).Amount).toBe(1);
});

test('a line item needs one price, and an active entry in the price book and currency', async () => {
  const euroDeal = OPPORTUNITY_IDS.twoTierEmea;
  await Opportunity.update({ Id: euroDeal, Pricebook2Id: recordId('Pricebook2', 1) });
  const refused = [LINE, { ...LINE, UnitPrice: 1, TotalPrice: 3 }, { ...LINE, UnitPrice: 1, OpportunityId: euroDeal }];
  for (const line of refused) expect(await codeOf(LineItem.create(line))).toBe('FIELD_INTEGRITY_EXCEPTION');
  await salesforce.sobject('PricebookEntry').update({ Id: LINE.PricebookEntryId, IsActive: false });
  expect(await codeOf(LineItem.create({ ...LINE, UnitPrice: 1 }))).toBe('FIELD_INTEGRITY_EXCEPTION');
});

test('a collection succeeds as a call while its records fail, and takes 200 of them', async () => {
  const good = { ...LINE, UnitPrice: 1 };
  const successes = async (allOrNone: boolean) =>
    (await LineItem.create([good, LINE], { allOrNone })).map(({ success }) => success);
  expect(await successes(true)).toEqual([false, false]);
  expect(await successes(false)).toEqual([true, false]);
  expect((await Opportunity.retrieve(DEAL)).Amount).toBe(5003);
  expect(await codeOf(LineItem.create(Array.from({ length: 201 }, () => good)))).toBe('EXCEEDED_ID_LIMIT');
});

test('a composite call passes references on, rolls back, and has limits', async () => {
  const data = '/services/data/v62.0';
  const composite = (...requests: object[]) =>
    salesforce.requestPost('/composite', {
      allOrNone: true,
      compositeRequest: requests.map((request, index) => ({ referenceId: `r${index}`, ...request })),
    });
  const create = { method: 'POST', url: `${data}/sobjects/Product2`, body: { Name: 'New' } };
  const rename = (Name: string | null) => ({
    method: 'PATCH',
    url: `${data}/sobjects/Product2/@{r0.id}`,
    body: { Name },
  });
  await composite(create, rename(null));
  await composite(create, rename('Renamed'));
  expect((await query('SELECT Name FROM Product2 ORDER BY Name')).records.map(({ Name }) => Name)).toEqual([
    'Renamed',
    'Site survey',
  ]);
  const select = { method: 'GET', url: `${data}/query?q=SELECT+Id+FROM+User` };
  expect(await codeOf(composite(...Array.from({ length: 6 }, () => select)))).toBe('LIMIT_EXCEEDED');
  expect(await codeOf(composite(...Array.from({ length: 26 }, () => create)))).toBe('LIMIT_EXCEEDED');
});

test('an upsert by external id creates once', async () => {
  const record = { Headroom_Key__c: 'K1', Name: 'Renewal', StageName: 'Proposal', CloseDate: '2027-05-01' };
  const [first, second] = [
    await Opportunity.upsert(record, 'Headroom_Key__c'),
    await Opportunity.upsert(record, 'Headroom_Key__c'),
  ];
  expect([first.created, second.created, second.id]).toEqual([true, false, first.id]);
});

test.each([
  ['limit_exceeded', 'REQUEST_LIMIT_EXCEEDED'],
  ['locked_row', 'UNABLE_TO_LOCK_ROW'],
  ['expired_token', 'INVALID_SESSION_ID'],
] as const)('the fault %s is the error %s', async (fault, code) => {
  const client = new Connection({ instanceUrl: url, accessToken: integration.accessToken!, version: '62.0' });
  crm.fault = fault;
  expect(await codeOf(client.sobject('Opportunity').update({ Id: DEAL, Type: 'Upsell' }))).toBe(code);
  crm.tokenGeneration = 0;
});

describe('the integration user', () => {
  const select = async (statement: string) => codeOf(integration.query(statement));

  test('finds no column or object that its permission set does not list', async () => {
    expect(await select('SELECT AccountId, Account.BillingAddress FROM Opportunity')).toBe('accepted');
    expect(await select('SELECT NextStep FROM Opportunity')).toBe('INVALID_FIELD');
    crm.org.revoked = ['read Opportunity.AccountId', 'read Contact'];
    expect(await select('SELECT Account.Name FROM Opportunity')).toBe('INVALID_FIELD');
    expect(await select('SELECT Id FROM Contact')).toBe('INVALID_TYPE');
    const { fields } = await integration.describe('Opportunity');
    expect(fields.map(({ name }) => name)).not.toContain('AccountId');
  });

  test('writes only what it may edit, and a sales price only with that permission', async () => {
    const [deals, lines] = [integration.sobject('Opportunity'), integration.sobject('OpportunityLineItem')];
    expect(await codeOf(deals.update({ Id: DEAL, Amount: 1 }))).toBe('INVALID_FIELD_FOR_INSERT_UPDATE');
    expect(await codeOf(integration.sobject('Account').create({ Name: 'New' }))).toMatch(/^CANNOT_INSERT/);
    expect(await codeOf(integration.limits())).toBe('API_DISABLED_FOR_ORG');
    expect(await codeOf(lines.create({ ...LINE, TotalPrice: 1 }))).toBe('accepted');
    crm.org.revoked = ['EditOppLineItemUnitPrice'];
    await expect(lines.create({ ...LINE, TotalPrice: 1 })).rejects.toThrow('unit price different from list price');
    expect(await codeOf(lines.create({ ...LINE, UnitPrice: 2500 }))).toBe('accepted');
  });

  test('meets a stock org with no field of the company’s, one currency, and stages by record type', async () => {
    crm.org = stockOrg('2027-01-15T09:00:00.000Z');
    const names = (await integration.describe('Opportunity')).fields.map(({ name }) => name);
    expect(names.filter((name) => /__c$|Currency/.test(name) && !name.startsWith('Headroom_'))).toEqual([]);
    const closed = await integration.query(
      'SELECT Id FROM Opportunity WHERE IsClosed = true AND CloseDate < 2024-01-01',
    );
    expect(closed.totalSize).toBeGreaterThan(50);

    const deals = integration.sobject('Opportunity');
    const renewal = { Id: STOCK_OPPORTUNITY_IDS.australia, RecordTypeId: RECORD_TYPES.renewal.Id };
    expect(await codeOf(deals.update({ ...renewal, StageName: 'Prospecting' }))).toMatch(/RESTRICTED_PICKLIST/);
    expect(await codeOf(deals.update({ ...renewal, StageName: 'Needs Analysis' }))).toBe('accepted');
    crm.org.granted = [];
    expect(await codeOf(deals.update(renewal))).toBe('INVALID_CROSS_REFERENCE_KEY');
  });
});
