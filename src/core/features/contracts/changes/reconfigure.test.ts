import { expect, test } from 'vitest';
import { indexCatalog } from '../../../reference/bundles/bundle-catalog.ts';
import { bundleDefinitionSchema } from '../../../reference/bundles/definition.ts';
import { optionChanges } from './reconfigure.ts';

const bundle = (sku, ...options) => ({
  sku,
  number: 1,
  definition: bundleDefinitionSchema.parse({
    groups: [
      { id: 'all', name: 'All', options: options.map((option) => ({ id: option.sku, max_quantity: 9, ...option })) },
    ],
  }),
});
const product = (sku, calendar, rest = {}) => ({ sku, name: sku, calendar, list_price: '1', ...rest });
const catalog = indexCatalog({
  currency: 'USD',
  bundles: [
    bundle('SITE', { sku: 'BOX' }),
    bundle('BOX', { sku: 'PORT' }, { sku: 'CLOUD', multiplies: false }, { sku: 'GOLD' }, { sku: 'OLD' }),
  ],
  products: [
    ...['SITE', 'BOX', 'PORT'].map((sku) => product(sku, 'ONE_TIME')),
    product('CLOUD', 'ANNUAL'),
    product('OLD', 'ANNUAL', { is_retired: true }),
    product('GOLD', 'ANNUAL', { percent_of_parent: true }),
  ],
});

const optionsOf = (byPath) => Object.entries(byPath).map(([path, quantity]) => ({ path: path.split('/'), quantity }));
function changes(before, after) {
  const owned = { contract_line_id: '1', sku: 'SITE', name: 'SITE', quantity: 3, options: optionsOf(before) };
  return optionChanges(owned, optionsOf(after), catalog).map(({ path, unitsFor, support }) =>
    [path.join('/'), unitsFor(3), support?.sku].join(' ').trim(),
  );
}

test('more of a nested bundle brings more of the options that multiply with it', () => {
  const inside = { 'BOX/PORT': 4, 'BOX/CLOUD': 1 };
  expect(changes({ BOX: 1, ...inside }, { BOX: 2, ...inside })).toEqual(['BOX 6', 'BOX/PORT 24']);
});

test('taking a nested bundle out ends its subscriptions, and leaves its hardware with the customer', () => {
  expect(changes({ BOX: 1, 'BOX/PORT': 4, 'BOX/CLOUD': 1, 'BOX/GOLD': 1 }, {})).toEqual(['BOX/CLOUD 0']);
});

test('support that is priced from a product can be chosen only with a new one', () => {
  expect(changes({}, { BOX: 1, 'BOX/GOLD': 1 })).toEqual(['BOX 3 GOLD']);
  expect(() => changes({ BOX: 1 }, { BOX: 1, 'BOX/GOLD': 1 })).toThrow('bought only with a new BOX');
});

test('such support on hardware can be exchanged for a level with a price of its own', () => {
  expect(changes({ BOX: 1, 'BOX/GOLD': 1 }, { BOX: 1, 'BOX/CLOUD': 1 })).toEqual(['BOX/CLOUD 1', 'BOX/GOLD 0']);
});

test('a retired option can be kept and not added, and no option lies under a bundle that is not chosen', () => {
  expect(changes({ BOX: 1, 'BOX/OLD': 1 }, { BOX: 1, 'BOX/OLD': 1 })).toEqual([]);
  expect(() => changes({ BOX: 1 }, { BOX: 1, 'BOX/OLD': 1 })).toThrow('OLD is no longer sold');
  expect(() => changes({}, { 'BOX/PORT': 1 })).toThrow('has no option');
});
