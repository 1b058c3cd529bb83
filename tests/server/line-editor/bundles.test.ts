import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { getAccountContracts, raiseRenewal } from '../../../src/core/features/contracts/operations.ts';
import {
  configureLine,
  forcedChanges,
  openingSelection,
} from '../../../src/core/features/line-editor/bundles/bundle-edits.ts';
import { nestRows } from '../../../src/core/features/line-editor/bundles/nest-rows.ts';
import { patchWithConsequences } from '../../../src/core/features/line-editor/consequences.ts';
import { importLines, linesAsText, readLineTable } from '../../../src/core/features/line-editor/line-table.ts';
import { commandsFor, merge } from '../../../src/core/features/line-editor/merging/merge.ts';
import { duplicateLines } from '../../../src/core/features/line-editor/new-lines.ts';
import { checkQuoteBundles, editQuote } from '../../../src/core/features/line-editor/operations.ts';
import { applyPatch, commandsOf, draftOf, invert } from '../../../src/core/features/line-editor/patch.ts';
import { bundleDepthOf, lookupOf, orderLines } from '../../../src/core/quote/line-tree.ts';
import { getQuote } from '../../../src/core/quote/operations.ts';
import { toPricingInput } from '../../../src/core/quote/pricing-input.ts';
import { indexCatalog } from '../../../src/core/reference/bundles/bundle-catalog.ts';
import { createShelf } from '../../../src/core/reference/bundles/open-bundle.ts';
import {
  getBundle,
  loadBundles,
  publishBundle,
  reviewBundle,
  saveBundleDraft,
} from '../../../src/core/reference/bundles/operations.ts';
import { getProduct, saveProduct } from '../../../src/core/reference/catalog/admin-operations.ts';
import { priceQuote } from '../../../src/core/reference/pricing/price-quote.ts';
import { book } from '../../support/contracts.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const [rep, admin] = [await app.as('rep'), await app.as('catalog')];
const newId = () => randomUUID();
const loadCatalog = async () =>
  indexCatalog(await rep.call(loadBundles, { skus: ['SOL-SITE', 'NM-APP-100'], currency: 'USD' }));
const catalog = await loadCatalog();
const knowledge = { products: catalog.products, remembered: new Map() };

const load = async (id) => {
  const { quote, lines, basis } = await rep.call(getQuote, { id });
  return { version: quote.version, fields: quote.fields, lines: orderLines(lines), basis };
};
const send = async (id, commands) =>
  rep.call(editQuote, { id, version: (await load(id)).version, key: newId(), commands });
const patchOn = (draft, commands) => patchWithConsequences(draft, commands, catalog.products);
const update = (id, values) => [{ type: 'update_lines', lines: [{ id, ...values }] }];
const bySku = (lines) => Object.fromEntries(Array.from(lines, (line) => [line.sku, line]));

/** Saves as the editor does, and checks that the server stores the lines that the browser worked out. */
async function save(id, commands) {
  const draft = draftOf(await load(id));
  const patch = patchOn(draft, commands);
  await send(id, commandsOf(patch));
  expect((await load(id)).lines).toEqual(orderLines(applyPatch(draft, patch).lines.values()));
  return patch;
}

function configuring(lines, line, wanted?, from = catalog) {
  const selection = openingSelection(createShelf(from), lines, line, wanted);
  return configureLine(lines, line, selection, from, newId).commands;
}

async function quoteWith(sku) {
  const { id } = await addQuote(app, { fields: { contract_length: 36 }, lines: [] });
  await save(id, configuring([], { id: newId(), sku, quantity: 2 }));
  const content = await load(id);
  return { id, top: content.lines[0], ...content };
}

test('a nested bundle multiplies its options, grants its discounts and brings the right support', async () => {
  const { id, top, ...content } = await quoteWith('SOL-SITE');
  const find = lookupOf(content.lines);
  expect(content.lines.map((line) => [bundleDepthOf(line, find), line.sku, line.quantity])).toEqual([
    [0, 'SOL-SITE', 2],
    [1, 'NM-APP-300', 2],
    [1, 'SUP-STD', undefined],
    [2, 'NM-PSU-AC', 2],
    [2, '00422', 2],
    [2, 'NM-CLOUD', 1],
    [1, 'HW-SNS-WIFI', 8],
    [1, 'SUP-STD', undefined],
  ]);
  const nets = priceQuote(toPricingInput(content)).lines.map(({ net }) => net);
  expect([nets[4], nets[6]]).toEqual(['0.00', '5244.00']);

  await send(id, update(top.id, { quantities: [0, 2, 1] }));
  expect(bySku((await load(id)).lines)).toMatchObject({
    'HW-SNS-WIFI': { quantities: [0, 8, 4] },
    'NM-CLOUD': { quantities: [0, 1, 1] },
  });
  await save(id, update(top.id, { quantity: 1 }));
  expect((await submit(rep, { id })).status_id).toBe('APPROVED');
});

