import { expect, test } from 'vitest';
import { blankShipment } from '../shipping.ts';
import { compareRevisions } from './compare.ts';

const form = { fields: [], rules: [], lookups: {} };
const channel = { reseller_pct: '0', distributor_pct: '0', source: null };
const line = { id: 'a', sku: 'BOX', quantity: 2 };
const shipment = { ...blankShipment('Depot'), quantities: { a: 2 } };
const revision = {
  fields: { currency_code: 'USD', sales_channel: 'DIRECT', contract_start_date: '2027-02-01', contract_length: 12 },
  basis: {
    rates: { channel },
    products: [{ sku: 'BOX', name: 'Box', delivery_type: 'HARDWARE', calendar: 'ONE_TIME', list_price: '10' }],
  },
  lines: [line],
  shipments: [shipment],
  clauses: [{ title: 'Delivery', text: 'By road.' }],
  frozen: null,
};
const comparedWith = (changes: object) => compareRevisions(form, revision, { ...revision, ...changes });

test('a second clause with the same title is shown', () => {
  const clauses = [{ title: 'Delivery', text: 'By air.' }, ...revision.clauses];
  expect(comparedWith({ clauses }).clauses.map(({ after }) => after)).toEqual(['By air.', 'By road.']);
});

test.each(['contact_email', 'contact_phone'])("a change to a ship-to's %s is shown", (name) => {
  expect(comparedWith({ shipments: [{ ...shipment, [name]: 'New' }] }).shipments).toEqual([
    { label: 'Ship-to 1', before: 'Depot\n2 × Box', after: 'Depot\nNew\n2 × Box' },
  ]);
});

test('a move to another section is shown', () => {
  expect(comparedWith({ lines: [{ ...line, section: 'Berlin' }] }).lines).toMatchObject([
    { change: 'Changed', after: { terms: '2, in the section "Berlin"' } },
  ]);
});

test('a credit that has grown is shown', () => {
  const term = { contract_start_date: '2027-02-01', contract_end_date: '2028-01-31' };
  function givingBack(quantity: number) {
    const net = `-${quantity}0.00`;
    const amounts = { list: net, standard: net, customer: net, reseller: net, net };
    const days = { start_date: term.contract_start_date, end_date: term.contract_end_date };
    const credits = [
      { contract_line_id: 'c', sku: 'CLOUD', name: 'Cloud', quantity, ...days, amounts, yearly_net: net },
    ];
    return { ...revision, basis: { ...revision.basis, change: { kind: 'early_renewal', terms: term, credits } } };
  }
  expect(compareRevisions(form, givingBack(1), givingBack(3)).lines).toMatchObject([
    { change: 'Same' },
    { change: 'Changed', name: 'Credit for Cloud', before: { net: '-10.00' }, after: { net: '-30.00' } },
  ]);
  const { before, after } = compareRevisions(form, revision, givingBack(3)).totals;
  expect(after).toEqual({ ...before, credit: '-30.00', total: (Number(before.net) - 30).toFixed(2) });
});
