import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEMO_BUNDLES } from '../../../../mocks/demo/company/bundles.ts';
import { DEMO_PRODUCTS } from '../../../../mocks/demo/company/products.ts';
import { indexCatalog } from './bundle-catalog.ts';
import { checkNesting } from './check-definition.ts';
import { ANY_QUANTITY, chooserOf, selectionOf } from './choosing.ts';
import { withoutGroup, withoutOptions, withoutResource } from './edit-definition.ts';
import { offersOf } from './offers.ts';
import { createShelf } from './open-bundle.ts';
import { priceOfSelection } from './selection.ts';
import { sizeIt } from './size-it.ts';

const TERMS = { currency_code: 'USD', contract_start_date: '2027-01-01', contract_length: 12, m_s_percentage: '20' };
const APPLIANCES = ['NM-APP-100', 'NM-APP-300', 'NM-APP-600', 'NM-APP-900'];

function shelfWithout(...unpriced) {
  const products = DEMO_PRODUCTS.map(({ usd_price, discountable = true, description = '', ...product }) => ({
    ...product,
    description,
    discountable,
    is_free: false,
    is_retired: false,
    percent_of_parent: usd_price === null,
    list_price: usd_price === null || unpriced.includes(product.sku) ? undefined : usd_price,
  }));
  const bundles = Array.from(DEMO_BUNDLES, ([sku, definition]) => ({ sku, number: 1, definition }));
  return createShelf(indexCatalog({ currency: 'USD', bundles, products }));
}
const shelf = shelfWithout();

function click(selection, id, choice = ANY_QUANTITY, on = shelf) {
  const chooser = chooserOf(on, selection);
  const group = chooser.bundle.definition.groups.find(({ options }) => options.some((option) => option.id === id));
  return chooser.pick(
    group,
    group.options.find((option) => option.id === id),
    choice,
  );
}

function after(sku, ...clicks) {
  return clicks.reduce((selection, [id, choice]) => click(selection, id, choice).selection, selectionOf(shelf, sku));
}

describe('choosing', () => {
  test('a bundle opens on its default, with the bundles inside it on theirs', () => {
    const site = selectionOf(shelf, 'SOL-SITE');
    expect(site.configuration).toEqual({ 'nm-app-300': 1, 'hw-sns-wifi': 4 });
    expect(site.nested.get('nm-app-300').configuration).toEqual({ 'nm-psu-ac': 1, rails: 1, 'nm-cloud': 1 });
    // 900 + (9,500 + 4 × 655.50) × 1.2 for support + 480 + 1,080
    expect(priceOfSelection(site, shelf.catalog, TERMS)).toBe('17006.40');
  });

  test('an appliance that replaces another inside a solution keeps its picks', () => {
    const inner = after('NM-APP-300', ['nm-ha'], ['nm-psu-dc'], ['nm-cloud', 0]);
    const site = { ...selectionOf(shelf, 'SOL-SITE'), nested: new Map([['nm-app-300', inner]]) };
    expect(click(site, 'hw-tap-10g').selection.nested.get('nm-app-600').configuration).toEqual(inner.configuration);
  });

  test('a pick brings what it needs, says so, and takes it away again', () => {
    const step = click(after('NM-APP-900', ['nm-card-100g']), 'nm-card-10g');
    expect(step.alsoChanges).toEqual(['change AC power supply to 2']);
    expect(click(step.selection, 'nm-card-10g', 0).selection.configuration['nm-psu-ac']).toBe(1);
  });

  test('an impossible option says why, and offers the smallest change', () => {
    const { reason, wayOut } = click(after('NM-APP-600', ['nm-card-10g', 2]), 'storage');
    expect(reason).toBe('Needs 1 slot; 2 × 10G card use both.');
    expect(wayOut.alsoChanges).toEqual(['change 10G card to 1']);
    expect(wayOut.selection.configuration).toMatchObject({ 'nm-card-10g': 1, storage: 1 });

    expect(click(after('NM-APP-900', ['nm-psu-dc']), 'nm-card-100g').reason).toBe(
      'Needs 300 watts, which is more than is available with DC power supply.',
    );
    expect(click(after('NM-APP-900', ['nm-card-100g']), 'nm-psu-dc').reason).toBe(
      'There would be too few watts with 100G card.',
    );
    expect(click(after('NM-APP-900', ['nm-ha']), 'sup-nbd', 0).reason).toContain('sold only with hardware replacement');
  });

  test('a quantity above the option’s largest is refused with the reason', () => {
    expect(click(after('NM-APP-600', ['nm-card-10g']), 'nm-card-10g', 400)).toEqual({
      reason: 'The quantity of 10G card must be 1 to 2.',
    });
  });

  test('an option without a price is ruled out first, and so is a bundle that cannot be built without it', () => {
    const withoutAc = shelfWithout('NM-PSU-AC');
    const opened = selectionOf(withoutAc, 'NM-APP-900');
    expect(opened.configuration['nm-psu-dc']).toBe(1);
    expect(click(opened, 'nm-card-100g', ANY_QUANTITY, withoutAc)).toEqual({
      reason: 'Needs 300 watts, which is more than is available. AC power supply has no USD price.',
      wayOut: undefined,
    });
    expect(() => selectionOf(shelfWithout('NM-PSU-AC', 'NM-PSU-DC'), 'SOL-SITE')).toThrow(
      'Network appliance 300 cannot be built in USD.',
    );
  });

  test('whatever is clicked, what is on offer can be had, and the rest is explained', () => {
    const clicks = fc.array(fc.tuple(fc.nat(), fc.integer({ min: 0, max: 5 }), fc.boolean()), { maxLength: 8 });
    const property = fc.property(fc.constantFrom(...DEMO_BUNDLES.keys()), clicks, (sku, steps) => {
      let selection = selectionOf(shelf, sku);
      for (const [which, quantity, takesWayOut] of steps) {
        const chooser = chooserOf(shelf, selection);
        const all = offersOf(chooser, selection).flatMap(({ group, offers }) =>
          offers.map((offer) => ({ group, ...offer })),
        );
        const { group, option, range, quantity: present, obstacle } = all[which % all.length];
        const outcome = chooser.pick(group, option, present > 0 ? quantity : ANY_QUANTITY);
        if (present === 0) expect('selection' in outcome).toBe(range.max > 0);
        if (range.max === 0) expect(obstacle.reason).toMatch(/^[A-Z0-9“].+\.$/);
        selection = outcome.selection ?? (takesWayOut ? outcome.wayOut?.selection : undefined) ?? selection;
        expect(chooser.bundle.engine.check(selection.configuration)).toEqual([]);
        expect(chooser.bundle.engine.choose(selection.choices).valid).toBe(true);
        expect(selectionOf(shelf, sku, selection.configuration).configuration).toEqual(selection.configuration);
      }
    });
    fc.assert(property, { seed: 18, numRuns: 60 });
  });
});

