import { expect, test } from 'vitest';
import { DEMO_ACCOUNTS } from '../../../mocks/demo/company/accounts.ts';
import { DEMO_DISTRIBUTOR, DEMO_RESELLER } from '../../../mocks/demo/company/people.ts';
import { getDocument } from '../../../src/core/features/documents/operations.ts';
import type { InputOf } from '../../../src/core/foundation/api/operation.ts';
import { createQuote, getQuote } from '../../../src/core/quote/operations.ts';
import {
  deleteGlobalAccount,
  listGlobalAccounts,
  saveGlobalAccount,
} from '../../../src/core/reference/channel/global-accounts.ts';
import {
  deletePartnerTier,
  findChannelChoices,
  listPartnerExceptions,
  listPartnerTiers,
  savePartnerException,
  savePartnerTier,
  withdrawPartnerException,
} from '../../../src/core/reference/channel/programme.ts';
import type { FieldValues } from '../../../src/core/reference/quote-fields/fields.ts';
import { addOpportunity, addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const [ops, rep, gam, partner] = await Promise.all([app.as('ops'), app.as('rep'), app.as('gam'), app.as('partner')]);

const lines = ['NM-CLOUD', 'NM-FLOW', 'NM-APP-300', 'PS-DAY'].map((sku) => ({ sku }));
const basisFor = async (fields: FieldValues) =>
  (await rep.call(getQuote, await addQuote(app, { fields, lines }))).basis;

function grant(exception: Partial<InputOf<typeof savePartnerException>>) {
  const dates = { starts_on: '2027-01-15', ends_on: '2027-01-15' };
  return ops.call(savePartnerException, {
    name: 'Push',
    partner_account_id: DEMO_RESELLER.id,
    family: null,
    sku: null,
    discount_pct: '18',
    reason: 'Campaign',
    ...dates,
    ...exception,
  });
}

test.each([
  [{ partner_type: 'AUTHORIZED' }, '10', 'Partner programme: Authorized'],
  [{ partner_type: 'Gold' }, '15', 'Partner programme: Gold'],
  [{ partner_type: 'GOLD', opportunity_is_registered_deal: true }, '20', 'Partner programme: Gold, registered deal'],
  [{ partner_type: 'UNHEARD_OF' }, '0', null],
])('the programme gives %o its rate', async (fields, reseller_pct, source) => {
  expect((await basisFor({ sales_channel: 'T2', ...fields })).rates.channel).toMatchObject({ reseller_pct, source });
});

test('a partner type is added, changed and removed', async () => {
  const tier = {
    partner_type: 'msp',
    name: 'Managed',
    reseller_pct: '30',
    distributor_pct: '4',
    registered_reseller_pct: '32',
    registered_distributor_pct: '4',
  };
  await ops.call(savePartnerTier, tier);
  await expect(ops.call(savePartnerTier, tier)).rejects.toThrow('already has');
  await expect(ops.call(savePartnerTier, { ...tier, version: 1, reseller_pct: '101' })).rejects.toMatchObject({
    code: 'VALIDATION',
  });
  await ops.call(savePartnerTier, { ...tier, version: 1, reseller_pct: '31.5' });
  await expect(ops.call(savePartnerTier, { ...tier, version: 1 })).rejects.toMatchObject({ code: 'STALE' });
  expect((await basisFor({ sales_channel: 'T2', partner_type: 'MSP' })).rates.channel).toMatchObject({
    reseller_pct: '31.5',
    distributor_pct: '4',
  });
  await ops.call(deletePartnerTier, { partner_type: 'MSP', version: 2 });
  expect((await ops.call(listPartnerTiers, {})).map(({ name }) => name)).not.toContain('Managed');
});

test('the narrowest exception in force applies, is named, and needs no approval', async () => {
  await grant({ name: 'Yesterday', discount_pct: '50', starts_on: '2027-01-01', ends_on: '2027-01-14' });
  await grant({ name: 'Tomorrow', discount_pct: '50', starts_on: '2027-01-16', ends_on: '2027-01-20' });
  await grant({ name: 'Everything' });
  await grant({ name: 'Monitoring', family: 'Network Monitoring', discount_pct: '20' });
  const cloud = await grant({ name: 'Cloud', sku: 'NM-CLOUD', discount_pct: '25' });
  await grant({ name: 'Stocking', partner_account_id: DEMO_DISTRIBUTOR.id, sku: 'NM-CLOUD', discount_pct: '7.25' });
  const ratesFor = async (sales_channel: string) =>
    Object.fromEntries((await basisFor({ sales_channel })).products.map(({ sku, channel }) => [sku, channel]));

  expect(await ratesFor('T2')).toMatchObject({
    'NM-CLOUD': { reseller_pct: '25', distributor_pct: '7.25', source: 'Partner exception: Cloud; Stocking' },
    'NM-FLOW': { reseller_pct: '20', distributor_pct: '5', source: 'Partner exception: Monitoring' },
    'NM-APP-300': { reseller_pct: '18', distributor_pct: '5', source: 'Partner exception: Everything' },
  });
  expect(Object.values(await ratesFor('T2')).filter(Boolean)).toHaveLength(3);
  expect(await ratesFor('DIRECT')).toEqual({});

  const quote = await submit(rep, await addQuote(app, { team: ['rep', 'partner'], fields: { sales_channel: 'T2' } }));
  expect(quote.status_id).toBe('APPROVED');
  expect(JSON.stringify(await partner.call(getQuote, quote))).not.toMatch(/Stocking|7\.25"/);

  await ops.call(withdrawPartnerException, { id: cloud.id, version: 1, reason: 'Over' });
  expect((await ratesFor('T1'))['NM-CLOUD']).toMatchObject({ source: 'Partner exception: Monitoring' });
  expect((await rep.call(getDocument, { id: quote.id, audience: 'DISTRIBUTOR' })).total.value).toBe('$8,347.50');
  const statuses = Object.fromEntries(
    (await ops.call(listPartnerExceptions, {})).map(({ name, status }) => [name, status]),
  );
  expect(statuses).toMatchObject({
    Yesterday: 'Expired',
    Everything: 'Active',
    Tomorrow: 'Scheduled',
    Cloud: 'Withdrawn',
  });
});

test('an overlap is refused, even by a day or at the same moment', async () => {
  const march = { name: 'March', sku: 'NM-APP-900', starts_on: '2027-03-01', ends_on: '2027-03-31' };
  const outcomes = await Promise.allSettled([grant(march), grant(march)]);
  const granted = outcomes.filter((outcome) => outcome.status === 'fulfilled');
  expect(granted).toHaveLength(1);
  await expect(grant({ ...march, starts_on: '2027-03-31', ends_on: '2027-04-30' })).rejects.toThrow('overlaps "March"');
  await grant({ ...march, name: 'April', starts_on: '2027-04-01', ends_on: '2027-04-30' });
  const edit = { ...march, id: granted[0]!.value.id, version: 1 };
  await expect(grant({ ...edit, ends_on: '2027-04-01' })).rejects.toThrow('overlaps "April"');
  await grant({ ...edit, discount_pct: '19' });
  await expect(grant(edit)).rejects.toMatchObject({ code: 'STALE' });
});

test.each([
  ['ends_on', { ends_on: '2027-01-14' }],
  ['partner_account_id', { partner_account_id: DEMO_ACCOUNTS.sampleton.id }],
  ['family', { family: 'Unknown' }],
  ['sku', { sku: 'PS-DAY' }],
  ['sku', { sku: 'NM-CLOUD', family: 'Sensors' }],
])('a bad %s is named', async (field, exception) => {
  await expect(grant(exception)).rejects.toMatchObject({ fields: { [field]: expect.any(String) } });
});

test("a global account's manager sees its members' quotes, which get what it negotiated", async () => {
  const opportunity = await addOpportunity(app);
  const [manager] = await ops.call(findChannelChoices, { kind: 'manager', text: 'gale' });
  const account = {
    name: 'Test Group',
    manager_id: manager!.value,
    member_ids: [opportunity.account_id],
    agreement_name: 'Group deal',
    discount_pct: '14',
    payment_term_days: 45,
    terms: 'The {{agreement_name}} prevails.',
  };
  const { id } = await ops.call(saveGlobalAccount, account);
  await expect(ops.call(saveGlobalAccount, { ...account, name: 'Rival' })).rejects.toThrow('already belongs');
  await expect(ops.call(saveGlobalAccount, { ...account, member_ids: [] })).rejects.toThrow('has this name');
  await expect(
    ops.call(saveGlobalAccount, { ...account, id, version: 1, manager_id: partner.user.id }),
  ).rejects.toThrow('global account manager');
  expect((await ops.call(listGlobalAccounts, {})).at(-1)).toMatchObject({
    manager: { name: 'Gale Madeup' },
    members: [{ id: opportunity.account_id }],
  });

  const { fields } = await rep.call(createQuote, {
    opportunity_id: opportunity.id,
    fields: { quote_type: 'STANDARD', contract_length: 12 },
  });
  expect(fields).toMatchObject({ payment_term_days: 45, agreement_name: 'Group deal' });
  const quote = await submit(
    rep,
    await addQuote(app, { opportunity: { id: opportunity.id, fields: fields as FieldValues } }),
  );
  expect(quote.status_id).toBe('APPROVED');
  const document = await gam.call(getDocument, { id: quote.id });
  expect(document.total.value).toBe('$10,320.00');
  expect(document.clauses.at(-1)!.text).toBe('The Group deal prevails.');

  await ops.call(deleteGlobalAccount, { id, version: 1 });
  await expect(gam.call(getQuote, quote)).rejects.toMatchObject({ code: 'NOT_FOUND' });
});
