import { randomUUID } from 'node:crypto';
import { getAccountContracts } from '../../../src/core/features/contracts/operations.ts';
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
