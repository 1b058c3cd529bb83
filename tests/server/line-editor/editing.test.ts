import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import type { Command, LineChanges } from '../../../src/core/features/line-editor/commands.ts';
import { editQuote, priceProductsForQuote } from '../../../src/core/features/line-editor/operations.ts';
import type { Patch } from '../../../src/core/features/line-editor/patch.ts';
import { AppError } from '../../../src/core/foundation/api/errors.ts';
import { getQuote, getQuoteVersion, moveQuote } from '../../../src/core/quote/operations.ts';
import { toPricingInput } from '../../../src/core/quote/pricing-input.ts';
import { priceQuote } from '../../../src/core/reference/pricing/price-quote.ts';
import { createEditor } from '../../../src/web/features/line-editor/state/editor.ts';
import type { Client } from '../../support/client.ts';
import { addQuote, type LineDraft, linesOf } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const [rep, dealDesk, partner] = [await app.as('rep'), await app.as('dealdesk'), await app.as('partner')];

const add = (...lines: LineDraft[]): Command => ({ type: 'add_lines', lines: linesOf(lines) });
const update = (id: string, changes: LineChanges): Command => ({ type: 'update_lines', lines: [{ id, ...changes }] });
const remove = (...ids: string[]): Command => ({ type: 'remove_lines', ids });
const set = (fields: Extract<Command, { type: 'set_fields' }>['fields']): Command => ({ type: 'set_fields', fields });

async function open(lines: LineDraft[], options: Parameters<typeof addQuote>[1] = {}, user: Client = rep) {
  const { id } = await addQuote(app, { lines, ...options });
  async function load() {
    const detail = await dealDesk.call(getQuote, { id });
    return { ...detail, result: priceQuote(toPricingInput({ ...detail, fields: detail.quote.fields })) };
  }
  async function edit(commands: Command[], rest = {}) {
    const { version } = await user.call(getQuoteVersion, { id });
    await user.call(editQuote, { id, version, key: randomUUID(), commands, ...rest });
    return load();
  }
  const first = await load();
  return { id, load, edit, first, ids: first.lines.map((line) => line.id) as [string, string, ...string[]] };
}

describe('right results', () => {
  test('a hand-entered price survives a change of quantity or date', async () => {
    const { edit, ids } = await open([{ sku: 'SA-DEV-M', quantity: 100, unit_list_price: '20' }]);
    expect((await edit([update(ids[0], { quantity: 6000 })])).result.totals.net).toBe('120000.00');
    expect((await edit([update(ids[0], { start_date: '2027-08-01' })])).result.totals.net).toBe('60000.00');
    expect((await edit([set({ contract_start_date: '2027-08-01' })])).result.totals.net).toBe('120000.00');
    expect((await edit([update(ids[0], { unit_list_price: null })])).result.totals.net).toBe('129600.00');
  });

  test('the quantity of SA-LAP changes only with its counts', async () => {
    const counts = { number_of_access_points_1: 10, number_of_devices_per_lap_1: 20 };
    const fields = { includes_secure_access: true, pricing_model: 'Local Access Point Based', ...counts };
    const { edit, ids } = await open([{ sku: 'SA-LAP', quantity: 200 }], { fields });
    await expect(edit([update(ids[0], { quantity: 7 })])).rejects.toThrow('access points times the devices');
    const { lines } = await edit([set({ number_of_access_points_1: 11 }), update(ids[0], { quantity: 220 })]);
    expect(lines).toMatchObject([{ quantity: 220 }]);
  });

  test('deleting lines moves the rest to the tier now earned', async () => {
    const { edit, first, ids } = await open([
      { sku: 'SA-DEV-M', quantity: 600 },
      { sku: 'SA-DEV-M', quantity: 600 },
    ]);
    expect(first.result.lines[0]?.net).toBe('13680.00');
    expect((await edit([remove(ids[1])])).result.lines[0]?.net).toBe('14400.00');
  });

  test('adding, editing and deleting obey the same limits', async () => {
    const { edit, load, first, ids } = await open([
      { sku: 'SA-DEV-S', quantity: 30 },
      { sku: 'SA-DEV-M', quantity: 30 },
    ]);
    for (const command of [add({ sku: 'SA-DEV-L', quantity: 19_941 }), update(ids[0], { quantity: 19_971 })]) {
      await expect(edit([command])).rejects.toThrow('Maximum 20000 allowed per configuration.');
    }
    for (const command of [update(ids[0], { quantity: 19 }), remove(ids[0])]) {
      await expect(edit([command])).rejects.toThrow('Minimum 50 allowed per configuration.');
    }
    const many = Array.from({ length: 9999 }, () => ({ sku: 'NM-CLOUD' }));
    await expect(edit([add(...many)])).rejects.toThrow('A quote holds at most 10,000 lines.');
    expect(await load()).toEqual(first);
    expect((await edit([update(ids[0], { quantity: 19_970 })])).lines[0]?.quantity).toBe(19_970);
  });

  test("changing the currency reprices from that currency's list, and asks about hand-entered prices", async () => {
    const { id, edit, ids } = await open([{ sku: 'NM-CLOUD' }, { sku: 'PS-DAY', unit_list_price: '2000' }], {
      fields: { adjustment: '-0.50' },
    });
    await expect(edit([set({ currency_code: 'JPY' })])).rejects.toThrow('1 line has a price entered in USD');
    const kept = await edit([set({ currency_code: 'JPY' })], { keep_hand_entered_prices: true });
    const [yen] = await rep.call(priceProductsForQuote, { id, skus: ['NM-CLOUD'] });
    expect(Number(yen?.list_price)).toBeGreaterThan(100_000);
    expect(kept.result.lines.map(({ net }) => Number(net))).toEqual([Number(yen?.list_price), 2000]);
    expect(kept.result.adjustment).toBe('0');
    const listed = await edit([set({ currency_code: 'USD' }), update(ids[1], { unit_list_price: null })]);
    expect(listed.result.totals.net).toBe('3700.00');
  });
});

