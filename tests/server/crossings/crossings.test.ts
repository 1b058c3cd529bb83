import { expect, test } from 'vitest';
import { applyCounterOffer } from '../../../src/core/features/approvals/operations.ts';
import { applyConfig, exportConfig } from '../../../src/core/features/config-transfer/operations.ts';
import { raiseChange } from '../../../src/core/features/contracts/changes/operations.ts';
import { getContract, listHoldings, raiseRenewal } from '../../../src/core/features/contracts/operations.ts';
import { extendQuoteValidity, handOverQuotes } from '../../../src/core/features/deal-desk/operations.ts';
import { getTrades } from '../../../src/core/features/guidance/operations.ts';
import { getQuote } from '../../../src/core/quote/operations.ts';
import { approve, counter, edit, nodeOf, quoteNow } from '../../support/approvals.ts';
import { configIn, zipOf } from '../../support/config-files.ts';
import { addContract, take } from '../../support/contracts.ts';
import { addOpportunity, addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';
import { crossingScene } from './scene.ts';

async function start() {
  const app = await startTestApp();
  const scene = await crossingScene(app);
  /** One site lists at $1,000, its box at $4,000, and its ten licences at $12,000 a year. */
  async function siteQuote(fields = {}) {
    const quote = await addQuote(app, { lines: [], fields });
    await scene.addSites(quote, 1);
    return quote;
  }
  return { app, siteQuote, ...scene };
}

// Two tests change the clock or the configuration, so each of them has an installation of its own.
const [shared, reconfigured, later] = [await start(), await start(), await start()];

test('a counter-offer on one option keeps its promotion and its included part, and reaches the link that is already out', async () => {
  const { app, seller, siteQuote, addOption, submitBoth, approveAll, send, seen } = shared;
  const first = await siteQuote();
  const second = await addOption(first, 24);
  await edit(seller, second, { type: 'set_fields', fields: { discount_pct: '19' } });
  await submitBoth(first, second);
  const link = await send(await approveAll(first), 'CUSTOMER');
  await counter(await app.as('director'), second, '12');
  expect(await link.totals()).toEqual(['$17,000.00']);

  await seller.call(applyCounterOffer, await seen(second));
  expect((await nodeOf(seller, second, 'Sales director')).status).toBe('approved');
  await approveAll(second);
  // (5,000 + 2 × 12,000 × 0.9) × 0.88
  expect(await link.totals()).toEqual(['$17,000.00', '$23,408.00']);
});

test('a trade on a bundle counts its hardware, and its options follow the longer term', async () => {
  const { seller, siteQuote, priceOf } = shared;
  const quote = await siteQuote({ discount_pct: '14' });
  const [trade] = (await seller.call(getTrades, { quote_id: quote.id })).trades;
  // The first year must stay at 17,000 × 0.86 = 14,620, and with the promotion it lists at 15,800.
  expect(trade).toMatchObject({ condition: 'On 24 months', discount_pct: '7.47', groups: [] });
  await edit(seller, quote, ...trade!.commands);
  expect((await priceOf(quote)).net).toBe('24612.98');
});

test('a counter-offer does not stand once the quote has been handed over to the approver who made it', async () => {
  const { app, desk, siteQuote, seller, seen } = shared;
  const rvp = await app.as('rvp');
  const quote = await submit(seller, await siteQuote({ discount_pct: '25' }));
  await approve(await app.as('director'), quote);
  await counter(rvp, quote, '23');
  await desk.call(handOverQuotes, { quote_ids: [quote.id], owner_id: rvp.user.id });
  await rvp.call(applyCounterOffer, await seen(quote));
  const { status, seats } = await nodeOf(desk, quote, 'RVP');
  expect([status, seats[0]!.people.includes(rvp.user.name)]).toEqual(['pending', false]);
});

test('an early renewal is offered on two terms, and undoing the one that was signed brings everything back', async () => {
  const { app, desk, addOption, submitBoth, approveAll, send } = shared;
  const { account_id } = await addOpportunity(app);
  const contract = await addContract(desk, account_id, { start_date: '2027-01-01', end_date: '2027-12-31' });
  const first = await desk.call(raiseChange, {
    contract_id: contract.id,
    kind: 'early_renewal',
    effective_date: '2027-07-01',
  });
  const second = await addOption(first, 36, desk);
  await submitBoth(first, second, desk);
  for (const option of [first, second]) await approveAll(option);

  // Half a year of 10,000 is credited, and each new year costs 10,500.
  const link = await send(first, 'CUSTOMER', desk);
  expect(await link.totals()).toEqual(['$5,500.00', '$26,500.00']);
  await link.sign(1);
  await take(desk, second, 'book');
  const ownedOn = async (on: string) => (await desk.call(listHoldings, { account_id, on })).holdings[0]?.quantity;
  expect([await ownedOn('2027-07-01'), await ownedOn('2030-06-30')]).toEqual([10, 10]);

  await take(desk, second, 'reverse_booking');
  await take(desk, second, 'void_acceptance');
  expect([(await quoteNow(desk, first)).status_id, (await desk.call(getContract, contract)).end_date]).toEqual([
    'APPROVED',
    '2027-12-31',
  ]);
});

test('a renewal is offered for one year and for three', async () => {
  const { app, desk, addOption, priceOf } = shared;
  const contract = await addContract(desk, (await addOpportunity(app)).account_id);
  const first = await desk.call(raiseRenewal, { contract_ids: [contract.id] });
  const second = await addOption(first, 36, desk);
  expect([(await priceOf(first)).net, (await priceOf(second)).net]).toEqual(['10500.00', '31500.00']);
});

test('promoted configuration leaves a pending quote as it was, and offers a draft the new promotion', async () => {
  const { admin, seller, siteQuote, approveAll, priceOf } = reconfigured;
  const terms = { contract_length: 24, discount_pct: '15' };
  const [pending, draft] = [await submit(seller, await siteQuote(terms)), await siteQuote(terms)];
  const config = configIn(await admin.download(exportConfig, { areas: ['promotions', 'bundles'] }));
  config.promotions[0].discount_pct = '5';
  config.bundles.find(({ sku }) => sku === 'X-BOX').definition.groups[0].options[0].promotion_pct = '0';
  await admin.upload(applyConfig, {}, new File([zipOf(config)], 'staging.zip'));

  expect([(await approveAll(pending)).status_id, (await priceOf(pending)).net]).toEqual(['APPROVED', '22610.00']);
  const { basis, current_basis } = await seller.call(getQuote, draft);
  expect([basis, current_basis!].map(({ rates }) => rates.promotions![0]!.discount_pct)).toEqual(['10', '5']);
});

test('an extended option stays on the link after the one that was sent has expired, but not past its promotion', async () => {
  const { app, desk, siteQuote, addOption, submitBoth, approveAll, send, seen } = later;
  const first = await siteQuote();
  const second = await addOption(first, 24);
  await submitBoth(first, second);
  for (const option of [first, second]) await approveAll(option);
  const link = await send(first, 'CUSTOMER');
  const extend = async (valid_until: string) =>
    desk.call(extendQuoteValidity, { ...(await seen(second)), valid_until, reason: 'Their board meets late' });
  await expect(extend('2027-02-21')).rejects.toThrow('promotion');
  await extend('2027-02-20');

  app.setTime('2027-02-18T12:00:00Z');
  expect(await link.totals()).toEqual(['$26,600.00']);
  await link.sign(0);
});
