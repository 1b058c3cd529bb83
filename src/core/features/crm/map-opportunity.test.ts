import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findCountry } from '../../foundation/text/countries.ts';
import { fieldValuesSchema } from '../../reference/quote-fields/fields.ts';
import { mapOpportunity } from './map-opportunity.ts';
import { DEFAULT_MAPPING } from './mapping.ts';
import { readValue } from './read-value.ts';
import { toLongId } from './record-id.ts';

const ENTITIES = ['INC', 'GMBH', 'LTD'].map((id) => ({ id, name: `${id} entity` }));
const RESELLER = {
  Reseller__c: '001000000000101',
  'Reseller__r.Payment_Term__c': 'Net 45',
  'Reseller__r.SLA__c': '8/5',
};
const DISTRIBUTOR = {
  Distributor__c: '001000000000201',
  'Distributor__r.Payment_Term__c': 'Net 60',
  'Distributor__r.SLA__c': '12/5',
};

function mapped(changes: Record<string, unknown> = {}, mapping = DEFAULT_MAPPING) {
  const record: Record<string, unknown> = {
    ...{ Id: '006000000000001AAA', Name: 'Deal', AccountId: '001000000000001AAA', Type: 'Upsell', Region__c: 'EMEA' },
    ...{ CurrencyIsoCode: 'EUR', Contract_Start_Date__c: '01-Mar-2027', 'Account.Payment_Term__c': 'Net 30' },
    ...changes,
  };
  return mapOpportunity({ read: (path) => record[path], team: [] }, mapping, ENTITIES);
}

test.each([
  [{}, 'DIRECT', 30, '24/7'],
  [DISTRIBUTOR, 'DIRECT', 30, '24/7'],
  [RESELLER, 'T1', 45, '8/5'],
  [{ ...RESELLER, ...DISTRIBUTOR }, 'T2', 60, '12/5'],
  [{ ...RESELLER, ...DISTRIBUTOR, Partner_Payment_Term__c: 'Net 15' }, 'T2', 15, '12/5'],
  [{ ...RESELLER, Partner_Payment_Term__c: 'Net 15', Payment_Term__c: 'Due on receipt' }, 'T1', 0, '8/5'],
  [{ 'Account.SLA__c': 'Gold-plated' }, 'DIRECT', 30, '24/7'],
])('the channel decides whose terms apply: %#', (changes, sales_channel, payment_term_days, sla) => {
  expect(mapped(changes)).toMatchObject({ fields: { sales_channel, payment_term_days, sla } });
  expect(mapped(changes).questions).toEqual({});
});

test.each([
  ['EMEA', 'GMBH'],
  ['North America', 'INC'],
  ['Americas', 'INC'],
  ['LATAM', 'LTD'],
  ['APJ', 'LTD'],
  [' apac ', 'LTD'],
])('%s is signed by %s', (Region__c, entity) => {
  expect(mapped({ Region__c }).fields.contracting_entity_id).toBe(entity);
});

test('a region in another case is still the region that roles are assigned to', () => {
  expect(mapped({ Region__c: 'Emea' }).region).toBe('EMEA');
});

test.each([
  [{ Type: 'Barter' }, 'deal_type'],
  [{ CurrencyIsoCode: undefined }, 'currency_code'],
  [{ Payment_Term__c: 'When convenient' }, 'payment_term_days'],
  [{ Contract_Start_Date__c: '03/04/2027' }, 'contract_start_date'],
  [{ Contract_Start_Date__c: '30-Feb-2027' }, 'contract_start_date'],
  [{ Contract_Start_Date__c: '2027-03-01TBC' }, 'contract_start_date'],
  [{ Contract_Start_Date__c: ' ' }, 'contract_start_date'],
  [{ M_S_Percentage__c: 140 }, 'm_s_percentage'],
])('%j asks the seller and guesses nothing', (changes, field) => {
  const { fields, sources, questions } = mapped(changes);
  expect(Object.keys(questions)).toEqual([field]);
  expect(fields[field] ?? null).toBeNull();
  expect(sources[field]).toBeUndefined();
});

test.each(['Polar', 'constructor', null])('the region %s asks for a region and an entity', (Region__c) => {
  const { fields, questions } = mapped({ Region__c });
  expect(Object.keys(questions)).toEqual(['contracting_entity_id', 'opportunity_region']);
  expect(fields.contracting_entity_id).toBeUndefined();
});