describe('an edit', () => {
  test.each([
    [add({ sku: 'NOPE' }), 'The catalog has no SKU NOPE.'],
    [add({ sku: 'NM-CLASSIC' }), 'NM-CLASSIC is retired'],
    [add({ sku: 'SUP-STD' }), 'needs a line to cover'],
    [add({ sku: 'NM-CLOUD', quantities: [1, 1] }), 'Year 2 has a quantity, but lies outside the contract.'],
    [add({ sku: 'NM-CLOUD', end_date: '2030-01-01' }), 'Enter a date within the contract'],
    [add({ sku: 'NM-CLOUD', baseline_unit_price: '1' }), 'baseline_unit_price'],
    [add({ sku: 'NM-CLOUD', contract_line_id: randomUUID() }), 'contract_line_id'],
    [update(randomUUID(), { quantity: 1 }), 'has no line with the id'],
    [set({ contract_length: null }), 'either a length or an end date'],
    [set({ opportunity_region: 'APJ' }), 'Change it in the CRM'],
  ])('is refused whole when one command is bad: %#', async (bad, message) => {
    const { edit, load, first, ids } = await open([{ sku: 'NM-CLOUD' }]);
    await expect(edit([update(ids[0], { quantity: 5 }), bad])).rejects.toThrow(message);
    expect(await load()).toEqual(first);
  });

  test('sent twice at once has the effect of once, and is in the history once', async () => {
    const { id, load, first } = await open([]);
    const request = {
      id,
      version: first.quote.version,
      key: randomUUID(),
      commands: [add({ sku: 'NM-CLOUD' }), set({ discount_pct: '22' })],
    };
    const answers = await Promise.all([rep.call(editQuote, request), rep.call(editQuote, request)]);
    expect(answers).toEqual([{ version: request.version + 1 }, { version: request.version + 1 }]);
    expect((await load()).lines).toHaveLength(1);
    const entries = await app.ctx.db
      .selectFrom('audit_entries')
      .select('summary')
      .where('subject_id', '=', id)
      .where('type', '=', 'quote.edited')
      .execute();
    expect(entries).toEqual([{ summary: 'Added NM-CLOUD; changed the quote discount to 22%' }]);
  });

  test('made on the same version as another is stale for whichever comes second', async () => {
    const { id, first, ids } = await open([{ sku: 'NM-CLOUD' }]);
    const send = (user: Client, quantity: number) =>
      user.call(editQuote, {
        id,
        version: first.quote.version,
        key: randomUUID(),
        commands: [update(ids[0], { quantity })],
      });
    const outcomes = await Promise.allSettled([send(rep, 2), send(dealDesk, 3)]);
    expect(
      outcomes
        .map((outcome) => (outcome.status === 'rejected' ? outcome.reason.code : 'saved'))
        .sort((a, b) => a.localeCompare(b)),
    ).toEqual(['saved', 'STALE']);
  });

  test('that removes an appliance takes its support too', async () => {
    const id = randomUUID();
    const { edit } = await open([
      { sku: 'NM-APP-300', id },
      { sku: 'SUP-STD', parent_id: id },
    ]);
    expect((await edit([remove(id)])).lines).toEqual([]);
  });

  test('cannot stretch a contracted price, though undo can restore one', async () => {
    const { edit, first, ids } = await open([
      { sku: 'NM-CLOUD', quantity: 100, baseline_unit_price: '500', start_date: '2027-03-01' },
    ]);
    for (const stretch of [
      update(ids[0], { quantity: 101 }),
      update(ids[0], { start_date: null }),
      set({ contract_length: 24 }),
      set({ currency_code: 'EUR' }),
    ]) {
      await expect(edit([stretch])).rejects.toThrow('contracted price');
    }
    await edit([update(ids[0], { quantity: 1 })]);
    await edit([remove(ids[0])]);
    const again = { sku: 'NM-CLOUD', id: ids[0], start_date: '2027-03-01' };
    await expect(edit([add({ ...again, quantity: 101 })])).rejects.toThrow('contracted price holds for 100');
    await expect(edit([add({ ...again, sku: 'TD-ADV' })])).rejects.toThrow('belongs to a line of NM-CLOUD');
    expect((await edit([add({ ...again, quantity: 100 })])).lines).toEqual(first.lines);
  });

  test("by a partner's user may change a discount, but no channel or support rate", async () => {
    const options = { owner: 'partner', fields: { sales_channel: 'T2' } };
    const { edit, ids } = await open([{ sku: 'NM-CLOUD', reseller_pct: '12', distributor_pct: '3' }], options, partner);
    const changes = [
      update(ids[0], { reseller_pct: '50' }),
      update(ids[0], { distributor_pct: null }),
      add({ sku: 'NM-CLOUD', reseller_pct: '50' }),
      set({ reseller_pct: '50' }),
      set({ m_s_percentage: '0' }),
    ];
    for (const change of changes) await expect(edit([change])).rejects.toMatchObject({ code: 'FORBIDDEN' });
    await edit([remove(ids[0])]);
    const { lines } = await edit([add({ sku: 'NM-CLOUD', id: ids[0], reseller_pct: '12', discount_pct: '5' })]);
    expect(lines).toMatchObject([{ reseller_pct: '12', distributor_pct: '3', discount_pct: '5' }]);
  });

  test('needs a quote that the user may see', async () => {
    const { edit, id } = await open([], {}, await app.as('rep2'));
    await expect(edit([set({ discount_pct: '1' })])).rejects.toMatchObject({ code: 'NOT_FOUND' });
    await expect(partner.call(priceProductsForQuote, { id, skus: ['NM-CLOUD'] })).rejects.toMatchObject({
      code: 'NOT_FOUND',
    });
  });
});