describe('sizing', () => {
  const size = (answers) => sizeIt(shelf, APPLIANCES, new Map(Object.entries(answers)), TERMS);

  test('it proposes the cheapest bundle that meets the answers, and keeps what is included', () => {
    expect(size({ 'Ports to monitor': 4 })[0]).toMatchObject({ price: '4680.00', selection: { sku: 'NM-APP-100' } });
    const proposals = size({ 'Ports to monitor': 12, 'Redundant power': 1 });
    expect(proposals.map(({ selection }) => selection.sku)).toEqual(['NM-APP-600', 'NM-APP-900']);
    expect(proposals[0].selection.configuration).toEqual({ 'nm-psu-ac': 2, 'nm-card-1g': 2, rails: 1 });
  });

  test('it proposes nothing when no bundle is large enough', () => {
    expect(size({ 'Throughput, in Gbit/s': 101 })).toEqual([]);
    expect(size({ 'Redundant power': 1_000_000_000 })).toEqual([]);
  });
});

describe('editing a definition', () => {
  const definition = DEMO_BUNDLES.get('NM-APP-900');

  test('removing a part removes what referred to it', () => {
    expect(withoutOptions(definition, ['nm-card-10g']).groups.map(({ id }) => id)).not.toContain('optics-10g');
    expect(withoutOptions(definition, ['sup-4h']).constraints[0].then_any).toEqual(['sup-nbd']);
    expect(withoutGroup(definition, 'support').constraints.map(({ id }) => id)).toEqual(['retention-cloud']);
    expect(JSON.stringify(withoutResource(definition, 'feeds'))).not.toContain('"feeds"');
  });

  test('bundles nest to four levels, and never in a circle', () => {
    const chain = (text) => new Map([...text].map((sku, index) => [sku, [text[index + 1] ?? 'plain']]));
    expect(() => checkNesting(chain('ABCD'))).not.toThrow();
    expect(() => checkNesting(chain('ABCDE'))).toThrow('at most 4 levels, but A holds B holds C holds D holds E');
    expect(() => checkNesting(chain('AB').set('B', ['A']))).toThrow('A holds B holds A');
  });
});