test('the server refuses a bundle that breaks its rules, and a bare SKU stays a plain line', async () => {
  const { id, top, lines } = await quoteWith('NM-APP-600');
  const power = bySku(lines)['NM-PSU-AC'];
  const add = (line) => [{ type: 'add_lines', lines: [{ id: newId(), sort_key: 'z0', ...line }] }];
  const option = { bundle_id: top.id, option_id: 'rails', option_quantity: 1 };
  for (const [commands, message] of [
    [update(power.id, { option_quantity: 9 }), 'cannot be built that way'],
    [update(power.id, { quantity: 9 }), 'follow its bundle'],
    [[{ type: 'remove_lines', ids: [power.id] }], '“Power” needs'],
    [update(top.id, { bundle_number: null }), 'needs a bundle_number'],
    [update(top.id, { bundle_number: 99 }), 'no bundle version 99'],
    [add({ sku: 'NM-APP-900', ...option }), 'not an option of this bundle'],
    [add({ sku: '00422', ...option, bundle_id: newId() }), 'must belong to a configured bundle'],
    [add({ sku: 'NM-HA', quantity: 1 }), 'only inside a bundle'],
  ])
    await expect(send(id, commands)).rejects.toThrow(message);
  await send(id, add({ sku: 'NM-APP-900', quantity: 1 }));
  expect((await submit(rep, { id })).status_id).toBe('APPROVED');
});

test('a bundle is duplicated, removed, brought back and pasted whole', async () => {
  const { id, top, lines, fields } = await quoteWith('SOL-SITE');
  await save(id, duplicateLines(lines, new Set([lines[3].id]), true, newId));
  const removal = await save(id, [{ type: 'remove_lines', ids: [top.id] }]);
  expect((await load(id)).lines).toHaveLength(lines.length);
  const draft = draftOf(await load(id));
  await send(id, commandsOf(merge(draft, invert(removal), draft, knowledge).patch));
  expect((await load(id)).lines.slice(0, lines.length)).toEqual(lines);

  const paste = (text) =>
    importLines(readLineTable(text, 'USD'), {
      ...knowledge,
      draft: draftOf({ fields, lines: [] }),
      matches: new Map([...catalog.products].map(([sku, product]) => [sku, { product }])),
      maySetRates: true,
      nest: (rows, places) => nestRows(rows, places, catalog),
      newId,
    });
  const other = await addQuote(app, { lines: [] });
  await save(other.id, paste(linesAsText(lines)).commands);
  expect(linesAsText((await load(other.id)).lines)).toBe(linesAsText(lines));
  expect(paste('SKU,Quantity,Bundle level,Per bundle\nNM-APP-300,1,0,\nNM-PSU-AC,9,1,9\nNM-FLOW,1,,')).toMatchObject({
    lines: [{ sku: 'NM-FLOW' }],
    errors: [{ row: 2, message: expect.stringContaining('AC power supply') }],
  });

  const options = (rows) => paste(`SKU,Quantity,Bundle level,Per bundle\nNM-APP-600,2,0,\n${rows}`);
  expect(bySku(options('NM-PSU-AC,4,1,\nNM-CLOUD,1,1,\nNM-FLOW,,1,3').lines)).toMatchObject({
    'NM-PSU-AC': { quantity: 4, option_quantity: 2 },
    'NM-CLOUD': { quantity: 1, option_quantity: 1 },
    'NM-FLOW': { quantity: 6, option_quantity: 3 },
  });
  expect(options('NM-PSU-AC,3,1,')).toMatchObject({
    lines: [],
    errors: [{ cell: 'B3', message: '3 of NM-PSU-AC cannot be shared equally among 2 of NM-APP-600.' }],
  });
  expect(options('NM-PSU-AC,4,1,1').errors).toMatchObject([
    { message: '1 per bundle makes 2 of NM-PSU-AC, not 4. Correct or clear one of the two.' },
  ]);
});

