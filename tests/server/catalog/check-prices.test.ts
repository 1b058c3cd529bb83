import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

function checkPrices(name: string, ...flags: string[]) {
  const args = ['dist/server/cli.js', 'check-prices', `tests/fixtures/price-lists/${name}`, ...flags];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  return { status, ...JSON.parse(stdout) };
}

const ROWS = [
  ['SA-DEV-S', 'Secure Access, small device', '13.75', '2027-04-01'],
  ['00417', 'Gehäuse für Sensor', '1250.00', '2027-04-15'],
  ['NM-APP-900', 'Network appliance 900', '18400.50', '2027-04-15'],
].map(([sku, name, list_price, effective_from]) => ({ sku, name, currency_code: 'EUR', list_price, effective_from }));

test.each(['clean.csv', 'german-excel.csv', 'title-and-symbols.csv'])('%s gives the same rows', (name) => {
  expect(checkPrices(name)).toEqual({ status: 0, rows: ROWS, errors: [] });
});

test('an ambiguous date names its cell and the flag that settles it', () => {
  expect(checkPrices('ambiguous-date.csv')).toMatchObject({
    status: 1,
    errors: [{ row: 2, column: 'effective_from', message: expect.stringMatching(/E2.*--date-order=dmy/) }],
  });
  expect(checkPrices('ambiguous-date.csv', '--date-order=dmy').rows[0].effective_from).toBe('2027-04-03');
});

test('a file that is not there is an error like any other', () => {
  expect(checkPrices('none.csv')).toMatchObject({ status: 1, rows: [], errors: [{ row: null }] });
});

test('a list without a currency names the flag that gives it one', () => {
  const { errors } = checkPrices('hard/no-currency-column.csv');
  expect(errors).toMatchObject([{ message: expect.stringContaining('--currency=USD') }]);
  expect(checkPrices('hard/no-currency-column.csv', '--currency=USD')).toMatchObject({
    status: 0,
    rows: [{ currency_code: 'USD', list_price: '14.50' }, { list_price: '1200.00' }],
  });
});