test.each([
  ['USA', 'North America'],
  ['Brazil', 'LATAM'],
  ['jp', 'APJ'],
  ['Namibia', 'EMEA'],
  ['MX', 'North America'],
  ['Deutschland', 'EMEA'],
  ['Antarctica', null],
  ['Atlantis', null],
])('an account in %s has the region %s, if the region may follow the country', (country, region) => {
  const changes = { Region__c: null, 'Account.BillingAddress': { country } };
  const moved = [
    { from: 'Mexico', to: 'North America' },
    { from: 'Deutschland', to: 'EMEA' },
  ];
  const value_maps = { ...DEFAULT_MAPPING.value_maps, region: moved };
  const mapping = { ...DEFAULT_MAPPING, value_maps, region_from_country: true };
  expect(mapped(changes, mapping).region).toBe(region);
  expect(mapped({ ...changes, Region__c: 'Americas' }, mapping).region).toBe('Americas');
  expect(mapped(changes).region).toBeNull();
});

test('defaults fill in what Salesforce lacks, and never replace what it has', () => {
  const mapping = { ...DEFAULT_MAPPING, default_payment_days: 45, default_partner_type: 'SILVER' };
  const bare = { Reseller__c: RESELLER.Reseller__c };
  expect(mapped(bare, mapping).fields).toMatchObject({ payment_term_name: 'Net 45', partner_type: 'SILVER' });
  const named = mapped({ ...bare, Payment_Term__c: 'Some day', 'Reseller__r.Partner_Type__c': 'GOLD' }, mapping);
  expect([named.fields.partner_type, Object.keys(named.questions)]).toEqual(['GOLD', ['payment_term_days']]);
});

test('a country that is not known keeps its name and gets no code', () => {
  const { fields } = mapped({ 'Account.ShippingAddress': { country: 'Atlantis' } });
  expect(fields).toMatchObject({ shipping_country_id: null, shipping_country_name: 'Atlantis' });
});

test('an org with one currency uses the one that the admin has named', () => {
  const { fields } = mapped({ CurrencyIsoCode: undefined }, { ...DEFAULT_MAPPING, org_currency: 'GBP' });
  expect(fields.currency_code).toBe('GBP');
});

test('whatever the CRM sends, the fields are valid and each value has a source', () => {
  const paths = Object.values(DEFAULT_MAPPING.inbound).filter((path) => path !== null);
  const value = fc.oneof(
    fc.string(),
    fc.double({ min: -1e15, max: 1e15, noNaN: true }),
    fc.boolean(),
    fc.constant(null),
    fc.record({ city: fc.string() }),
  );
  const property = fc.property(fc.dictionary(fc.constantFrom(...paths), value), (changes) => {
    const { fields, sources } = mapped(changes);
    fieldValuesSchema.parse(fields);
    for (const name of Object.keys(fields)) expect(Boolean(sources[name]), name).toBe(fields[name] !== null);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([
  ['1-jan-2027', '2027-01-01'],
  ['29-FEB-2028', '2028-02-29'],
  ['2027-12-31', '2027-12-31'],
  ['2027-12-31T10:00:00.000+0000', '2027-12-31'],
])('%s is the date %s', (text, date) => {
  expect(readValue(text, 'date')).toBe(date);
});

test('countries are found by name or code, never under a withdrawn code', () => {
  const ids = ['Germany', 'de', 'USA', 'United Kingdom', 'UK', 'Serbia'].map((name) => findCountry(name)?.id);
  expect(ids).toEqual(['DE', 'DE', 'US', 'GB', 'GB', 'RS']);
});

test('a short id gains its checksum, and a long one in any case is restored', () => {
  expect(toLongId('001A0000006Vm9r')).toBe('001A0000006Vm9rIAC');
  expect(toLongId("001A0000006Vm9'")).toBeNull();
  const property = fc.property(fc.stringMatching(/^[0-9A-Za-z]{15}$/), (short) => {
    const long = toLongId(short)!;
    expect([toLongId(long.toLowerCase()), toLongId(long.toUpperCase())]).toEqual([long, long]);
  });
  fc.assert(property, { seed: 1 });
});
