import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import type { Command } from '../../src/core/features/line-editor/commands.ts';
import { editQuote } from '../../src/core/features/line-editor/operations.ts';
import { getQuote } from '../../src/core/quote/operations.ts';
import { toPricingInput } from '../../src/core/quote/pricing-input.ts';
import { MAX_LINES } from '../../src/core/reference/pricing/model/types.ts';
import { priceQuote } from '../../src/core/reference/pricing/price-quote.ts';
import { type Client, signIn } from '../support/client.ts';
import { linesOf } from '../support/quotes.ts';
import { addBundleAndPromotion, addLargeCatalog, addLargeQuote } from './data/large-quote.ts';
import type { Lab } from './lab.ts';
import { interleave, millisecondsOf } from './measure.ts';
import { times } from './report.ts';

/** A five-year quote, with a sampler for each kind of edit. */
async function openQuote(seller: Client, length: number, isBundled = false) {
  const { id } = await addLargeQuote(seller, length, 60, isBundled);
  const { quote, lines } = await seller.call(getQuote, { id });
  let { version } = quote;
  const save = (command: Command) =>
    millisecondsOf(async () => {
      ({ version } = await seller.call(editQuote, { id, version, key: randomUUID(), commands: [command] }));
    });
  return {
    id,
    async addAndRemove(sku: string) {
      const [line] = linesOf([{ sku }]);
      const adding = await save({ type: 'add_lines', lines: [line!] });
      return adding + (await save({ type: 'remove_lines', ids: [line!.id] }));
    },
    makeRoom: () => save({ type: 'remove_lines', ids: [lines.at(-1)!.id] }),
    line: () => save({ type: 'update_lines', lines: [{ id: lines[version % length]!.id, quantity: 500 + version }] }),
    bundle: () =>
      save({ type: 'update_lines', lines: [{ id: lines[(version * 10) % length]!.id, quantity: 500 + version }] }),
    discount: () => save({ type: 'set_fields', fields: { discount_pct: String(1 + (version % 9)) } }),
  };
}

export async function saving(lab: Lab) {
  const database = await lab.demo();
  await addLargeCatalog(database);
  const { url } = await lab.start(database);
  await addBundleAndPromotion(await signIn(url, 'admin'));
  const seller = await signIn(url, 'rep');
  const [small, large] = [await openQuote(seller, 50), await openQuote(seller, MAX_LINES)];
  const line = await interleave({ warmUps: 10, rounds: 41 }, { small: small.line, large: large.line });

  const saved = await seller.call(getQuote, { id: large.id });
  const { rows } = await (await lab.connect(database)).query('select net from quotes where id = $1', [large.id]);
  assert.equal(rows[0].net, priceQuote(toPricingInput({ ...saved, fields: saved.quote.fields })).totals.net);

  const discount = await interleave({ warmUps: 2, rounds: 9 }, { small: small.discount, large: large.discount });
  await Promise.all([small.makeRoom(), large.makeRoom()]);
  const addAndRemove = (sku: string) =>
    interleave(
      { warmUps: 4, rounds: 21 },
      { small: () => small.addAndRemove(sku), large: () => large.addAndRemove(sku) },
    );
  const [quoted, fresh] = [await addAndRemove('BENCH-1'), await addAndRemove('NM-CLOUD')];
  const bundled = { small: await openQuote(seller, 50, true), large: await openQuote(seller, MAX_LINES, true) };
  const bundle = await interleave(
    { warmUps: 10, rounds: 41 },
    { small: bundled.small.bundle, large: bundled.large.bundle },
  );
  const row = (work: string, measured: typeof line, target?: number) =>
    times(work, 'ms', [measured.large, 'at 10,000 five-year lines'], [measured.small, 'at 50'], target);
  return [
    row('Saving an edit of one line', line, 3),
    row('Saving a bundle’s quantity', bundle, 3),
    row('Adding and removing a line', quoted, 3),
    row('Adding and removing a product that is new to the quote', fresh),
    row("Saving the quote's discount", discount),
  ];
}
