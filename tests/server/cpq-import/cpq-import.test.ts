import { expect, test } from 'vitest';
import { recordId } from '../../../mocks/crm/org/org.ts';
import { DEMO_ACCOUNTS } from '../../../mocks/demo/company/accounts.ts';
import { demoOrgWithCpq } from '../../../mocks/demo/cpq/cpq-org.ts';
import { getAccountContracts } from '../../../src/core/features/contracts/operations.ts';
import { describeWrites } from '../../../src/core/features/cpq-import/cpq-import.ts';
import {
  applyCpqImport,
  discardCpqImport,
  getCpqImport,
  listCpqImportDifferences,
  listCpqImportRecords,
  reviewCpqImport,
  startCpqImport,
  uploadCpqImportFile,
} from '../../../src/core/features/cpq-import/operations.ts';
import { OBJECT_NAMES } from '../../../src/core/features/cpq-import/source/objects.ts';
import { loadBundles } from '../../../src/core/reference/bundles/operations.ts';
import { getProduct, saveProduct, setPrice } from '../../../src/core/reference/catalog/admin-operations.ts';
import { today } from '../../../src/server/foundation/platform/context.ts';
import type { Client } from '../../support/client.ts';
import { sendExport } from '../../support/cpq-imports.ts';
import { editUser, grant } from '../../support/users.ts';
import { startConnectedApp } from '../crm/connected-app.ts';

const { app, crm, salesforce } = await startConnectedApp({}, demoOrgWithCpq);
const [catalog, dealDesk] = [await app.as('catalog'), await app.as('dealdesk')];
const ANSWERS = { price_book: 'Standard Price Book', 'code EDGE-SETUP': 'separate' };

async function settled(user: Client, { id }: { id: string }) {
  await app.runJobs();
  return user.call(getCpqImport, { id });
}

async function readOrg(user: Client) {
  const { id, version } = await settled(user, await user.call(startCpqImport, { source: 'ORG' }));
  await user.call(reviewCpqImport, { id, version, choices: ANSWERS });
  return settled(user, { id });
}

async function apply(user: Client, { id, version }: { id: string; version: number }) {
  await user.call(applyCpqImport, { id, version });
  return settled(user, { id });
}

/** Applies whatever the org has that this user may import and has not. */
async function catchUp(user: Client) {
  const read = await readOrg(user);
  if (describeWrites(read.preview!.writes)) expect((await apply(user, read)).status).toBe('APPLIED');
}

const productOf = (sku: string) => catalog.call(getProduct, { sku });
const exists = (sku: string) => productOf(sku).then(Boolean, () => false);
const exportOf = (sku: string, price = 10) => ({
  Product2: `Id,Name\n${sku},${sku}`,
  PricebookEntry: `Product2Id,UnitPrice\n${sku},${price}`,
});

