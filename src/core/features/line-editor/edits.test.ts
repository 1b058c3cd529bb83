import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BASIS, draftWith, KNOWLEDGE } from '../../../../tests/support/drafts.ts';
import { sumDecimals } from '../../foundation/money/decimal.ts';
import { orderLines } from '../../quote/line-tree.ts';
import type { QuoteLine } from '../../quote/line.ts';
import { toBaselineInput, toPricingInput } from '../../quote/pricing-input.ts';
import { discretionaryDiscount } from '../../reference/pricing/discretionary.ts';
import { priceQuote } from '../../reference/pricing/price-quote.ts';
import { yearlyQuantities, yearsOf } from '../../reference/quote-fields/term.ts';
import { setCells } from './cells.ts';
import { problemsOf } from './check-patch.ts';
import { type Command, commandSchema } from './commands.ts';
import { insertLines, moveOneStep, moveToSection } from './line-order.ts';
import { commandsFor, merge } from './merging/merge.ts';
import { withSupport } from './new-lines.ts';
import { apply, applyPatch, commandsOf, compose, type Draft, EMPTY_PATCH, invert, patchOf } from './patch.ts';
import { createPricedDraft } from './priced-draft.ts';

const SEEDED = { seed: 4, numRuns: 60 };
const cellsOf = (draft: Draft) => ({ years: yearsOf(draft.fields), products: KNOWLEDGE.products });
const skusOf = (draft: Draft) =>
  orderLines(draft.lines.values()).map(({ sku, section }) => (section ? `${section}/${sku}` : sku));

const gestures = fc.array(fc.tuple(fc.nat(7), fc.nat(50), fc.nat(150)), { maxLength: 12 });

/** One thing that a seller might do next. */
function gesture(draft: Draft, [kind, pick, figure]: [number, number, number]): Command[] {
  const ordered = orderLines(draft.lines.values());
  const line = ordered[pick % ordered.length];
  if (kind === 0 || !line) {
    return insertLines(
      ordered,
      withSupport(
        [{ id: randomUUID(), sku: pick % 2 ? 'BOX' : 'CLOUD', quantity: figure }],
        KNOWLEDGE.products,
        randomUUID,
      ),
    );
  }
  const ids = new Set([line.id]);
  return [
    [{ type: 'remove_lines', ids: [line.id] }],
    [{ type: 'set_fields', fields: { discount_pct: figure > 100 ? null : String(figure) } }],
    setCells([[line, { quantity: figure }]], cellsOf(draft)),
    setCells([[line, { year_2: figure, unit_list_price: figure % 2 ? `${figure}.5` : null }]], cellsOf(draft)),
    moveOneStep(ordered, ids, figure % 2 ? 1 : -1),
    moveToSection(ordered, ids, `S${figure % 2}`),
    [{ type: 'set_fields', fields: { uplift_pct: String(figure % 9) } }],
  ][kind - 1] as Command[];
}

function play(start: Draft, moves: [number, number, number][]) {
  let [draft, patch] = [start, EMPTY_PATCH];
  for (const move of moves) {
    const step = patchOf(draft, gesture(draft, move));
    [draft, patch] = [applyPatch(draft, step), compose(patch, step)];
  }
  return { draft, patch };
}

const box = randomUUID();
const {
  draft: start,
  ids,
  lines,
} = draftWith([
  { sku: 'CLOUD', quantity: 60 },
  { sku: 'BOX', quantity: 2, id: box },
  { sku: 'CARE', parent_id: box },
  { sku: 'CLOUD', quantity: 50 },
]);

const unitsByYear = (line?: QuoteLine | null) =>
  line && line.sku !== 'CARE' ? yearlyQuantities(line, yearsOf(start.fields), line.sku === 'BOX') : [];

describe('any run of edits', () => {
  test('is sent as valid commands with the same effect, and is undone exactly', () => {
    fc.assert(
      fc.property(gestures, (moves) => {
        const { draft, patch } = play(start, moves);
        expect(problemsOf(start, patch, KNOWLEDGE)).toEqual([]);
        expect(apply(start, commandSchema.array().parse(commandsOf(patch)))).toEqual(draft);
        expect(apply(draft, commandsOf(invert(patch)))).toEqual(start);
      }),
      SEEDED,
    );
  });

  test('leaves the pricedDraft with the figures of pricing the quote afresh', () => {
    fc.assert(
      fc.property(gestures, (moves) => {
        const pricedDraft = createPricedDraft({ fields: start.fields, lines, basis: BASIS }, BASIS);
        for (const move of moves) {
          pricedDraft.apply(patchOf(pricedDraft.draft(), gesture(pricedDraft.draft(), move)));
          const content = pricedDraft.content();
          const fresh = priceQuote(toPricingInput(content));
          expect(pricedDraft.pricing().summary().totals).toEqual(fresh.totals);
          expect(pricedDraft.pricing().discretionary()?.quote_pct).toBe(
            discretionaryDiscount(toPricingInput(content), toBaselineInput(content, BASIS)).quote_pct,
          );
          for (const row of pricedDraft.rows().filter((other) => other.kind === 'section')) {
            expect(pricedDraft.sectionNet(row)).toBe(
              sumDecimals(
                fresh.lines.flatMap(({ id, net }) => (row.lineIds.includes(id) ? net : [])),
                2,
              ),
            );
          }
        }
      }),
      SEEDED,
    );
  });

  test('merges with any other into a valid quote that loses none of their values unasked', () => {
    fc.assert(
      fc.property(gestures, gestures, (myMoves, theirMoves) => {
        const [mine, theirs] = [play(start, myMoves), play(start, theirMoves)];
        const { patch } = merge(mine.draft, mine.patch, theirs.draft, KNOWLEDGE);
        const merged = applyPatch(theirs.draft, patch);
        priceQuote(toPricingInput({ fields: merged.fields, lines: [...merged.lines.values()], basis: BASIS }));
        for (const [name, { after }] of theirs.patch.fields) expect(merged.fields[name] ?? null).toEqual(after);
        for (const [id, { before, after }] of theirs.patch.lines) {
          if (!after) expect(merged.lines.has(id)).toBe(false);
          else {
            const [was, theirYears, now] = [before, after, merged.lines.get(id)].map(unitsByYear);
            const isTheirs = (_units: number, year: number) => theirYears![year] !== was![year];
            expect(now!.filter(isTheirs)).toEqual(theirYears!.filter(isTheirs));
          }
        }
      }),
      { ...SEEDED, numRuns: 200 },
    );
  });
});

