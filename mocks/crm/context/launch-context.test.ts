import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { INBOUND_FIELDS } from '../../../src/core/reference/opportunities/mapped-fields.ts';
import { demoOrg } from '../../demo/company/crm-records.ts';
import { STOCK_OPPORTUNITY_IDS, stockOrg } from '../../demo/company/stock-org.ts';
import { Refusal } from '../api/refusal.ts';
import type { Crm } from '../org/crm.ts';
import { readPath, rowsOf } from '../org/org.ts';
import { loadContext } from './launch-context.ts';
import { toPortable } from './portable-opportunity.ts';
import { allOrNothing, describeRefusal } from './records.ts';

const NOW = '2027-01-15T09:00:00.000Z';
const newCrm = (orgAt = demoOrg) => ({ org: orgAt(NOW), now: () => NOW, fault: null }) as Crm;
const load = (crm: Crm, context: string | object) =>
  loadContext(crm, typeof context === 'string' ? context : JSON.stringify(context), {
    visitor: rowsOf(crm.org, 'User')[0]!,
    shapes: ['aura'],
  }).opportunity;
const deal = (fields: object) => ({
  opportunity: { Name: 'Deal', StageName: 'Proposal', CloseDate: '2030-03-31', Account: { Name: 'New' }, ...fields },
});

test('every demo opportunity gives the same mapped fields in an org that lacks it and its accounts', () => {
  const { org } = newCrm();
  const paths = Object.values(INBOUND_FIELDS).flatMap(({ path, kind }) =>
    path && kind !== 'id' && !/^(Created|LastModified)/.test(path) ? path : [],
  );
  const filled = (_key: string, value: unknown) => value || undefined;
  const read = (from: typeof org, row: Parameters<typeof readPath>[2]) =>
    JSON.stringify(
      paths.map((path) => readPath(from, 'Opportunity', row, path)),
      filled,
    );
  for (const row of rowsOf(org, 'Opportunity')) {
    const other = newCrm();
    Object.assign(other.org.tables, { Opportunity: {}, Account: {}, Contact: {} });
    const loaded = load(other, { opportunity: toPortable(org, 'Opportunity', row) });
    expect(read(other.org, loaded)).toBe(read(org, row));
  }
});

test('a context that is loaded twice gives one opportunity, and a changed one leaves it alone', () => {
  const crm = newCrm();
  const manual = /```json\n([^`]+)/.exec(readFileSync('docs/mock-context.md', 'utf8'))![1]!;
  const first = load(crm, manual);
  expect(load(crm, manual).Id).toBe(first.Id);
  expect(load(crm, manual.replace('Musterstadt', 'Elsewhere')).Id).not.toBe(first.Id);
  expect(readPath(crm.org, 'Opportunity', first, 'Account.BillingAddress')).toMatchObject({ city: 'Musterstadt' });
});

test('a shared two-tier deal of a stock org brings its partners and its contacts', () => {
  const source = newCrm(stockOrg);
  const row = source.org.tables.Opportunity[STOCK_OPPORTUNITY_IDS.twoTier]!;
  const opportunity = toPortable(source.org, 'Opportunity', row);
  const before = structuredClone(source.org.tables);
  expect(load(source, { opportunity }).Id).toBe(row.Id);
  expect(source.org.tables).toEqual(before);

  const other = newCrm(stockOrg);
  Object.assign(other.org.tables, { Opportunity: {}, Account: {}, Contact: {} });
  const loaded = load(other, { opportunity });
  expect(toPortable(other.org, 'Opportunity', loaded)).toMatchObject({
    OpportunityPartnersFrom: [{ Role: 'VAR/Reseller' }, { Role: 'Distributor' }, { Role: 'Consultant' }],
    OpportunityContactRoles: [{ Contact: { Email: 'erika.musterfrau@musterwerke.example' }, IsPrimary: true }],
  });
  expect(rowsOf(other.org, 'Contact')).toMatchObject([{ AccountId: loaded.AccountId }]);
});

test('a team may be given as a subquery returns it, and a contact belongs to the context’s own account', () => {
  const crm = newCrm();
  const [user, { Name }] = [rowsOf(crm.org, 'User')[1]!, rowsOf(crm.org, 'Account')[0]!];
  const loaded = load(
    crm,
    deal({
      OpportunityContactRoles: [{ Contact: { Name: 'Pat Pretend', Account: { Name } } }],
      OpportunityTeamMembers: { totalSize: 1, done: true, records: [{ User: { Name: user.Name } }] },
      Account: { Name, SLA__c: '8/5', BillingAddress: { city: 'Elsewhere' } },
    }),
  );
  expect(rowsOf(crm.org, 'OpportunityTeamMember').at(-1)).toMatchObject({ OpportunityId: loaded.Id, UserId: user.Id });
  expect(rowsOf(crm.org, 'Contact').at(-1)).toMatchObject({ Name: 'Pat Pretend', AccountId: loaded.AccountId });
});

test.each([
  ['', 'not valid JSON'],
  ['{\n "user": "rep",\n}', 'line 3, column 1'],
  [' '.repeat(100_001), 'at most 100,000'],
  [{}, 'opportunity: A context needs'],
  [{ ...deal({}), user: 'nobody' }, 'user: '],
  [{ ...deal({}), lanch: 'aura' }, 'Leave out lanch'],
  [deal({ Regoin__c: 'EMEA' }), 'opportunity.Regoin__c: This org’s Opportunity has no such field'],
  [deal({ CloseDate: '31/03/2030' }), 'opportunity.CloseDate: '],
  [deal({ Account: 'New' }), 'opportunity.Account: This must be an object'],
  [deal({ Account: null }), 'opportunity.Account: Headroom quotes only'],
  [deal({ Reseller__r: { Name: 'R', BillingAddress: 'Here' } }), 'opportunity.Reseller__r.BillingAddress: '],
  [deal({ OpportunityTeamMembers: 'rep' }), 'opportunity.OpportunityTeamMembers: This must be a list'],
  [deal({ OpportunityPartnersFrom: [{ Role: 'Dealer' }] }), 'OpportunityPartnersFrom[0].AccountTo: Give at least'],
  [deal({ OpportunityContactRoles: [{ Contact: { Nmae: 'A' } }] }), 'OpportunityContactRoles[0].Contact.Nmae: '],
  [deal({ Owner: { Name: 'No One' } }), 'no User whose Name is "No One"'],
])('bad context %# names its fault and creates nothing', (context, words) => {
  const crm = newCrm();
  const before = structuredClone(crm.org.tables);
  const outcome = allOrNothing(crm.org, () => load(crm, context));
  expect(outcome instanceof Refusal && describeRefusal(outcome)).toContain(words);
  expect(crm.org.tables).toEqual(before);
});
