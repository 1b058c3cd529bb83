import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { draftWith, KNOWLEDGE } from '../../../../tests/support/drafts.ts';
import { orderLines } from '../../quote/line-tree.ts';
import { adjustedPrice } from '../../reference/pricing/adjusted-price.ts';
import { ACCESS_POINT_MODEL } from '../../reference/quote-fields/secure-access.ts';
import { checkPatch, problemsOf } from './check-patch.ts';
import type { Command } from './commands.ts';
import { patchWithConsequences } from './consequences.ts';
import { planHeaderEdit } from './header-edit.ts';
import { insertLines } from './line-order.ts';
import { missingSupport, replaceProduct } from './new-lines.ts';
import { apply, type Draft, patchOf } from './patch.ts';

const { products } = KNOWLEDGE;
const linesOf = (draft: Draft) => orderLines(draft.lines.values());
const update = (id: string, values: object): Command[] => [{ type: 'update_lines', lines: [{ id, ...values }] }];
const withHeader = (draft: Draft, changes: object) =>
  apply(draft, planHeaderEdit(draft, { ...changes }, products, randomUUID).commands);

const TWO_YEARS_OF_ACCESS = {
  contract_length: 24,
  pricing_model: ACCESS_POINT_MODEL,
  number_of_access_points_y_1: 10,
  number_of_devices_per_lap_y_1: 20,
  number_of_access_points_y_2: 15,
  number_of_devices_per_lap_y_2: 20,
};

test('support is added back only to the appliances that have none', () => {
  const box = randomUUID();
  const { draft, lines } = draftWith([
    { sku: 'BOX', quantity: 1 },
    { sku: 'BOX', quantity: 2, id: box },
    { sku: 'CARE', parent_id: box },
    { sku: 'CLOUD', quantity: 5 },
  ]);
  const after = apply(draft, insertLines(lines, missingSupport(lines, 'CARE', products, randomUUID)));
  expect(linesOf(after).map(({ sku }) => sku)).toEqual(['BOX', 'CARE', 'BOX', 'CARE', 'CLOUD']);
});

test('a replacement takes the place, quantities and discount of each retired line', () => {
  const { draft, lines } = draftWith([
    { sku: 'OLD', quantities: [4, 8], discount_pct: '5', unit_list_price: '1' },
    { sku: 'CLOUD', quantity: 5 },
    { sku: 'OLD', quantity: 40 },
  ]);
  const commands = replaceProduct(lines, ['OLD', 'BOX'], products, randomUUID);
  expect(problemsOf(draft, patchOf(draft, commands), KNOWLEDGE)).toEqual([]);
  const after = linesOf(apply(draft, commands));
  expect(after).toMatchObject([
    { sku: 'BOX', quantities: [4, 8], discount_pct: '5' },
    { sku: 'CARE' },
    { sku: 'CLOUD' },
    { sku: 'BOX', quantity: 40 },
    { sku: 'CARE' },
  ]);
  expect(after[0]).not.toHaveProperty('unit_list_price');
});

test('a longer contract carries on subscriptions and secure access, but not purchases or ramps that had ended', () => {
  const { draft } = draftWith([
    { sku: 'CLOUD', quantities: [10, 20] },
    { sku: 'CLOUD', quantities: [10] },
    { sku: 'BOX', quantities: [1, 2] },
  ]);
  const longer = withHeader(withHeader(draft, TWO_YEARS_OF_ACCESS), { contract_length: 48 });
  expect(linesOf(longer).map(({ quantities }) => quantities)).toEqual([
    [200, 300, 300, 300],
    [10, 20, 20, 20],
    [10],
    [1, 2],
  ]);
  expect(longer.fields.number_of_access_points_y_4).toBe(15);
});

test('the quantity of SA-LAP changes only with its counts', () => {
  const draft = withHeader(draftWith([]).draft, TWO_YEARS_OF_ACCESS);
  const { id } = linesOf(draft)[0]!;
  function checked(commands: Command[]) {
    const patch = patchWithConsequences(draft, commands, products);
    checkPatch(draft, patch, KNOWLEDGE);
    return patch;
  }
  expect(() => checked(update(id, { quantity: 7 }))).toThrow('under Secure access');
  expect(checked(update(id, { discount_pct: '7' })).lines.size).toBe(1);
  const { commands } = planHeaderEdit(draft, { number_of_access_points_y_1: 11 }, products, randomUUID);
  expect(checked(commands).lines.get(id)?.after?.quantities).toEqual([220, 300]);
});

test('a line of 10²¹ is refused', () => {
  const { draft, ids } = draftWith([{ sku: 'CLOUD', quantity: 1_000_000_000 }]);
  const problemsAt = (unit_list_price: string) =>
    problemsOf(draft, patchOf(draft, update(ids[0]!, { unit_list_price })), KNOWLEDGE);
  expect(problemsAt('999999')).toEqual([]);
  expect(problemsAt('999999999999')).toMatchObject([{ message: expect.stringContaining('more than 15 digits') }]);
});

test("the picker's price follows the price adjustment", () => {
  expect([adjustedPrice('19.99', '10'), adjustedPrice('100', '-2.5')]).toEqual(['21.9890', '97.5000']);
});
