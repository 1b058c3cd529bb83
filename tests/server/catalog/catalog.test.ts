import { describe, expect, onTestFinished, test } from 'vitest';
import {
  countDraftsHolding,
  createFamily,
  deleteFamily,
  deletePortfolio,
  deleteProductRule,
  getCatalogChoices,
  getProduct,
  listProductRules,
  moveFamily,
  restoreProduct,
  retireFamily,
  retireProduct,
  savePortfolio,
  saveProduct,
  saveProductRule,
  setPrice,
  withdrawPrice,
} from '../../../src/core/reference/catalog/admin-operations.ts';
import { catalogGrid } from '../../../src/core/reference/catalog/catalog-grid.ts';
import { adviseOnProducts, findProducts, searchProducts } from '../../../src/core/reference/catalog/operations.ts';
import { usageOf } from '../../../src/core/reference/catalog/usage.ts';
import { json } from '../../../src/server/foundation/db/columns.ts';
import { loadPricedProducts } from '../../../src/server/reference/catalog/priced-products.ts';
import { checkProductRules } from '../../../src/server/reference/catalog/product-rules.ts';
import { draftRules } from '../../support/approvals.ts';
import { addQuote, type LineDraft, linesOf, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const admin = await app.as('catalog');
const rep = await app.as('rep');

const productOf = async (sku: string) => (await admin.call(getProduct, { sku })).product;
const problemsOf = (lines: LineDraft[], deal = {}) =>
  checkProductRules(app.ctx, linesOf(lines), { deal_type: 'NB', ...deal });
const skusFound = async (text: string, currency?: string) =>
  (await rep.call(searchProducts, { text, currency })).map(({ sku }) => sku);
const refusal = (field: string) => ({ code: 'VALIDATION', fields: { [field]: expect.any(String) } });

describe('finding products', () => {
  test('an exact SKU comes first, words match in any order, and wildcards are text', async () => {
    expect(await skusFound('ela-health')).toEqual(['ELA-HEALTH', 'ELA-HEALTH-IOMT']);
    expect(await skusFound('900 appliance')).toEqual(['NM-APP-900']);
    expect(await skusFound('%')).toEqual([]);
    expect(await skusFound('classic')).toEqual(['NM-CLASSIC']);
    expect(await skusFound('classic', 'USD')).toEqual([]);
  });

  test('written SKUs are matched, or refused with the reason', async () => {
    const found = await rep.call(findProducts, {
      skus: ['417', 'sa-lap', 'NM-CLASSIC', 'TD-MDR', '4170'],
      currency: 'JPY',
    });
    expect(found.map(({ product, problem }) => problem ?? product!.sku)).toEqual([
      '00417',
      'SA-LAP',
      'NM-CLASSIC is retired. Replace it with NM-CLOUD.',
      'TD-MDR has no JPY price.',
      'The catalog has no SKU "4170".',
    ]);
  });

  test('the grid filters, counts and shows the prices of today', async () => {
    const viewer = await app.as('viewer');
    const { rows } = await viewer.call(catalogGrid.list, {
      summary: 'scheduled',
      filters: { family: ['Threat Detection'] },
    });
    expect(rows).toMatchObject([
      { sku: 'TD-INTEL', next_change: '2027-04-01', prices: { USD: '9500.00' } },
      { sku: 'TD-SANDBOX' },
    ]);
    expect(await viewer.call(catalogGrid.count, { search: 'classic' })).toContainEqual({
      id: 'retired',
      label: 'Retired',
      count: 1,
    });
    expect((await viewer.call(getCatalogChoices, {})).currencies).toEqual(['EUR', 'GBP', 'JPY', 'USD']);
  });
});

describe('product rules', () => {
  test('requires: a line of no units does not satisfy it, and only new business is bound', async () => {
    const needs = ['The file sandbox runs on Threat Detection. Add TD-CORE, TD-ADV or TD-OT.'];
    expect(await problemsOf([{ sku: 'TD-SANDBOX' }, { sku: 'TD-CORE', quantity: 0 }])).toEqual(needs);
    expect(await problemsOf([{ sku: 'TD-SANDBOX' }, { sku: 'TD-ADV' }])).toEqual([]);
    expect(await problemsOf([{ sku: 'TD-SANDBOX' }], { deal_type: 'U' })).toEqual([]);
  });

  test('quantities add up over lines, in each year of a ramp', async () => {
    expect(
      await problemsOf([
        { sku: 'SA-PRIV', quantity: 2 },
        { sku: 'SA-PRIV', quantity: 3 },
      ]),
    ).toEqual([]);
    expect(await problemsOf([{ sku: 'SA-PRIV', quantities: [0, 5, 4] }])).toEqual([
      expect.stringContaining('at least 5 of SA-PRIV, not 4'),
    ]);
    expect(await problemsOf([{ sku: 'SUP-TAM' }, { sku: 'SUP-TAM', quantities: [1, 2] }])).toEqual([
      expect.stringContaining('at most 2 of SUP-TAM, not 3'),
    ]);
  });

  test('a suggestion offers its product and stops nothing', async () => {
    expect(await rep.call(adviseOnProducts, { usage: usageOf([{ sku: 'NM-APP-900', quantity: 1 }]) })).toMatchObject({
      problems: [],
      suggestions: [{ offers: [{ sku: '00435' }] }],
    });
  });

  test('a direct-only product is questioned on a partner quote, and a retired one offers its swap', async () => {
    const adviceOn = (sku: string, sales_channel: string) =>
      rep.call(adviseOnProducts, { usage: usageOf([{ sku, quantity: 1 }]), deal: { sales_channel } });
    const message = 'The catalog describes PS-CUSTOM as "Direct only", but this quote goes through a partner.';
    expect(await adviceOn('PS-CUSTOM', 'T2')).toMatchObject({ problems: [], doubts: [{ message }] });
    expect((await adviceOn('PS-CUSTOM', 'DIRECT')).doubts).toEqual([]);
    expect((await adviceOn('NM-CLASSIC', 'DIRECT')).problems).toMatchObject([
      { replaces: 'NM-CLASSIC', offers: [{ sku: 'NM-CLOUD' }] },
    ]);
  });

  test('a broken rule stops a submission', async () => {
    const quote = await addQuote(app, { lines: [{ sku: 'NM-MSP' }] });
    await expect(submit(rep, quote)).rejects.toThrow('Remove NM-MSP');
  });

  test('a retired product is refused, except where a contract grants it', async () => {
    expect(await problemsOf([{ sku: 'NM-CLASSIC' }])).toEqual(['NM-CLASSIC is retired. Replace it with NM-CLOUD.']);
    expect(await problemsOf([{ sku: 'NM-CLASSIC' }], { deal_type: 'TU' })).toHaveLength(1);
    const renewed = { sku: 'NM-CLASSIC', contract_line_id: crypto.randomUUID() };
    expect(await problemsOf([renewed])).toEqual([]);
    expect(await problemsOf([renewed, { ...renewed, sku: 'NM-MSP' }], { deal_type: 'TU' })).toEqual([]);
    expect(await problemsOf([renewed, { sku: 'NM-CLASSIC' }])).toHaveLength(1);
  });

  test('the setting withdraws the healthcare offering', async () => {
    expect(await problemsOf([{ sku: 'ELA-HEALTH' }])).toEqual([]);
    await app.ctx.db
      .insertInto('app_settings')
      .values({ name: 'remove_ela_healthcare', value: json(true) })
      .execute();
    onTestFinished(async () => {
      await app.ctx.db.deleteFrom('app_settings').where('name', '=', 'remove_ela_healthcare').execute();
    });
    expect(await problemsOf([{ sku: 'ELA-HEALTH' }])).toEqual([expect.stringContaining('has been withdrawn')]);
    expect(await skusFound('healthcare', 'USD')).toEqual([]);
  });

  test('an admin saves a rule, which is checked, versioned and takes effect', async () => {
    const condition = {
      match: 'all' as const,
      conditions: [{ field: 'families', operator: 'includes' as const, value: ['Sensors'] }],
    };
    const values = {
      name: 'Enclosures',
      kind: 'QUANTITY' as const,
      condition,
      skus: ['00417'],
      minimum: 3,
      maximum: null,
      explanation: '',
      is_active: true,
    };
    await expect(admin.call(saveProductRule, { ...values, maximum: 2 })).rejects.toMatchObject(refusal('maximum'));
    await expect(admin.call(saveProductRule, { ...values, skus: ['NOPE'] })).rejects.toMatchObject(refusal('skus'));
    const broken = { match: 'all' as const, conditions: [{ field: 'colour', operator: 'is_known' as const }] };
    await expect(admin.call(saveProductRule, { ...values, condition: broken })).rejects.toMatchObject(
      refusal('condition'),
    );
    await admin.call(saveProductRule, values);
    const lines = [{ sku: 'HW-TAP-1G' }, { sku: '00417', quantities: [1, 1] }];
    expect(await problemsOf(lines)).toEqual(['Enclosures. Quote at least 3 of 00417, not 2.']);

    const rule = (await admin.call(listProductRules, {})).rules.find(({ name }) => name === 'Enclosures')!;
    await admin.call(saveProductRule, { ...rule, is_active: false });
    expect(await problemsOf(lines)).toEqual([]);
    await expect(admin.call(saveProductRule, rule)).rejects.toMatchObject({ code: 'STALE' });
    await admin.call(deleteProductRule, { id: rule.id });
    expect((await admin.call(listProductRules, {})).rules.map(({ id }) => id)).not.toContain(rule.id);
  });
});

describe('the hierarchy', () => {
  test('portfolios, families and products are created, moved, retired and deleted', async () => {
    await admin.call(savePortfolio, { name: 'Lab' });
    await admin.call(createFamily, { name: 'Probes', portfolio: 'Hardware' });
    await expect(admin.call(createFamily, { name: 'PROBES', portfolio: 'Lab' })).rejects.toMatchObject(refusal('name'));
    const values = { ...(await productOf('HW-TAP-1G')), sku: 'PROBE-1', family: 'Probes', version: undefined };
    await admin.call(saveProduct, values);
    await expect(admin.call(saveProduct, { ...values, sku: 'probe-1' })).rejects.toMatchObject(refusal('sku'));
    await expect(admin.call(saveProduct, { ...values, sku: 'P2', support_sku: 'SUP-NBD' })).rejects.toMatchObject(
      refusal('support_sku'),
    );

    await admin.call(moveFamily, { name: 'Probes', portfolio: 'Lab' });
    await admin.call(savePortfolio, { name: 'Labs', old_name: 'Lab' });
    await admin.call(retireFamily, { name: 'Probes' });
    expect(await productOf('PROBE-1')).toMatchObject({ portfolio: 'Labs', is_retired: true });
    await expect(admin.call(deleteFamily, { name: 'Probes' })).rejects.toMatchObject({ code: 'CONFLICT' });
    await expect(admin.call(saveProduct, { ...values, version: 1 })).rejects.toMatchObject({ code: 'STALE' });

    await admin.call(saveProduct, { ...values, family: 'Sensors', version: 2 });
    await admin.call(restoreProduct, { sku: 'PROBE-1', version: 3 });
    await admin.call(deleteFamily, { name: 'Probes' });
    await admin.call(deletePortfolio, { name: 'Labs' });
    expect(await productOf('PROBE-1')).toMatchObject({ portfolio: 'Hardware', is_retired: false });
  });

  test('a family that a rule or a workflow template names cannot be deleted', async () => {
    await admin.call(createFamily, { name: 'Beacons', portfolio: 'Hardware' });
    const [model] = (await admin.call(listProductRules, {})).rules;
    const conditions = [{ field: 'families', operator: 'includes' as const, value: ['Beacons'] }];
    const rule = { ...model!, id: undefined, version: undefined, name: 'Beacon rule' };
    await admin.call(saveProductRule, { ...rule, condition: { match: 'all', conditions } });
    await expect(admin.call(deleteFamily, { name: 'Beacons' })).rejects.toThrow('the product rule "Beacon rule"');
    const { id } = (await admin.call(listProductRules, {})).rules.find(({ name }) => name === rule.name)!;
    await admin.call(deleteProductRule, { id });

    const dealDesk = await app.as('dealdesk');
    const template = { id: 'beacons', name: 'Beacons first', condition: { match: 'all' as const, conditions } };
    await draftRules(dealDesk, ({ workflow }) => ({ templates: [{ ...template, workflow }] }));
    await expect(admin.call(deleteFamily, { name: 'Beacons' })).rejects.toThrow(
      'the workflow template "Beacons first"',
    );
    await draftRules(dealDesk, () => ({ templates: [] }));
    await admin.call(deleteFamily, { name: 'Beacons' });
  });

  test('changing the calendar of a product that has prices must be confirmed', async () => {
    await admin.call(saveProduct, { ...(await productOf('NM-API')), sku: 'METER-1', version: undefined });
    const price = { currency_code: 'USD', effective_from: '2027-06-01', list_price: '120', tiers: null };
    await admin.call(setPrice, { sku: 'METER-1', version: 1, ...price });
    const monthly = { ...(await productOf('METER-1')), calendar: 'MONTHLY' as const };
    await expect(admin.call(saveProduct, monthly)).rejects.toMatchObject(refusal('confirms_prices'));
    await admin.call(saveProduct, { ...monthly, confirms_prices: true });
    expect((await productOf('METER-1')).calendar).toBe('MONTHLY');
  });

  test('nothing that would hurt a quote by accident is allowed', async () => {
    await addQuote(app, { lines: [{ sku: 'NM-WIFI' }] });
    expect(await admin.call(countDraftsHolding, { sku: 'NM-WIFI' })).toEqual({ count: 1 });
    await expect(
      admin.call(saveProduct, { ...(await productOf('NM-WIFI')), calendar: 'MONTHLY' }),
    ).rejects.toMatchObject(refusal('calendar'));
    await expect(admin.call(retireProduct, { sku: 'SUP-STD', version: 1, replacement_sku: null })).rejects.toThrow(
      'is the support of',
    );
    await expect(admin.call(retireFamily, { name: 'Threat Detection' })).rejects.toThrow(
      'Sandbox needs Threat Detection',
    );
  });

  test('a replacement that is retired in turn leads on to its own', async () => {
    const model = await productOf('NM-CLOUD');
    for (const sku of ['GEN-1', 'GEN-2', 'GEN-3']) await admin.call(saveProduct, { ...model, sku, version: undefined });
    await admin.call(retireProduct, { sku: 'GEN-1', version: 1, replacement_sku: 'GEN-2' });
    await admin.call(retireProduct, { sku: 'GEN-2', version: 1, replacement_sku: 'GEN-3' });
    expect((await productOf('GEN-1')).replacement_sku).toBe('GEN-3');
  });
});

test('a price is scheduled and withdrawn, and history is never overwritten', async () => {
  const price = {
    sku: 'PS-DAY',
    version: 1,
    currency_code: 'USD',
    list_price: '2600',
    tiers: null,
    effective_from: '2027-03-01',
  };
  const on = async (date: string) => (await loadPricedProducts(app.ctx, ['PS-DAY'], 'USD', date))[0]!.list_price;
  await expect(admin.call(setPrice, { ...price, effective_from: '2027-01-14' })).rejects.toMatchObject(
    refusal('effective_from'),
  );
  const bands = [10, 10].map((from) => ({ from, discount_pct: '5' }));
  await expect(admin.call(setPrice, { ...price, tiers: { mode: 'RANGE', bands } })).rejects.toMatchObject(
    refusal('tiers'),
  );
  await admin.call(setPrice, price);
  await expect(admin.call(setPrice, price)).rejects.toMatchObject({ code: 'STALE' });
  expect([await on('2027-02-28'), await on('2027-03-01')]).toEqual(['2500.00', '2600']);

  const [scheduled, active] = (await admin.call(getProduct, { sku: 'PS-DAY' })).prices.filter(
    ({ currency_code }) => currency_code === 'USD',
  );
  await expect(admin.call(withdrawPrice, { id: active!.id })).rejects.toMatchObject({ code: 'CONFLICT' });
  await admin.call(withdrawPrice, { id: scheduled!.id });
  expect(await on('2027-03-01')).toBe('2500.00');
});
