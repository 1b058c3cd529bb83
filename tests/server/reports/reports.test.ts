import { beforeAll, describe, expect, test } from 'vitest';
import { seedContracts } from '../../../mocks/demo/seeds/seed-contracts.ts';
import { seedHistory } from '../../../mocks/demo/seeds/seed-history.ts';
import { seedPromotions } from '../../../mocks/demo/seeds/seed-promotions.ts';
import {
  type BarPart,
  exportReport,
  getReportHeadlines,
  listReportRows,
  type ReportFilters,
  runReport,
} from '../../../src/core/features/reports/operations.ts';
import { type ChartId, CHARTS } from '../../../src/core/features/reports/reports.ts';
import { sumDecimals } from '../../../src/core/foundation/money/decimal.ts';
import { toUsd } from '../../../src/core/reference/costs/usd.ts';
import { json } from '../../../src/server/foundation/db/columns.ts';
import { inTransaction } from '../../../src/server/foundation/platform/context.ts';
import { usdRate } from '../../../src/server/reference/costs/usd-rate.ts';
import { addOpportunity, addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const [app, appWithHistory] = [await startTestApp(), await startTestApp()];
const [desk, deskWithHistory] = [await app.as('dealdesk'), await appWithHistory.as('dealdesk')];
const rep = await app.as('rep');

const run = (chart: ChartId, filters: ReportFilters = {}, reader = desk) => reader.call(runReport, { chart, filters });
async function totalsOf(chart: ChartId, filters?: ReportFilters, reader = desk) {
  const { bars } = await run(chart, filters, reader);
  return Object.fromEntries(bars.filter(({ total }) => Number(total) !== 0).map(({ label, total }) => [label, total]));
}

async function rowsBehind(chart: ChartId, part: BarPart) {
  const rows = [];
  for (let page = 0; ; page++) {
    const found = await deskWithHistory.call(listReportRows, { chart, part, page });
    rows.push(...found.rows);
    if (rows.length >= found.count) return { ...found, rows };
  }
}

describe('a few known quotes', () => {
  const inNorthAmerica = { region: 'North America' } as const;

  beforeAll(async () => {
    expect((await run('pipeline_by_status')).bars).toEqual([]);
    const opportunity = await addOpportunity(app);
    const first = await submit(rep, await addQuote(app, { opportunity, fields: { discount_pct: '10' } }));
    await submit(rep, await addQuote(app, { opportunity, fields: { discount_pct: '15' } }));
    await addQuote(app);
    await app.ctx.db.updateTable('quotes').set({ is_primary: false }).execute();
    await app.ctx.db.updateTable('quotes').set({ is_primary: true }).where('id', '=', first.id).execute();
  });

  test('an opportunity counts once, by its primary quote, and drafts do not count', async () => {
    expect(await totalsOf('pipeline_by_status', inNorthAmerica)).toEqual({ Approved: '10800.00' });
    expect(await totalsOf('waterfall_by_cause', inNorthAmerica)).toEqual({
      List: '12000.00',
      Discretionary: '-1200.00',
      Net: '10800.00',
    });
  });

  test('the headline figures and the cut by product', async () => {
    expect(await desk.call(getReportHeadlines, { filters: inNorthAmerica })).toEqual({
      open: { count: 1, net_usd: '10800.00' },
      accepted: { count: 0, net_usd: '0.00' },
      discount_pct: null,
      acceptance_pct: null,
    });
    expect(await totalsOf('pipeline_by_product', inNorthAmerica)).toEqual({ 'Cloud Monitoring': '10800.00' });
  });

  test('a discount of exactly a threshold lies below its line', async () => {
    expect(await totalsOf('discount_distribution', inNorthAmerica)).toEqual({ '5–10%': '1' });
    expect((await run('discount_distribution')).marks.map(({ after }) => after)).toEqual(['5–10%', '15–20%', '30–35%']);
  });

  test('another currency keeps the rate of its submission, and filters narrow', async () => {
    await submit(rep, await addQuote(app, { region: 'EMEA', fields: { currency_code: 'EUR' } }));
    const frozen = { EMEA: toUsd('11000', await usdRate(app.ctx, 'EUR')) };
    await app.ctx.db
      .updateTable('exchange_rates')
      .set({ usd_per_unit: '1.3' })
      .where('currency_code', '=', 'EUR')
      .execute();
    expect(await totalsOf('pipeline_by_region', { region: 'EMEA', from: '2027-01-15', to: '2027-01-15' })).toEqual(
      frozen,
    );
    expect(await totalsOf('pipeline_by_region', { to: '2027-01-14' })).toEqual({});
    expect(await totalsOf('pipeline_by_region', { channel: 'T2' })).toEqual({});
  });

  test('exports hold the figures as numbers', async () => {
    const query = { chart: 'pipeline_by_status', filters: { region: 'North America' }, format: 'csv' } as const;
    expect((await desk.download(exportReport, query)).toString()).toBe(
      '\ufeffStatus,North America (USD)\r\nApproved,10800.00\r\n',
    );
    expect((await desk.download(exportReport, { ...query, part: { bar: 'Approved' } })).toString()).toContain(
      '2027-01-15,10800.00',
    );
  });
});

describe('a year of history', () => {
  beforeAll(async () => {
    await inTransaction(appWithHistory.ctx, seedHistory);
    await inTransaction(appWithHistory.ctx, seedContracts);
    // The demo's past had no promotions, so this adds two, of which one was issued in the quarter before.
    await seedPromotions(appWithHistory.ctx);
    const seller = await appWithHistory.as('rep');
    await submit(seller, await addQuote(appWithHistory, { fields: { contract_length: 48 } }));
    const earlier = await submit(seller, await addQuote(appWithHistory, { fields: { promotion_code: 'CLOUD15' } }));
    await appWithHistory.ctx.db
      .updateTable('quote_revisions')
      .set({ submitted_at: '2026-12-15T10:00:00.000Z' })
      .where('quote_id', '=', earlier.id)
      .execute();
  });

  test('the waterfall and the pipeline add up to the same net', async () => {
    const totals = await totalsOf('waterfall_by_party', {}, deskWithHistory);
    expect(sumDecimals([totals.List!, totals.Customer!, totals.Reseller!, totals.Distributor!], 2)).toBe(totals.Net);
    expect(sumDecimals(Object.values(await totalsOf('pipeline_by_status', {}, deskWithHistory)), 2)).toBe(totals.Net);
  });

  test('the cuts by seller, product and partner add up to the headline figures', async () => {
    const { open, accepted } = await deskWithHistory.call(getReportHeadlines, {});
    const sumOf = async (chart: ChartId, filters = {}) =>
      sumDecimals(Object.values(await totalsOf(chart, filters, deskWithHistory)), 2);
    for (const cut of ['seller', 'product', 'partner'] as const) {
      expect(await sumOf(`pipeline_by_${cut}`, { is_open: true })).toBe(open.net_usd);
      expect(await sumOf(`sales_by_${cut}`)).toBe(accepted.net_usd);
    }
    const statuses = Object.keys(await totalsOf('pipeline_by_status', { is_open: true }, deskWithHistory));
    expect([statuses.includes('Pending Approval'), statuses.includes('Accepted')]).toEqual([true, false]);
  });

  test.each(Object.keys(CHARTS) as ChartId[])('the rows behind %s make its bars', async (chart) => {
    const { bars, series } = await run(chart, {}, deskWithHistory);
    const filled = bars.filter(({ values }) => values.some(Boolean));
    expect(filled.length).toBeGreaterThan(1);
    for (const { label, values } of [filled[0]!, filled.at(-1)!]) {
      const index = values.findIndex(Boolean);
      const { rows, total } = await rowsBehind(chart, { bar: label, series: series[index] });
      const sum = sumDecimals(
        rows.map(({ value }) => value),
        2,
      );
      expect(total).toBe(values[index]);
      if (CHARTS[chart].unit === 'hours')
        expect(Math.abs(Number(sum) / rows.length - Number(total))).toBeLessThan(0.051);
      else expect(sum).toBe(sumDecimals([total], 2));
    }
  });
});

test('the renewals report is closed when that area is switched off', async () => {
  await app.ctx.db
    .insertInto('app_settings')
    .values({ name: 'cpq_renewals_trueups', value: json('disabled') })
    .execute();
  await expect(run('renewals_by_quarter')).rejects.toMatchObject({ code: 'FORBIDDEN' });
});
