import { randomUUID } from 'node:crypto';
import { DEMO_ACCOUNTS } from '../../../mocks/demo/company/accounts.ts';
import { DEMO_OPPORTUNITIES, OPPORTUNITY_IDS } from '../../../mocks/demo/company/opportunities.ts';
import { raiseRenewal } from '../../../src/core/features/contracts/operations.ts';
import { startCpqImport } from '../../../src/core/features/cpq-import/operations.ts';
import { sendQuote } from '../../../src/core/features/documents/operations.ts';
import { uploadPriceList } from '../../../src/core/features/price-lists/operations.ts';
import { moveQuote } from '../../../src/core/quote/operations.ts';
import { quotesGrid } from '../../../src/core/quote/quotes-grid.ts';
import { edit, move, quoteNow } from '../../support/approvals.ts';
import { addContract } from '../../support/contracts.ts';
import { submit } from '../../support/quotes.ts';
import { invite } from '../../support/users.ts';
import { endingIn, inDays } from './contracts.ts';
import { addDraft } from './crm.ts';
import { apiAs, mailTo } from './journey.ts';
import { addUser } from './people.ts';

/** Who opens it (null is nobody), the address, and a text that shows only once its data has come. */
export type Sample = [login: string | null, address: string, shows: string];

const OPPORTUNITY = OPPORTUNITY_IDS.directNorthAmerica;
const LINES = [
  { sku: 'NM-CLOUD', quantity: 40 },
  { sku: 'NM-APP-300', quantity: 2 },
];

async function quoteSamples(): Promise<Sample[]> {
  const [rep, dealDesk] = await Promise.all([apiAs('rep'), apiAs('dealdesk')]);
  const draftOf = (discount_pct: string) =>
    addDraft(OPPORTUNITY, { quote_type: 'STANDARD', contract_length: 12, discount_pct }, LINES);
  async function draftAfter(steps: number) {
    const draft = await draftOf('15');
    for (let step = 0; step < steps; step++) {
      await rep.call(moveQuote, { id: draft.id, version: (await quoteNow(rep, draft)).version, action: 'continue' });
    }
    return draft;
  }
  const [draft, shipping, terms] = [await draftAfter(0), await draftAfter(1), await draftAfter(2)];
  const approved = await submit(rep, await draftOf('0'));
  const pending = await submit(rep, await draftOf('0'));
  await move(rep, pending, 'revise');
  await edit(rep, pending, { type: 'set_fields', fields: { discount_pct: '22' } });
  await submit(rep, pending);

  const email = `buyer-${randomUUID().slice(0, 8)}@example.com`;
  await rep.call(sendQuote, { id: approved.id, revision: approved.revision, audience: 'CUSTOMER', email });
  const offer = (await mailTo(email, /^Quotation/)).links.at(-1)!;
  const [legacy] = (await dealDesk.call(quotesGrid.list, { summary: 'all', search: 'OLD-731' })).rows;
  const { name } = DEMO_OPPORTUNITIES.directNorthAmerica;
  return [
    ['rep', '/cpq/grid/quotes/ref', pending.number],
    ['rep', `/cpq/grid/quotes/${OPPORTUNITY}/ref`, pending.number],
    ['rep', '/cpq/create-quote/0/ref?q=Sampleton', name],
    ['rep', `/cpq/create-quote/${OPPORTUNITY}/ref`, 'Contracting entity'],
    ['rep', `/cpq/create-quote/new/${OPPORTUNITY}/ref`, 'Contracting entity'],
    ['rep', `/cpq/configure-quote/${draft.id}/ref`, 'Needs 1 approval'],
    ['rep', `/cpq/configure-sh-hw/${shipping.id}/ref`, 'NM-APP-300'],
    ['rep', `/cpq/terms-condition/${terms.id}/ref`, terms.number],
    ['rep', `/cpq/quote-summary/${approved.id}/ref`, email],
    ['rep', `/cpq/view-quote/${pending.id}/ref`, 'Sales director'],
    ['rep', `/cpq/compare-quotes/${pending.id}/ref`, '22.00%'],
    ['rep', `/cpq/open-quote/${shipping.id}/ref`, 'NM-APP-300'],
    ['rep', `/cpq/legacy-quote-summary/${legacy!.id}/ref`, 'Pager gateway'],
    ['director', '/cpq/grid/quote-approvals/ref', pending.number],
    ['director', `/cpq/approve-quote/${pending.id}/ref`, 'Your decision'],
    [null, offer, 'NM-APP-300'],
  ];
}

async function contractSamples(): Promise<Sample[]> {
  const [dealDesk, account] = [await apiAs('dealdesk'), DEMO_ACCOUNTS.exemple.id];
  const ending = (days: number) => addContract(dealDesk, account, endingIn(days));
  const [single, first, second, measured] = [
    await ending(150),
    await ending(160),
    await ending(220),
    await ending(250),
  ];
  const renewal = await dealDesk.call(raiseRenewal, { contract_ids: [single.id] });
  const coterm = await dealDesk.call(raiseRenewal, { contract_ids: [first.id, second.id], end_date: inDays(600) });
  return [
    ['dealdesk', '/cpq/renewals/ref', 'EX-'],
    ['dealdesk', `/cpq/account/${account}/ref`, single.number],
    ['dealdesk', `/cpq/true-up/${measured.id}/ref`, 'NM-CLOUD'],
    ['dealdesk', '/cpq/import-records/ref', 'Legacy quotes'],
    ['dealdesk', `/cpq/configure-renewal-quote/${renewal.id}/ref`, single.number],
    ['dealdesk', `/cpq/configure-renewal-coterm-quote/${coterm.id}/ref`, 'Today'],
  ];
}

