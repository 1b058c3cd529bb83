import { expect, test } from 'vitest';
import { DEMO_OPPORTUNITIES } from '../../../mocks/demo/company/opportunities.ts';
import { raiseChange } from '../../../src/core/features/contracts/changes/operations.ts';
import {
  getAccountContracts,
  listHoldings,
  raiseRenewal,
  raiseTrueUp,
} from '../../../src/core/features/contracts/operations.ts';
import { downloadOffer } from '../../../src/core/features/documents/offer-operations.ts';
import { createQuote, getQuote } from '../../../src/core/quote/operations.ts';
import { book, take } from '../../support/contracts.ts';
import { pdfText } from '../../support/documents.ts';
import { submit } from '../../support/quotes.ts';
import { startConnectedApp } from '../crm/connected-app.ts';
import { restoredDatabase } from '../releases/restored-database.ts';
import { crossingScene } from './scene.ts';

const installations = {
  'a new installation': await startConnectedApp(),
  'data restored from the last release': await startConnectedApp(undefined, undefined, await restoredDatabase()),
};

// The seller gives 5%, the reseller takes 20% and the distributor 5%, so the net is 0.722 of the promoted price.
const TERMS = { discount_pct: '5', reseller_pct: '20', distributor_pct: '5', free_months: 2, contract_length: 12 };

test.each(Object.entries(installations))(
  'a nested bundle with a promotion and free months, through two tiers in yen, from an option to its renewal, on %s',
  async (_name, { app, salesforce }) => {
    const { desk, addSites, addOption, submitBoth, approveAll, send, priceOf } = await crossingScene(app);
    const opportunity = await salesforce.addOpportunity({ ...DEMO_OPPORTUNITIES.twoTierJapan });
    const fields = { ...TERMS, quote_type: 'STANDARD', contract_start_date: '2027-02-01', document_language: 'en' };
    const first = await (await app.as('rep')).call(createQuote, { opportunity_id: opportunity.id, fields });
    await addSites(first, 2);
    const second = await addOption(first, 24);

    // A licence nets 86,640 a year, or 77,976 with the promotion. The first year pays for ten months.
    const hardware = [
      ['X-SITE', 2, '144400'],
      ['X-BOX', 2, '577600'],
      ['X-POWER', 2, '0'],
    ];
    expect(await priceOf(first)).toMatchObject({ net: '2166000', lines: [...hardware, ['X-LICENCE', 20, '1444000']] });
    expect(await priceOf(second)).toMatchObject({
      ...{ customer: '4712000', reseller: '3769600', net: '3581120' },
      lines: [...hardware, ['X-LICENCE', 20, '2859120']],
    });

    await submitBoth(first, second);
    for (const option of [first, second]) expect((await approveAll(option)).status_id).toBe('APPROVED');
    expect(await (await send(first, 'CUSTOMER')).totals()).toEqual(['¥2,850,000', '¥4,712,000']);
    const link = await send(first, 'DISTRIBUTOR');
    expect(await link.totals()).toEqual(['¥2,166,000', '¥3,581,120']);
    const token = await link.sign(1);
    expect(await pdfText(await app.stranger.download(downloadOffer, { token, is_executed: true }))).toContain(
      '3,581,120',
    );
    expect((await desk.call(getQuote, second)).frozen!.schedules!.net.map(({ amount }) => amount)).toEqual([
      '722000',
      '1299600',
      '1559520',
    ]);
    expect([salesforce.opportunity(opportunity.id).Amount, salesforce.lines(opportunity.id).length]).toEqual([
      3_581_120, 4,
    ]);

    await take(desk, second, 'book');
    const { account_id } = second;
    const contract_id = (await desk.call(getAccountContracts, { account_id })).contracts.find(
      ({ end_date }) => end_date === '2029-01-31',
    )!.id;
    const licencesOn = async (on: string) =>
      (await desk.call(listHoldings, { account_id, on })).holdings.find(({ sku }) => sku === 'X-LICENCE')?.quantity;
    async function carryOut(quote: { id: string }) {
      await submit(desk, quote);
      await book(desk, await approveAll(quote));
      await app.runJobs();
      return (await priceOf(quote)).net;
    }

    // Five licences are given back for the second year, at the promoted price that was paid.
    const wanted = [{ sku: 'X-LICENCE', quantities: [null, 15] }];
    const change = await desk.call(raiseChange, { contract_id, effective_date: '2028-02-01', wanted });
    expect(await carryOut(change)).toBe('-389880');
    expect(salesforce.opportunity((await desk.call(getQuote, change)).quote.opportunity_id).Amount).toBe(-389_880);

    // Three more are used for the last six months, at the contracted price, which has no promotion.
    const measured = [{ sku: 'X-LICENCE', quantity: 18 }];
    expect(await carryOut(await desk.call(raiseTrueUp, { contract_id, measured_on: '2028-08-01', measured }))).toBe(
      '129960',
    );
    expect([await licencesOn('2028-01-31'), await licencesOn('2028-02-01'), await licencesOn('2028-08-01')]).toEqual([
      20, 15, 18,
    ]);

    // All eighteen renew at that price and 5% more, which is 90,972 each.
    expect(await carryOut(await desk.call(raiseRenewal, { contract_ids: [contract_id] }))).toBe('1637496');
    expect([await licencesOn('2029-02-01'), await licencesOn('2030-02-01')]).toEqual([18, undefined]);
  },
);
