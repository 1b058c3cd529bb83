import { seedBroadcasts } from '../../../mocks/demo/seeds/seed-broadcasts.ts';
import { seedContracts } from '../../../mocks/demo/seeds/seed-contracts.ts';
import { seedPromotions } from '../../../mocks/demo/seeds/seed-promotions.ts';
import { seedWebhooks } from '../../../mocks/demo/seeds/seed-webhooks.ts';
import { startBacktest } from '../../../src/core/features/approvals/policy-operations.ts';
import { raiseRenewal } from '../../../src/core/features/contracts/operations.ts';
import { startCpqImport } from '../../../src/core/features/cpq-import/operations.ts';
import { sendQuote } from '../../../src/core/features/documents/operations.ts';
import { uploadPriceList } from '../../../src/core/features/price-lists/operations.ts';
import { saveView } from '../../../src/core/foundation/grids/view-operations.ts';
import { getQuote } from '../../../src/core/quote/operations.ts';
import { uploadAttachment } from '../../../src/core/quote/record-operations.ts';
import { rememberProductMatches } from '../../../src/core/reference/catalog/match-operations.ts';
import { createDelegation } from '../../../src/core/reference/identity/delegation-operations.ts';
import { createGroupMapping } from '../../../src/core/reference/identity/providers/mapping-operations.ts';
import { createSignInProvider } from '../../../src/core/reference/identity/providers/provider-operations.ts';
import { createApiToken } from '../../../src/core/reference/identity/token-operations.ts';
import { inTransaction } from '../../../src/server/foundation/platform/context.ts';
import { move } from '../../support/approvals.ts';
import { addContract } from '../../support/contracts.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import type { TestApp } from '../../support/test-app.ts';
import { grant } from '../../support/users.ts';

export type Records = Awaited<ReturnType<typeof addRecords>>;

/** Adds one of each kind of record that the demo company lacks. An operation on a new kind needs one here. */
export async function addRecords(app: TestApp, receiverUrl: string) {
  const [rep, dealDesk, admin] = [await app.as('rep'), await app.as('dealdesk'), await app.as('admin')];
  const colleague = (await app.as('dealdesk2')).user;
  await inTransaction(app.ctx, seedContracts);
  await seedBroadcasts(app.ctx);
  await seedPromotions(app.ctx);
  await seedWebhooks(app.ctx, receiverUrl);

  const [draft, atTerms] = [await addQuote(app), await addQuote(app)];
  await move(rep, atTerms, 'continue');
  const pending = await submit(rep, await addQuote(app, { fields: { discount_pct: '25' } }));
  const approved = await submit(rep, await addQuote(app));
  const contract = await addContract(dealDesk, draft.account_id);
  const renewal = await dealDesk.call(raiseRenewal, {
    contract_ids: [(await addContract(dealDesk, draft.account_id)).id],
  });

  await rep.call(sendQuote, { id: approved.id, revision: 1, audience: 'CUSTOMER', email: 'buyer@example.com' });
  const attachment = { module: 'quotes', id: draft.id, category: 'other', audience: 'internal' } as const;
  await dealDesk.upload(uploadAttachment, attachment, new File(['Notes'], 'notes.txt'));
  await admin.upload(uploadPriceList, {}, new File(['sku,currency,list price\n00417,USD,1400'], 'prices.csv'));
  await dealDesk.call(startCpqImport, { source: 'FILES' });
  await dealDesk.call(startBacktest, { from: '2027-01-01', to: '2027-01-31' });
  await dealDesk.call(saveView, { module: 'quotes', name: 'Mine', query: 'show=mine' });
  await dealDesk.call(createApiToken, { name: 'Billing' });
  await dealDesk.call(createDelegation, { delegate_id: colleague.id, starts_on: '2027-03-01', ends_on: '2027-03-02' });
  await rep.call(rememberProductMatches, { matches: [{ written: 'Cloud monitor', sku: 'NM-CLOUD' }] });
  const provider = await admin.call(createSignInProvider, {
    name: 'Company',
    issuer: receiverUrl,
    client_id: 'headroom',
    client_secret: 'a-client-secret',
    domains: ['example.org'],
  });
  await admin.call(createGroupMapping, {
    provider_id: provider.id,
    group_name: 'Legal',
    roles: [grant('LEGAL_MANAGER')],
  });
  await app.runJobs();

  const link = app.mail.find(({ to }) => to.includes('buyer@example.com'))!.links.at(-1)!;
  const crmUser = await app.ctx.db.selectFrom('crm_users').select('id').executeTakeFirstOrThrow();
  return {
    quoteIds: [draft, atTerms, pending, approved, renewal].map(({ id }) => id),
    /** What an input of each name refers to, unless the record that is being tried has a column of that name. */
    references: {
      opportunity_id: draft.opportunity_id,
      account_id: draft.account_id,
      contract_id: contract.id,
      contract_ids: [contract.id],
      sku: 'NM-CLOUD',
      line_id: (await rep.call(getQuote, { id: approved.id })).lines[0]!.id,
      provider_id: provider.id,
      crm_user_id: crmUser.id,
      token: /[\w-]{40,}/.exec(link)![0],
      ...Object.fromEntries(['owner_id', 'user_id', 'manager_id', 'delegate_id'].map((name) => [name, colleague.id])),
    },
  };
}