async function catalogSamples(): Promise<Sample[]> {
  const file = new File([`sku,currency,list price,effective from\n00417,USD,1400,${inDays(400)}`], 'next-year.csv');
  const list = await (await apiAs('admin')).upload(uploadPriceList, {}, file);
  const cpqImport = await (await apiAs('admin')).call(startCpqImport, { source: 'ORG' });
  return [
    ['admin', '/commcat/cpq-import', 'Started'],
    ['admin', `/commcat/cpq-import/${cpqImport.id}`, 'They part at'],
    ['admin', '/commcat/grid/catalog/ref', 'NM-CLOUD'],
    ['admin', '/commcat/productmatches/ref', 'XR-4400'],
    ['admin', '/commcat/producthierarchy/ref', 'Enterprise agreements'],
    ['admin', '/commcat/bundles/ref', 'Monitored site'],
    ['admin', '/commcat/bundles/NM-APP-900/ref', 'One year, before support'],
    ['admin', '/commcat/skupricing/ref', 'NM-CLOUD'],
    ['admin', `/commcat/skupricing/${list.id}/ref`, '1,400.00'],
  ];
}

async function identitySamples(): Promise<Sample[]> {
  const invited = await invite(await apiAs('useradmin'));
  const roleless = await addUser({ roles: [] });
  return [
    [null, '/', 'Password'],
    [null, '/login', 'Password'],
    [null, '/forgot', 'Email'],
    [null, (await mailTo(invited.email, /invited/)).links[0]!, invited.email],
    [roleless.login, '/no-menus', roleless.email],
    ['rep', '/profile', 'rep@example.com'],
    ['rep', '/embed/sign-in', 'You are signed in'],
    ['rep', '/cpq/user-profile/ref', 'Your roles'],
    ['director', '/cpq/user-profile/ref/delegation', 'Delegate'],
    ['rep', '/cpq/nothing-here', 'Page not found'],
    ['admin', '/admin/users/ref', 'Casey Notional'],
    ['admin', '/admin/user-detail/director@example.com/ref', 'EMEA'],
  ];
}

/** Any context serves, and an `{id}` that names no record opens the whole list. */
const SEEDED_SAMPLES: Sample[] = [
  ['dealdesk', '/cpq/overview/ref', 'Accepted, not booked'],
  ['dealdesk', '/cpq/grid/bookings/ref', 'Still to check'],
  ['dealdesk', '/cpq/report/quotes/ref', 'Pending Approval'],
  ['dealdesk', '/cpq/report/quote-approvals/ref', 'Sales director'],
  ['dealdesk', '/cpq/mc-cost-lookup/ref', 'NM-CLOUD'],
  ['dealdesk', '/cpq/mc-hw-sku-costs/0/ref', 'NM-APP-300'],
  ['dealdesk', '/cpq/mc-support-cases/ref', 'SUP-STD'],
  ['dealdesk', '/cpq/mc-markup/ref', 'Active'],
  ['dealdesk', '/cpq/mc-duration-depreciation/ref', '36'],
  ['admin', '/finance/exchange-rates/ref', 'EUR'],
  ['admin', '/finance/tax-rates', 'Germany'],
  ['admin', '/cpq/manage-approval-admin/1/ref', 'Sales director'],
  ['admin', '/cpq/manage-workflow-template/0/ref', 'Sales director'],
  ['admin', '/cpq/ps-approval-sku/ref', 'PS-CUSTOM'],
  ['admin', '/cpq/approval-workflow-simulator/ref', 'Backtest'],
  ['admin', '/cpq/terms-condition', 'liability'],
  ['admin', '/cpq/manage-terms-condition', 'Wording'],
  ['admin', '/cpq/manage-partner-exception/0/ref', 'Retail campaign'],
  ['legal', '/policy/document-templates', 'European proposal'],
  ['legal', '/policy/document-templates/new', 'Cover page'],
  ['admin', '/commcat/translations', 'Beratungstag'],
  ['admin', '/cpq/gam-account/ref', 'Gale Madeup'],
  ['ops', '/policy/promotions', 'Applies when'],
  ['admin', '/cpq/manage-broadcast/new/ref', 'Read by'],
  ['admin', '/cpq/config-admin', 'Quote name'],
  ['admin', '/cpq/app-settings', 'Price adjustment'],
  ['admin', '/cpq/sfdc', 'Test connection'],
  ['admin', '/admin/webhooks', 'webhook'],
  ['admin', '/admin/company-sign-in', 'Redirect address'],
  ['admin', '/admin/group-roles', 'Sales EMEA'],
  ['admin', '/admin/promote-configuration', 'Quote form'],
  ['admin', '/admin/jobs', 'Waiting'],
  ['admin', '/cpq/sent-mail', 'last 30 days'],
  ['admin', '/admin/setup', 'Done'],
];

/** Makes the records that the addresses name. */
export async function sampleAddresses(): Promise<Sample[]> {
  const made = await Promise.all([quoteSamples(), contractSamples(), catalogSamples(), identitySamples()]);
  return [...made.flat(), ...SEEDED_SAMPLES];
}
