import { expect, test } from 'vitest';
import { getProduct, retireProduct } from '../../../src/core/reference/catalog/admin-operations.ts';
import {
  deleteProductMatch,
  listProductMatches,
  matchProducts,
  rememberProductMatches,
  saveProductMatch,
} from '../../../src/core/reference/catalog/match-operations.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const [admin, rep, other] = [await app.as('catalog'), await app.as('rep'), await app.as('rep2')];

const match = async (written: string, name?: string, among?: string[]) =>
  (await other.call(matchProducts, { listed: [{ written, name }], among }))[0];
const remember = (written: string, sku: string) => rep.call(rememberProductMatches, { matches: [{ written, sku }] });
const stored = (text: string) => admin.call(listProductMatches, { text });

test.each([
  ['NM-APP600', undefined, 'NM-APP-600', true],
  ['cloud  monitoring', undefined, 'NM-CLOUD', true],
  ['NM-CLOWD', undefined, 'NM-CLOUD', false],
  ['Monitoring, cloud', undefined, 'NM-CLOUD', false],
  ['ZZ-9', 'Wireless sensors', 'HW-SNS-WIFI', false],
])('%s (%s) suggests %s, and is not taken', async (written, name, sku, is_near_certain) => {
  const found = await match(written, name);
  expect(found).toMatchObject({ is_near_certain });
  expect(found!.suggestions[0]!.sku).toBe(sku);
  expect(found!.remembered).toBeUndefined();
});

test('a SKU raises no doubt, and only what is on offer is suggested', async () => {
  expect(await match('nm-cloud')).toBeUndefined();
  expect((await match('%%%'))!.suggestions).toEqual([]);
  expect((await match('Classic Monitoring'))!.suggestions.map(({ sku }) => sku)).not.toContain('NM-CLASSIC');
  expect((await match('NM-APP600', undefined, ['NM-APP-900']))!.suggestions).toMatchObject([{ sku: 'NM-APP-900' }]);
});

test('a confirmed match holds for everyone, until an admin changes or forgets it', async () => {
  await Promise.all([remember('Böx 7', 'NM-APP-100'), remember('Böx 7', 'NM-APP-100')]);
  await remember('box 7', 'NM-APP-300');
  expect(await match('BOX  7')).toMatchObject({ remembered: { sku: 'NM-APP-100' } });
  const { id, version } = (await stored('box 7'))[0]!;
  await admin.call(saveProductMatch, { id, version, written: 'Box 7', sku: 'NM-APP-300' });
  expect(await match('box 7')).toMatchObject({ remembered: { sku: 'NM-APP-300' } });
  await expect(admin.call(saveProductMatch, { id, version, written: 'Box 8', sku: 'NM-API' })).rejects.toMatchObject({
    code: 'STALE',
  });
  await admin.call(deleteProductMatch, { id });
  expect((await match('box 7'))!.remembered).toBeUndefined();
  const audit = await app.ctx.db
    .selectFrom('audit_entries')
    .select('type')
    .where('subject_id', '=', id)
    .orderBy('id')
    .execute();
  expect(audit.map(({ type }) => type)).toEqual([
    'product_match.saved',
    'product_match.saved',
    'product_match.deleted',
  ]);
});

test('a match to a retired product is asked about again, and the answer replaces it', async () => {
  await remember('Pager', 'NM-MOBILE');
  const { product } = await admin.call(getProduct, { sku: 'NM-MOBILE' });
  await admin.call(retireProduct, { ...product, replacement_sku: null });
  expect((await match('Pager'))!.remembered).toBeUndefined();
  await remember('Pager', 'NM-API');
  expect(await stored('pager')).toMatchObject([{ sku: 'NM-API' }]);
});

test.each([
  ['nm-cloud', 'NM-API', /always means that product/],
  ['Anything', 'NOPE', /has no SKU "NOPE"/],
  ['xr-4400', 'NM-API', /already matched to NM-APP-600/],
])('%s cannot be matched to %s', async (written, sku, message) => {
  await expect(admin.call(saveProductMatch, { written, sku })).rejects.toThrow(message);
});