describe('a merge', () => {
  const update = (index: number, values: object): Command => ({
    type: 'update_lines',
    lines: [{ id: ids[index]!, ...values }],
  });
  function merged(mine: Command[], theirs: Command[]) {
    const their = apply(start, theirs);
    const { patch, collisions } = merge(apply(start, mine), patchOf(start, mine), their, KNOWLEDGE);
    const draft = applyPatch(their, patch);
    return { draft, collisions, withMine: () => apply(draft, commandsFor(collisions)) };
  }

  test('keeps different values of one line, and asks about the same value', () => {
    const { draft, collisions, withMine } = merged(
      [update(0, { quantity: 1, discount_pct: '5' })],
      [update(0, { quantities: [2, 3] })],
    );
    expect(draft.lines.get(ids[0]!)).toMatchObject({ quantities: [2, 3], discount_pct: '5' });
    expect(collisions).toMatchObject([{ name: 'quantity', mine: 1, theirs: [2, 3] }]);
    expect(withMine().lines.get(ids[0]!)).toEqual({ ...lines[0], quantity: 1, discount_pct: '5' });
  });

  test('can bring back, with its support, a line that they removed and I changed', () => {
    const { draft, withMine } = merged([update(1, { quantity: 9 })], [{ type: 'remove_lines', ids: [box] }]);
    expect(skusOf(draft)).toEqual(['CLOUD', 'CLOUD']);
    expect(skusOf(withMine())).toEqual(['CLOUD', 'BOX', 'CARE', 'CLOUD']);
  });

  test('keeps, with its support, a line that I removed and they changed', () => {
    const { draft, withMine } = merged([{ type: 'remove_lines', ids: [box] }], [update(1, { quantity: 9 })]);
    expect(skusOf(draft)).toEqual(['CLOUD', 'BOX', 'CARE', 'CLOUD']);
    expect(skusOf(withMine())).toEqual(['CLOUD', 'CLOUD']);
  });

  test('asks about a price typed in the old currency, and about a year that has gone', () => {
    const mine = [
      update(0, { unit_list_price: '90' }),
      update(3, { quantities: [1, 2, 3] }),
      update(1, { quantity: 7 }),
    ];
    const { draft, collisions } = merged(mine, [
      { type: 'set_fields', fields: { currency_code: 'JPY', contract_length: 12 } },
    ]);
    expect(collisions.map(({ name }) => name)).toEqual(['unit_list_price', 'quantity']);
    expect(draft.lines.get(box)?.quantity).toBe(7);
  });
});

test('support moves with its appliance, and a step at the edge of a section crosses into the next', () => {
  const step = (draft: Draft, way: -1 | 1) =>
    apply(draft, moveOneStep(orderLines(draft.lines.values()), new Set([box]), way));
  expect(skusOf(step(start, -1))).toEqual(['BOX', 'CARE', 'CLOUD', 'CLOUD']);
  const sectioned = apply(start, moveToSection(lines, new Set([ids[3]!]), 'A'));
  expect(skusOf(step(sectioned, 1))).toEqual(['CLOUD', 'A/BOX', 'A/CARE', 'A/CLOUD']);
});

test('lines can be placed among keys that leave no gap', () => {
  const crowded = draftWith([
    { sku: 'CLOUD', quantity: 1, sort_key: '00' },
    { sku: 'CLOUD', quantity: 1, sort_key: '00' },
  ]);
  const commands = insertLines(orderLines(crowded.lines), [{ id: randomUUID(), sku: 'BOX', quantity: 1 }], 1);
  expect(skusOf(apply(crowded.draft, commands))).toEqual(['CLOUD', 'BOX', 'CLOUD']);
});

test("a year's quantity carries on for a subscription, and not for a purchase", () => {
  const after = apply(
    start,
    setCells(
      [
        [lines[0]!, { year_2: 90 }],
        [lines[1]!, { year_2: 1 }],
        [lines[3]!, { year_1: 70 }],
      ],
      cellsOf(start),
    ),
  );
  expect(
    [0, 1, 3].map((index) => after.lines.get(ids[index]!)).map((line) => line?.quantities ?? line?.quantity),
  ).toEqual([[60, 90, 90], [2, 1, 0], 70]);
});
