import { expect, test } from 'vitest';
import {
  getBundle,
  listBundles,
  loadBundles,
  publishBundle,
  resetBundleDraft,
  reviewBundle,
  saveBundleDraft,
  withdrawBundle,
} from '../../../src/core/reference/bundles/operations.ts';
import { getProduct, retireProduct } from '../../../src/core/reference/catalog/admin-operations.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const admin = await app.as('catalog');
const rep = await app.as('rep');

const group = (options, rest = {}) => ({ id: 'extras', name: 'Extras', options, ...rest });
const RAILS = { id: 'rails', sku: '00422' };
const atVersion = async (sku) => ({ sku, version: (await admin.call(getBundle, { sku })).version });
const create = (sku, definition) => admin.call(saveBundleDraft, { sku, definition });
const change = async (sku, definition) => admin.call(saveBundleDraft, { ...(await atVersion(sku)), definition });
const publish = async (sku) => admin.call(publishBundle, await atVersion(sku));
const offered = async (sku, rest = {}) =>
  (await rep.call(loadBundles, { skus: [sku], currency: 'USD', ...rest })).bundles;

test('sellers get published versions only, and an earlier one can come back', async () => {
  const sku = 'SA-GW-50';
  await create('sa-gw-50', { groups: [group([RAILS])] });
  expect(await offered(sku)).toEqual([]);
  await publish(sku);
  await expect(publish(sku)).rejects.toMatchObject({ code: 'CONFLICT' });

  await change(sku, { groups: [group([{ ...RAILS, max_quantity: 2 }])] });
  expect(await offered(sku)).toMatchObject([
    { number: 1, definition: { groups: [{ options: [{ max_quantity: 1 }] }] } },
  ]);
  await publish(sku);
  await admin.call(resetBundleDraft, { ...(await atVersion(sku)), number: 1 });
  await publish(sku);
  expect(await offered(sku)).toMatchObject([
    { number: 3, definition: { groups: [{ options: [{ max_quantity: 1 }] }] } },
  ]);

  await admin.call(withdrawBundle, await atVersion(sku));
  expect(await offered(sku)).toEqual([]);
  expect((await admin.call(getBundle, { sku })).history.map(({ number }) => number)).toEqual([3, 2, 1]);
});

test('discarding the draft of a bundle that was never published deletes it', async () => {
  await create('HW-TAP-1G', { groups: [] });
  await expect(publish('HW-TAP-1G')).rejects.toThrow('at least one option');
  await admin.call(resetBundleDraft, await atVersion('HW-TAP-1G'));
  expect((await admin.call(listBundles, {})).map(({ sku }) => sku)).not.toContain('HW-TAP-1G');
});

test('a bundle comes with those inside it, and with its family for sizing', async () => {
  const skusOf = async (...args) => (await offered(...args)).map(({ sku }) => sku);
  expect(await skusOf('SOL-SITE')).toEqual(['SOL-SITE', 'NM-APP-300', 'NM-APP-600', 'NM-APP-900']);
  expect(await skusOf('NM-APP-300', { with_family: true })).toEqual(
    expect.arrayContaining(['NM-APP-100', 'NM-APP-900']),
  );
});

test.each([
  ['The catalog has no SKU NOPE', { groups: [group([{ id: 'x', sku: 'NOPE' }])] }],
  ['cannot contain itself', { groups: [group([{ id: 'x', sku: 'SOL-SITE' }])] }],
  ['no resource with the id "volts"', { groups: [group([{ ...RAILS, uses: { volts: 1 } }])] }],
  ['not an option of this bundle', { groups: [group([RAILS], { parent: 'ghost' })] }],
  ['no quantity or discount of its own', { groups: [group([{ id: 'x', sku: 'SUP-STD', max_quantity: 2 }])] }],
])('a draft is refused: %s', async (message, definition) => {
  await expect(change('NM-APP-300', definition)).rejects.toThrow(message);
});

test('the review reports what is wrong, and only a bundle that nobody can build is not published', async () => {
  const sku = 'SA-GW-500';
  const resources = [{ id: 'bays', name: 'bays', provided: 1 }];
  const storage = { id: 'storage', sku: '00630', default_quantity: 1, uses: { bays: 2 } };
  await create(sku, { resources, groups: [group([storage], { min: 1 })] });
  await expect(publish(sku)).rejects.toThrow(
    'Nobody could build this bundle. “Extras” needs at least 1 option. There are not enough bays.',
  );

  await change(sku, { resources, groups: [group([storage, { id: 'mdr', sku: 'TD-MDR' }], { min: 1 })] });
  expect(await admin.call(reviewBundle, { sku })).toMatchObject({
    unbuildable: null,
    dead_options: [{ name: 'Storage expansion, 16 TB', reason: expect.stringContaining('Needs 2 bays') }],
    default_problems: ['There are not enough bays.'],
    currencies: [{ currency: 'JPY', reason: expect.stringContaining('has no JPY price') }],
  });
  await publish(sku);
  expect(await offered(sku)).toHaveLength(1);
});

test('an admin learns which bundles offer a product, and which options are retired', async () => {
  const offering = async (offering) => (await admin.call(listBundles, { offering })).map(({ sku }) => sku);
  expect(await offering({ sku: 'NM-APP-900' })).toEqual(['SOL-SITE']);
  expect(await offering({ family: 'Appliance parts' })).toContain('NM-APP-900');
  expect(await offering({ family: 'Enterprise ELA' })).toEqual([]);

  const { version } = (await admin.call(getProduct, { sku: 'NM-APP-900' })).product;
  await admin.call(retireProduct, { sku: 'NM-APP-900', version, replacement_sku: null });
  expect(await admin.call(listBundles, {})).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ sku: 'NM-APP-900', is_retired: true }),
      expect.objectContaining({ sku: 'SOL-SITE', is_retired: false, retired_skus: ['NM-APP-900'] }),
    ]),
  );
});
