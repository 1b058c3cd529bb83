import { uploadPriceList } from '../../../src/core/features/price-lists/operations.ts';
import { sendExport } from '../../support/cpq-imports.ts';
import type { EditTable, Scene } from './edit-table.ts';

const product = async ({ call }: Scene, sku: string) => (await call('get-product', { sku })).product;

async function priceList({ app, user, call }: Scene, price: number) {
  const file = new File([`SKU,Currency,List price\nNM-WIFI,USD,${price}`], 'prices.csv');
  const { id } = await user.upload(uploadPriceList, {}, file);
  await app.runJobs();
  return { id, version: (await call('get-price-list', { id })).version };
}

async function cpqImport({ app, user }: Scene) {
  const sent = await sendExport(user, {
    Product2: 'Name\nPS-CUSTOM',
    PricebookEntry: '',
    SBQQ__Cost__c: 'SBQQ__Product__r.Name,SBQQ__UnitCost__c\nPS-CUSTOM,400',
  });
  await app.runJobs();
  return sent;
}

export default {
  'save-product': async (scene) => ({ ...(await product(scene, 'NM-API')), name: 'Another name' }),
  'set-price': async (scene) => ({
    ...(await product(scene, 'NM-API')),
    currency_code: 'USD',
    effective_from: '2030-01-01',
    list_price: '5000',
    tiers: null,
  }),
  'retire-product': async (scene) => ({ ...(await product(scene, 'NM-FLOW')), replacement_sku: null }),
  async 'restore-product'(scene) {
    await scene.call('retire-product', { ...(await product(scene, 'NM-ONPREM')), replacement_sku: null });
    return product(scene, 'NM-ONPREM');
  },
  'save-product-rule': async ({ call }) => ({ ...(await call('list-product-rules')).rules[0], name: 'Another name' }),
  'save-product-match': async ({ call }) => ({ ...(await call('list-product-matches'))[0], written: 'Another text' }),
  'review-price-list': async (scene) => ({ ...(await priceList(scene, 490)), choices: {}, start_date: '2030-01-01' }),
  'apply-price-list': (scene) => priceList(scene, 500),
  'review-cpq-import': async (scene) => ({ ...(await cpqImport(scene)), choices: { currency: 'EUR' } }),
  'apply-cpq-import': cpqImport,
} satisfies EditTable;