test('the org is previewed and applied by a catalog admin and then by deal desk, and a later run changes only what changed in it', async () => {
  const first = await settled(catalog, await catalog.call(startCpqImport, { source: 'ORG' }));
  const counted = first.preview!.tallies.map(({ object, CARRIED, CHANGED, LEFT_OUT }) => [
    object,
    CARRIED + CHANGED + LEFT_OUT,
  ]);
  expect(counted).toEqual(
    OBJECT_NAMES.map((object) => [object, salesforce.rows(object).length]).filter(([, count]) => count),
  );
  expect(first).toMatchObject({ unread: [], preview: { problems: [], withheld: ['costs', 'deals'] } });
  await expect(apply(catalog, first)).rejects.toThrow('Answer 2 questions');
  expect(await exists('EDGE-GW')).toBe(false);

  await catchUp(catalog);
  expect((await productOf('EDGE-ARCHIVE')).prices.map(({ list_price }) => Number(list_price))).toEqual([810, 900]);
  expect((await productOf('EDGE-SETUP-2')).product.name).toBe('Set-up on site');
  const [bundle] = (await catalog.call(loadBundles, { skus: ['EDGE-GW'], currency: 'USD' })).bundles;
  expect(bundle!.definition.groups.map(({ name }) => name)).toEqual(['Uplink', 'Protection', 'Other options']);

  const second = await apply(dealDesk, await readOrg(dealDesk));
  expect(second).toMatchObject({
    status: 'APPLIED',
    preview: { writes: { products: 0, costs: 5, contracts: 2, quotes: 2 } },
  });
  const { contracts } = await dealDesk.call(getAccountContracts, { account_id: DEMO_ACCOUNTS.sampleton.id });
  const nets = contracts[0]!.lines.map(({ sku, entitlements }) => [sku, entitlements.map(({ net }) => net)]);
  expect(Object.fromEntries(nets)).toEqual({
    'EDGE-AGENT': ['7776.00', '7776.00'],
    'EDGE-FEED': ['2160.00', '2160.00'],
    'EDGE-LOGS': ['802.80', '1605.60'],
  });
  const quotes = await app.ctx.db
    .selectFrom('quotes')
    .select('net')
    .where('quote_type', '=', 'LEGACY')
    .orderBy('net')
    .execute();
  expect(quotes.map(({ net }) => Number(net))).toEqual([17_321.52, 32_832]);
  expect(
    await app.ctx.db.selectFrom('cpq_import_files').select('name').where('import_id', '=', second.id).execute(),
  ).toEqual([]);

  // Edits made in Headroom stay when it is run again.
  await catchUp(catalog);
  await catchUp(dealDesk);
  const { product } = await productOf('EDGE-PSU');
  await catalog.call(saveProduct, { ...product, name: 'Spare power supply' });
  const price = { currency_code: 'USD', effective_from: today(app.ctx), list_price: '400', tiers: null };
  await catalog.call(setPrice, { ...(await productOf('EDGE-PSU')).product, ...price });
  for (const user of [catalog, dealDesk]) await expect(apply(user, await readOrg(user))).rejects.toThrow('nothing new');

  const { Id } = salesforce.rows('Product2').find(({ ProductCode }) => ProductCode === 'EDGE-PSU')!;
  const inEuros = salesforce
    .rows('PricebookEntry')
    .find(({ Product2Id, CurrencyIsoCode }) => Product2Id === Id && CurrencyIsoCode === 'EUR')!;
  const option = salesforce
    .rows('SBQQ__ProductOption__c')
    .find(({ SBQQ__OptionalSKU__c }) => SBQQ__OptionalSKU__c === Id)!;
  salesforce.save('Product2', { Description: '=1+1, "hot" swap' }, Id);
  salesforce.save('PricebookEntry', { UnitPrice: 360 }, inEuros.Id);
  salesforce.save('SBQQ__ProductOption__c', { SBQQ__Selected__c: true }, option.Id);
  const { preview } = await apply(catalog, await readOrg(catalog));
  expect(describeWrites(preview!.writes)).toBe('1 product, 1 price and 1 bundle');
  const after = await productOf('EDGE-PSU');
  expect(after.product).toMatchObject({ name: 'Spare power supply', description: '=1+1, "hot" swap' });
  expect(after.prices.filter(({ status }) => status === 'ACTIVE').map(({ list_price }) => Number(list_price))).toEqual([
    360, 400,
  ]);
  expect((await catalog.call(loadBundles, { skus: ['EDGE-GW'], currency: 'USD' })).bundles[0]!.number).toBe(2);
});

test("the org's quote prices are listed only for those who see all quotes, and an import only for its owner", async () => {
  const [own, other] = [await readOrg(dealDesk), await readOrg(catalog)];
  expect(await dealDesk.call(listCpqImportDifferences, own)).toMatchObject([
    { step: 'Regular price', salesforce: '1500.00', headroom: '1800.00' },
  ]);
  expect(other.preview!.proof).toEqual({ lines: 10, equal: 9, is_listed: false });
  expect(await catalog.call(listCpqImportDifferences, other)).toEqual([]);
  for (const operation of [getCpqImport, listCpqImportDifferences, listCpqImportRecords, discardCpqImport]) {
    await expect(catalog.call(operation, { id: own.id })).rejects.toMatchObject({ code: 'NOT_FOUND' });
  }
});

test('the org is read over several pages, and what the integration user may not read is named', async () => {
  const { SBQQ__PriceRule__c: rules } = crm.org.tables;
  const added = Array.from({ length: 2100 }, (_, serial) => ({
    Id: recordId('SBQQ__PriceRule__c', serial),
    Name: 'Rule',
  }));
  crm.org.tables.SBQQ__PriceRule__c = Object.fromEntries(added.map((row) => [row.Id, row]));
  crm.org.revoked = ['read SBQQ__Cost__c', 'read Product2.SBQQ__ChargeType__c'];
  const { unread, preview } = await settled(catalog, await catalog.call(startCpqImport, { source: 'ORG' }));
  crm.org.tables.SBQQ__PriceRule__c = rules;
  expect(unread).toEqual(['Product2.SBQQ__ChargeType__c', 'SBQQ__Cost__c']);
  expect(preview!.tallies).toContainEqual({ object: 'SBQQ__PriceRule__c', CARRIED: 0, CHANGED: 0, LEFT_OUT: 2100 });
});

