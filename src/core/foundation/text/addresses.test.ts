import { expect, test } from 'vitest';
import { addressLines } from './addresses.ts';

test.each([
  ['Chicago', 'IL', '60601', 'United States', 'Chicago IL 60601'],
  ['Leeds', null, 'LS1 4AP', 'United Kingdom', 'Leeds LS1 4AP'],
  ['Stuttgart', null, '70173', 'Germany', '70173 Stuttgart'],
  ['Stuttgart', 'Baden-Württemberg', '70173', 'Germany', '70173 Stuttgart Baden-Württemberg'],
])('the postal code of %s stands where its country puts it', (city, state, postal_code, country, town) => {
  expect(addressLines({ street: '1 Road', city, state, postal_code, country })).toEqual(['1 Road', town, country]);
});
