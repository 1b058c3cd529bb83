import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Command, LineChanges } from '../../../src/core/features/line-editor/commands.ts';
import { editQuote } from '../../../src/core/features/line-editor/operations.ts';
import { getQuote } from '../../../src/core/quote/operations.ts';
import { toPricingInput } from '../../../src/core/quote/pricing-input.ts';
import { priceQuote } from '../../../src/core/reference/pricing/price-quote.ts';
import { edit } from '../../support/approvals.ts';
import { addBundle } from '../../support/configurator/add-bundle.ts';
import { addQuote, linesOf } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const dealDesk = await app.as('dealdesk');

async function change(id: string, lines: (LineChanges & { id: string })[]) {
  const { version } = (await dealDesk.call(getQuote, { id })).quote;
  await dealDesk.call(editQuote, { id, version, key: randomUUID(), commands: [{ type: 'update_lines', lines }] });
}

async function expectTotalsOfWhole(id: string) {
  const now = await dealDesk.call(getQuote, { id });
  const { reseller, net } = priceQuote(toPricingInput({ ...now, fields: now.quote.fields })).totals;
  const stored = app.ctx.db.selectFrom('quotes').select(['reseller_total', 'net']).where('id', '=', id);
  expect(await stored.executeTakeFirst()).toEqual({ reseller_total: reseller, net });
}

test('after any changes of single lines, the stored totals are those of the whole quote', async () => {
  const [first, second] = [randomUUID(), randomUUID()];
  const { id } = await addQuote(app, {
    fields: { sales_channel: 'T2', contract_length: 30, discount_pct: '3.33' },
    lines: [
      ...['HW-SNS-WIFI', 'NM-CLOUD', 'NM-FLOW', 'PS-DAY'].map((sku) => ({ sku, quantity: 10 })),
      { sku: 'HW-SNS-WIFI', id: first },
      { sku: 'SUP-STD', parent_id: first },
      { sku: 'HW-SNS-WIFI', id: second },
      { sku: 'SUP-STD', parent_id: second },
    ],
  });
  const { lines, basis } = await dealDesk.call(getQuote, { id });
  expect(basis.products.some(({ tiers }) => tiers?.mode === 'RANGE')).toBe(true);
  const values = fc.oneof(
    fc.record({ quantity: fc.nat(70) }),
    fc.record({ quantities: fc.array(fc.nat(70), { minLength: 1, maxLength: 3 }) }),
    fc.record({ discount_pct: fc.nat(40).map(String) }),
  );
  for (const [line, changes] of fc.sample(fc.tuple(fc.constantFrom(...lines), values), { seed: 7, numRuns: 30 })) {
    await change(id, [{ id: line.id, ...(line.parent_id ? { section: randomUUID() } : changes) }]);
    await expectTotalsOfWhole(id);
  }
});

test('adding, moving and removing lines gives what it gives when the whole quote is loaded', async () => {
  const fields = { sales_channel: 'T2', contract_length: 30, discount_pct: '3.33' };
  const [part, whole] = [await addQuote(app, { fields, lines: [] }), await addQuote(app, { fields, lines: [] })];
  async function outcomeOf(id: string, commands: Command[]) {
    const { version } = (await dealDesk.call(getQuote, { id })).quote;
    const refusal = await dealDesk
      .call(editQuote, { id, version, key: randomUUID(), commands })
      .then(() => null, String);
    const { lines, basis } = await dealDesk.call(getQuote, { id });
    const stored = app.ctx.db.selectFrom('quotes').select(['reseller_total', 'net']).where('id', '=', id);
    return { refusal, lines, basis, totals: await stored.executeTakeFirst() };
  }

  const steps = fc.record({
    kind: fc.constantFrom('add', 'add', 'add', 'cover', 'cover', 'move', 'remove', 'remove', 'repeat'),
    sku: fc.constantFrom('HW-SNS-WIFI', 'HW-SNS-WIFI', 'NM-CLOUD', 'NM-APP-300', 'SA-DEV-S', 'SA-DEV-L', 'NO-SUCH'),
    quantity: fc.constantFrom(1, 20, 60, 12_000),
    pick: fc.nat(),
  });
  let lines: { id: string; parent_id?: string }[] = [];
  const accepted = new Set<string>();
  for (const { kind, sku, quantity, pick } of fc.sample(steps, { seed: 11, numRuns: 50 })) {
    const { id } = lines[pick % lines.length] ?? { id: randomUUID() };
    const support = lines.find(({ parent_id }) => parent_id) ?? { id };
    const command = {
      add: { type: 'add_lines', lines: linesOf([{ sku, quantity }]) },
      cover: { type: 'add_lines', lines: linesOf([{ sku: 'SUP-STD', parent_id: id }]) },
      move: { type: 'update_lines', lines: [{ id: support.id, parent_id: id }] },
      remove: { type: 'remove_lines', ids: [id] },
      repeat: { type: 'add_lines', lines: linesOf([{ id, sku }]) },
    }[kind] as Command;
    // Any edit of the header, even an empty one, loads the whole quote.
    const expected = await outcomeOf(whole.id, [command, { type: 'set_fields', fields: {} }]);
    expect(await outcomeOf(part.id, [command])).toEqual(expected);
    lines = expected.lines;
    if (!expected.refusal) accepted.add(kind);
  }
  expect([...accepted]).toEqual(expect.arrayContaining(['add', 'cover', 'move', 'remove']));
});

test('a change in a nested bundle moves its options and the volume tiers that they share', async () => {
  const { id } = await addQuote(app, { lines: [{ sku: 'HW-SNS-WIFI', quantity: 10 }] });
  const site = await addBundle(dealDesk, id, 'SOL-SITE', 1);
  const power = async () => (await dealDesk.call(getQuote, { id })).lines.find(({ sku }) => sku === 'NM-PSU-AC')!;

  await change(id, [{ id: site.id, quantity: 5 }]);
  await expectTotalsOfWhole(id);
  await change(id, [{ id: (await power()).id, option_quantity: 2, discount_pct: '7' }]);
  await expectTotalsOfWhole(id);
  expect((await power()).quantity).toBe(10);

  await edit(dealDesk, { id }, { type: 'remove_lines', ids: [site.id] });
  await expectTotalsOfWhole(id);
  const { lines, basis } = await dealDesk.call(getQuote, { id });
  expect([lines, basis.products]).toMatchObject([[{ sku: 'HW-SNS-WIFI' }], [{ sku: 'HW-SNS-WIFI' }]]);
});

test('the limit on devices counts the lines that an edit does not name', async () => {
  const small = randomUUID();
  const { id } = await addQuote(app, {
    lines: [
      { sku: 'SA-DEV-S', quantity: 50, id: small },
      { sku: 'SA-DEV-L', quantity: 19_000 },
    ],
  });
  await expect(change(id, [{ id: small, quantity: 1001 }])).rejects.toThrow('Maximum 20000');
  await change(id, [{ id: small, quantity: 1 }]);
});