test('a reading that Salesforce refuses says why, and can be tried again', async () => {
  crm.org.revoked = ['read Pricebook2'];
  const failed = await settled(catalog, await catalog.call(startCpqImport, { source: 'ORG' }));
  expect(failed.failure).toContain('cannot read PricebookEntry');
  crm.org.revoked = [];
  await catalog.call(reviewCpqImport, failed);
  expect(await settled(catalog, failed)).toMatchObject({ status: 'REVIEW', failure: null, unread: [] });
});

test('a missing file stops the import until it is added', async () => {
  const { Product2, PricebookEntry } = exportOf('LATE-1');
  const lacking = await settled(catalog, await sendExport(catalog, { Product2 }));
  expect(lacking.preview!.problems).toEqual(['PricebookEntry.csv is missing.']);
  await expect(apply(catalog, lacking)).rejects.toThrow('1 problem');
  await catalog.upload(uploadCpqImportFile, { id: lacking.id }, new File([PricebookEntry], 'PricebookEntry.csv'));
  await expect(apply(catalog, lacking)).rejects.toThrow('not ready');
  expect(await exists('LATE-1')).toBe(false);
  await catalog.call(reviewCpqImport, lacking);
  await apply(catalog, await settled(catalog, lacking));
  expect(await exists('LATE-1')).toBe(true);
});

test('a file that is not CSV is named', async () => {
  const sent = await sendExport(catalog, { ...exportOf('ODD-1'), Pricebook2: '%PDF-1.7' });
  expect((await settled(catalog, sent)).failure).toContain('Pricebook2.csv is not a CSV file');
});

test('a preview that another import has overtaken stores nothing, and is made again', async () => {
  const [early, late] = [
    await sendExport(catalog, exportOf('RACE-1', 10)),
    await sendExport(catalog, exportOf('RACE-1', 12)),
  ];
  await app.runJobs();
  await apply(catalog, early);
  const again = await apply(catalog, late);
  expect(again).toMatchObject({ status: 'REVIEW', is_outdated: true, preview: { writes: { products: 0, prices: 1 } } });
  expect((await productOf('RACE-1')).prices).toHaveLength(1);
  await expect(apply(catalog, late)).rejects.toMatchObject({ code: 'STALE' });
  expect((await apply(catalog, again)).status).toBe('APPLIED');
});

test('when one part is refused while applying, the others are not stored', async () => {
  const care = (isActive: boolean) =>
    `Id,Name,IsActive,SBQQ__SubscriptionPricing__c\nc,CARE-1,${isActive},Percent Of Total\nb,BOX-1,true,`;
  await apply(catalog, await settled(catalog, await sendExport(catalog, { Product2: care(true), PricebookEntry: '' })));
  await catalog.call(saveProduct, { ...(await productOf('BOX-1')).product, support_sku: 'CARE-1' });

  const sent = await sendExport(catalog, { Product2: `${care(false)}\nn,NEW-1,true,`, PricebookEntry: '' });
  expect((await apply(catalog, await settled(catalog, sent))).failure).toContain('CARE-1 is the support of BOX-1');
  expect(await exists('NEW-1')).toBe(false);
  expect((await productOf('CARE-1')).product.is_retired).toBe(false);
  await catalog.call(discardCpqImport, sent);
});

test('a user with both roles imports new products with their contracts, except one of an unknown account', async () => {
  await editUser(await app.as('admin'), 'dealdesk2@example.com', {
    roles: [grant('DEAL_DESK'), grant('CATALOG_ADMIN')],
  });
  const user = await app.as('dealdesk2');
  const sent = await sendExport(user, {
    Product2: 'Id,Name,SBQQ__SubscriptionPricing__c\np,BOTH-1,Fixed Price',
    PricebookEntry: '',
    Contract: `Id,ContractNumber,Account.Name,StartDate,ContractTerm\na,C-1,Nobody Ltd,${today(app.ctx)},12\nb,C-2,${DEMO_ACCOUNTS.musterwerke.name},${today(app.ctx)},12`,
    SBQQ__Subscription__c:
      'SBQQ__Contract__c,SBQQ__Product__c,SBQQ__Quantity__c,SBQQ__NetPrice__c,SBQQ__ProrateMultiplier__c\na,p,1,90,1\nb,p,1,90,1',
  });
  expect(await apply(user, await settled(user, sent))).toMatchObject({
    status: 'APPLIED',
    preview: { writes: { products: 1, contracts: 1 } },
  });
  expect(await user.call(listCpqImportRecords, { id: sent.id, object: 'Contract', outcome: 'LEFT_OUT' })).toMatchObject(
    [{ name: 'C-1', reason: expect.stringContaining('no account "Nobody Ltd"') }],
  );
});
