import { expect, test } from 'vitest';
import { extensionLimit } from './extension-limit.ts';

test.each([
  [[], '2027-03-16'],
  [['2027-12-31'], '2027-03-16'],
  [['2027-12-31', '2027-02-28'], '2027-02-28'],
  [['2027-02-14'], null],
  [['2027-01-31'], null],
])('with promotions that end on %j, a quote approved through 14 February can run to %s', (ends, last_day) => {
  const promotions = ends.map((ends_on) => ({ name: 'Winter', ends_on }));
  expect(extensionLimit({ approved_until: '2027-02-14', valid_until: '2027-02-14', promotions }).last_day).toBe(
    last_day,
  );
});