test('two configurations collide as wholes, and a quantity merges with either', async () => {
  const { top, lines, fields } = await quoteWith('NM-APP-600');
  const base = draftOf({ fields, lines });
  const [card, storage] = ['NM-CARD-1G', '00630'].map((sku) => patchOn(base, configuring(lines, top, sku)));
  const theirs = applyPatch(base, card);
  const merging = (patch) => merge(applyPatch(base, patch), patch, theirs, knowledge);

  const more = merging(patchOn(base, update(top.id, { quantity: 5 })));
  expect(more.collisions).toEqual([]);
  expect(bySku(applyPatch(theirs, more.patch).lines.values())['NM-CARD-1G'].quantity).toBe(5);

  const { patch, collisions } = merging(storage);
  expect([patch.lines.size, collisions.map(({ name }) => name)]).toEqual([0, ['bundle_number']]);
  const settled = applyPatch(theirs, patchOn(theirs, commandsFor(collisions)));
  expect(settled.lines).toEqual(applyPatch(base, storage).lines);
  expect(merging(patchOn(base, [{ type: 'remove_lines', ids: [top.id] }])).collisions).toHaveLength(1);
});

test('a spare needs a customer who owns its appliance, and a save that omits the mark keeps it', async () => {
  const { sold_as: _mark, ...product } = (await admin.call(getProduct, { sku: '00435' })).product;
  await admin.call(saveProduct, product);
  const { id } = await addQuote(app, { lines: [{ sku: '00435', quantity: 1 }] });
  await expect(submit(rep, { id })).rejects.toThrow('only as a spare for NM-APP-600 or NM-APP-900');
});

test('a booked bundle makes its owner eligible for spares, and its licence renews with the bundle’s discount', async () => {
  const { id, lines, basis } = await quoteWith('NM-APP-600');
  const dealDesk = await app.as('dealdesk');
  const { account_id } = await book(dealDesk, await submit(rep, { id }));
  const [contract] = (await dealDesk.call(getAccountContracts, { account_id })).contracts;
  const listPrice = Number(bySku(basis.products)['NM-CLOUD'].list_price);
  expect(bySku(lines)['NM-CLOUD'].bundle_discount_pct).toBe('10');
  expect(Number(bySku(contract.lines)['NM-CLOUD'].entitlements[0].contracted_price)).toBe(listPrice);

  const renewal = await dealDesk.call(raiseRenewal, { contract_ids: [contract.id] });
  const licence = bySku((await dealDesk.call(getQuote, { id: renewal.id })).lines)['NM-CLOUD'];
  expect(Number(licence.unit_list_price)).toBeCloseTo(
    Number(bySku(contract.lines)['NM-CLOUD'].entitlements.at(-1).contracted_price) * 0.9 * 1.05,
  );

  const spare = await addQuote(app, { account_id, lines: [{ sku: '00435', quantity: 1 }] });
  expect(await rep.call(checkQuoteBundles, { id: spare.id })).toEqual([]);
});

test('a draft that a new version makes invalid is reported, can be edited, and must be reconfigured', async () => {
  const sku = 'NM-APP-100';
  const { id, top } = await quoteWith(sku);
  const { version, definition } = await admin.call(getBundle, { sku });
  definition.groups[0].min = 1;
  definition.groups[1].options[0].promotion_pct = '5';
  await admin.call(saveBundleDraft, { sku, version, definition });
  const review = await admin.call(reviewBundle, { sku });
  expect(review.invalid_drafts).toMatchObject([
    { id, reason: expect.stringMatching(/Support level.*priced or counted/) },
  ]);
  await admin.call(publishBundle, { sku, version: review.version });

  await save(id, update(top.id, { quantity: 3 }));
  expect(await rep.call(checkQuoteBundles, { id })).toMatchObject([{ reconfigure_id: top.id }]);
  await expect(submit(rep, { id })).rejects.toThrow('must be reconfigured');
  const { lines } = await load(id);
  const published = await loadCatalog();
  expect(forcedChanges(createShelf(catalog), lines, top.id)).toEqual([]);
  expect(forcedChanges(createShelf(published), lines, top.id)).toEqual([expect.stringMatching(/^add .* replacement$/)]);
  await save(id, configuring(lines, lines[0], undefined, published));
  expect(bySku((await load(id)).lines)['NM-CLOUD'].bundle_discount_pct).toBe('5');
  expect((await submit(rep, { id })).status_id).toBe('APPROVED');
});