describe("the browser's editor", () => {
  /** `losesAnswers` lets each request arrive and drops its answer. */
  async function editorOf(user: Client, id: string) {
    const wire = { losesAnswers: false, sent: [] as string[], setAside: [] as Patch[] };
    const call: Client['call'] = async (operation, input) => {
      if (operation.name === editQuote.name) wire.sent.push(JSON.stringify(input));
      const answer = await user.call(operation, input);
      if (wire.losesAnswers) throw new AppError('UNAVAILABLE', 'The server cannot be reached.');
      return answer;
    };
    return {
      wire,
      ...createEditor(await user.call(getQuote, { id }), true, {
        call,
        publish: () => undefined,
        onSetAside: (patch) => wire.setAside.push(patch),
      }),
    };
  }

  test('sends only what changed, however long the quote is', async () => {
    const sizes = [];
    for (const count of [5, 500]) {
      const { id, ids } = await open(Array.from({ length: count }, () => ({ sku: 'NM-CLOUD' })));
      const editor = await editorOf(rep, id);
      for (const quantity of [2, 25, 250]) editor.edit([update(ids[1], { quantity })]);
      await editor.flush();
      expect(editor.wire.sent.map((body) => JSON.parse(body).commands)).toEqual([[update(ids[1], { quantity: 250 })]]);
      sizes.push(editor.wire.sent[0]?.length);
    }
    expect(sizes[1]).toBe(sizes[0]);
  });

  test('repeats a save whose answer was lost, and then what was typed meanwhile', async () => {
    const { id, load, ids } = await open([{ sku: 'NM-CLOUD' }]);
    const editor = await editorOf(rep, id);
    editor.wire.losesAnswers = true;
    editor.edit([add({ sku: 'NM-CLOUD', quantity: 7, sort_key: 'b10' })]);
    await expect(editor.flush()).rejects.toThrow('cannot be reached');
    editor.edit([update(ids[0], { quantity: 3 })]);
    expect(editor.state.save.status).toBe('retrying');
    editor.wire.losesAnswers = false;
    await editor.flush();
    expect(editor.wire.sent[1]).toBe(editor.wire.sent[0]);
    expect((await load()).lines.map(({ quantity }) => quantity)).toEqual([3, 7]);
    expect(editor.state.save.status).toBe('saved');
  });

  test('merges what does not collide, and holds back the rest until it is settled', async () => {
    const { id, load, ids } = await open([{ sku: 'NM-CLOUD' }, { sku: 'NM-FLOW' }]);
    const [mine, theirs] = [await editorOf(rep, id), await editorOf(dealDesk, id)];
    theirs.edit([update(ids[0], { quantity: 5 }), set({ discount_pct: '8' })]);
    await theirs.flush();
    mine.edit([update(ids[0], { quantity: 9 }), update(ids[1], { quantity: 2 })]);
    await expect(mine.flush()).rejects.toThrow('First choose which to keep');
    expect((await load()).lines.map(({ quantity }) => quantity)).toEqual([5, 2]);
    mine.settle(mine.state.dispute!.collisions);
    await mine.flush();
    const { result, lines } = await load();
    expect(lines.map(({ quantity }) => quantity)).toEqual([9, 2]);
    expect(mine.state.view.pricedDraft.pricing().summary().totals).toEqual(result.totals);

    theirs.takeIn(await dealDesk.call(getQuote, { id }));
    expect(() => theirs.undo()).toThrow('Part of that step was skipped');
    await theirs.flush();
    expect(await load()).toMatchObject({
      lines: [{ quantity: 9 }, { quantity: 2 }],
      result: { totals: { net: '11400.00' } },
    });
  });

  test('merges a ramp year by year, and asks only about a year that both changed', async () => {
    const { id, load, ids } = await open([{ sku: 'NM-CLOUD' }]);
    const ramp = (...quantities: number[]) => [update(ids[0], { quantities })];
    const theirs = await editorOf(dealDesk, id);
    await theirs.editOnServer([set({ contract_length: 36 }), ...ramp(10, 20, 30)]);
    const mine = await editorOf(rep, id);
    theirs.edit(ramp(10, 20, 35));
    await theirs.flush();
    mine.edit(ramp(12, 20, 30));
    await mine.flush();
    expect((await load()).lines[0]?.quantities).toEqual([12, 20, 35]);

    theirs.edit(ramp(11, 25, 35));
    await expect(theirs.flush()).rejects.toThrow('First choose which to keep');
    expect(theirs.state.dispute?.collisions).toMatchObject([{ mine: [11, 25, 35], theirs: [12, 25, 35] }]);
    expect((await load()).lines[0]?.quantities).toEqual([12, 25, 35]);
  });

  test.each(['total', 'quantity'])(
    'an adjustment goes when the %s is saved first and the other merges',
    async (first) => {
      const { id, load, ids } = await open([{ sku: 'NM-CLOUD' }]);
      const [total, quantity] = [await editorOf(dealDesk, id), await editorOf(rep, id)];
      const saves = [
        () => (total.edit([set({ discount_pct: '8.33', adjustment: '-0.04' })]), total.flush()),
        () => (quantity.edit([update(ids[0], { quantity: 2 })]), quantity.flush()),
      ];
      for (const save of first === 'total' ? saves : saves.toReversed()) await save();
      const { quote, lines } = await load();
      expect([quote.fields.discount_pct, quote.fields.adjustment ?? null, lines[0]?.quantity]).toEqual([
        '8.33',
        null,
        2,
      ]);
    },
  );

  test('sets edits aside, and does not save them, once someone else has moved the quote on', async () => {
    const { id, first, load, ids } = await open([{ sku: 'NM-CLOUD' }]);
    const editor = await editorOf(rep, id);
    await dealDesk.call(moveQuote, { id, version: first.quote.version, action: 'continue' });
    editor.edit([update(ids[0], { quantity: 4 })]);
    await editor.flush();
    expect(editor.wire.setAside.map(({ lines }) => lines.get(ids[0])?.after?.quantity)).toEqual([4]);
    expect((await load()).lines[0]?.quantity).toBe(1);
  });

  test('keeps edits that are refused on screen until they are discarded', async () => {
    const { id, first, ids } = await open([{ sku: 'NM-CLOUD' }]);
    const editor = await editorOf(rep, id);
    await rep.call(moveQuote, { id, version: first.quote.version, action: 'archive' });
    editor.edit([update(ids[0], { quantity: 4 })]);
    await expect(editor.flush()).rejects.toThrow('only a draft can be edited');
    expect([editor.state.save.status, editor.state.view.draft.lines.get(ids[0])?.quantity]).toEqual(['refused', 4]);
    editor.discardUnsaved();
    expect([editor.state.save.status, editor.state.view.draft.lines.get(ids[0])?.quantity]).toEqual(['saved', 1]);
  });
});
