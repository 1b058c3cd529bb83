import { expect, test } from 'vitest';
import { isShippingSaved, planShipping } from './shipping-edit.ts';
import { blankShipment } from './shipping.ts';

const first = blankShipment('Acme');
const base = [first];

test("my contact name and the other person's phone number are both kept", () => {
  const plan = planShipping({ base, mine: [{ ...first, contact_name: 'Ann' }] }, [{ ...first, contact_phone: '555' }]);
  expect(plan).toMatchObject({ shipments: [{ contact_name: 'Ann', contact_phone: '555' }], isComplete: true });
});

test('an invalid field holds back nothing else, in a new address too', () => {
  const typed = {
    ...first,
    contact_email: 'bob@',
    contact_name: 'Bob',
    address: { ...first.address, street: '1 Way' },
  };
  const plan = planShipping({ base, mine: [typed, { ...typed, recipient: '' }] }, base);
  expect(plan.shipments).toEqual([0, 1].map(() => ({ ...typed, contact_email: '' })));
  expect(Object.keys(plan.errors).sort()).toEqual(['0.contact_email', '1.contact_email', '1.recipient']);
  expect(isShippingSaved(planShipping(plan.edit, plan.shipments), plan.shipments)).toBe(false);
});

test('a field that both changed keeps their value, and is still in conflict once the rest is saved', () => {
  const mine = [{ ...first, contact_name: 'Ann', contact_phone: '1' }];
  const plan = planShipping({ base, mine }, [{ ...first, contact_phone: '2' }]);
  expect(plan.shipments).toMatchObject([{ contact_name: 'Ann', contact_phone: '2' }]);
  expect(planShipping(plan.edit, plan.shipments)).toMatchObject({ shipments: plan.shipments, isComplete: false });
});

test('what I typed never lands in another address after someone has removed one', () => {
  const [second, third] = [blankShipment('Berlin'), blankShipment('Paris')];
  const edit = { base: [first, second, third], mine: [first, { ...second, contact_name: 'Ann' }, third] };
  expect(planShipping(edit, [first, third])).toMatchObject({ shipments: [first, third], isComplete: false });
});

test('text that the server trims counts as saved', () => {
  const plan = planShipping({ base, mine: [{ ...first, contact_name: 'Ann ' }] }, base);
  expect(isShippingSaved(planShipping(plan.edit, plan.shipments), plan.shipments)).toBe(true);
});
