import { expect, test } from 'vitest';
import { importContracts, importLegacyQuotes } from '../../../src/core/features/contracts/import-operations.ts';
import { raiseRenewal } from '../../../src/core/features/contracts/operations.ts';
import { addContract, book } from '../../support/contracts.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { startConnectedApp } from '../crm/connected-app.ts';
import { addCrmAccount, sceneOf } from './scene.ts';

const { app, crm, salesforce } = await startConnectedApp();
const { dealDesk, renewals, rep, contractsOf, edit } = await sceneOf(app);
const renew = ({ id }) => renewals.call(raiseRenewal, { contract_ids: [id] });
const closedDeal = (AccountId, Name) =>
  salesforce.save('Opportunity', {
    Name,
    AccountId,
    StageName: 'Closed Won',
    CloseDate: '2026-03-01',
    Type: 'New Business',
    CurrencyIsoCode: 'USD',
    Region__c: 'North America',
  });

test('an import looks up an account, or an opportunity, that closed long ago', async () => {
  closedDeal(addCrmAccount(salesforce, "O'Dormant Ltd"), 'Dormant: first order');
  const contract = await addContract(dealDesk, "o'dormant ltd");
  expect((await renew(contract)).fields).toMatchObject({ contracting_entity_id: 'INC', payment_term_days: 30 });

  closedDeal(addCrmAccount(salesforce, 'Bygone Ltd'), 'Bygone: first order');
  const row = {
    row: 2,
    number: 'OLD-1',
    opportunity: 'Bygone: first order',
    issued_on: '2026-02-01',
    currency_code: 'USD',
    sku: 'X',
    quantity: 1,
    amount: '1',
  };
  expect(await dealDesk.call(importLegacyQuotes, { rows: [row], is_preview: true })).toMatchObject({
    problems: [],
    records: [{ account_name: 'Bygone Ltd' }],
  });
});

test('an import says whether Salesforce lacks an account, has two of that name, or could not be asked', async () => {
  async function problemWith(account) {
    const row = {
      row: 2,
      number: 'N-1',
      account,
      start_date: '2026-04-01',
      end_date: '2027-03-31',
      currency_code: 'USD',
      sku: 'NM-CLOUD',
      quantity: 1,
      unit_price: '1',
    };
    return (await dealDesk.call(importContracts, { rows: [row], is_preview: true })).problems[0].message;
  }
  expect(await problemWith('Nobody Ltd')).toContain('not found in Salesforce either');
  for (const term of ['Net 30', 'Net 45']) addCrmAccount(salesforce, 'Twin Ltd', term);
  expect(await problemWith('Twin Ltd')).toContain('More than one account');
  crm.fault = 'outage';
  expect(await problemWith('Nobody Ltd')).toContain('could not be looked up');
});

test('an account with no region gets a draft, which asks for its contracting entity', async () => {
  const draft = await renew(await addContract(dealDesk, addCrmAccount(salesforce, 'Nowhere Ltd')));
  await expect(submit(renewals, draft)).rejects.toThrow(/contracting entity/i);
  await edit(draft, { type: 'set_fields', fields: { contracting_entity_id: 'INC' } });
  expect((await submit(renewals, draft)).status_id).not.toBe('TNC');
});

test("a renewal takes its contract's payment term, else its account's, and never another deal's", async () => {
  const AccountId = addCrmAccount(salesforce, 'Many Deals Ltd', 'Net 45');
  const opportunity = await salesforce.addOpportunity({ fields: { AccountId, Payment_Term__c: 'Net 90' } });
  await book(dealDesk, await submit(rep, await addQuote(app, { opportunity, fields: { payment_term_days: 60 } })));
  const [booked] = await contractsOf(AccountId);
  const imported = await addContract(dealDesk, AccountId);
  expect(await renew(booked)).toMatchObject({
    fields: { payment_term_days: 60 },
    sources: { payment_term_days: `Contract ${booked.number}` },
  });
  expect((await renew(imported)).fields.payment_term_days).toBe(45);
  crm.fault = 'outage';
  expect((await renew(imported)).fields.payment_term_days).toBe(45);
});
