import { randomUUID } from 'node:crypto';
import { DEMO_ACCOUNTS } from '../../../mocks/demo/company/accounts.ts';
import { getAccountContracts, listHoldings } from '../../../src/core/features/contracts/operations.ts';
import { editQuote } from '../../../src/core/features/line-editor/operations.ts';
import { getQuote } from '../../../src/core/quote/operations.ts';
import { toPricingInput } from '../../../src/core/quote/pricing-input.ts';
import { priceQuote } from '../../../src/core/reference/pricing/price-quote.ts';
import { addOpportunity } from '../../support/quotes.ts';
import type { TestApp } from '../../support/test-app.ts';

export async function sceneOf(app: TestApp) {
  const [dealDesk, renewals, rep] = await Promise.all([app.as('dealdesk'), app.as('renewals'), app.as('rep')]);
  return {
    dealDesk,
    renewals,
    rep,
    newAccount: async () => (await addOpportunity(app)).account_id,
    contractsOf: async (account_id: string) => (await dealDesk.call(getAccountContracts, { account_id })).contracts,
    unitsOwned: async (account_id: string, on: string) => {
      const { holdings } = await dealDesk.call(listHoldings, { account_id, on });
      return Object.fromEntries(holdings.map(({ sku, quantity }) => [sku, quantity]));
    },
    priced: async ({ id }: { id: string }) => {
      const detail = await dealDesk.call(getQuote, { id });
      const result = priceQuote(toPricingInput({ ...detail, fields: detail.quote.fields }));
      return {
        ...detail,
        net: result.totals.net,
        lines: detail.lines.map((line, index) => ({ ...line, net: result.lines[index]!.net })),
      };
    },
    edit: async ({ id }: { id: string }, ...commands) => {
      const { version } = (await renewals.call(getQuote, { id })).quote;
      return renewals.call(editQuote, { id, version, key: randomUUID(), commands });
    },
  };
}

/** A customer that only Salesforce knows, with another's addresses. Gives its id. */
export function addCrmAccount(salesforce, Name: string, Payment_Term__c: string | null = 'Net 30'): string {
  const { Id } = salesforce.save('Account', { Name, Payment_Term__c });
  const rowOf = (id: string) => salesforce.rows('Account').find((row) => row.Id === id);
  const { BillingAddress, ShippingAddress } = rowOf(DEMO_ACCOUNTS.fictive.id);
  Object.assign(rowOf(Id), { BillingAddress, ShippingAddress });
  return Id;
}
