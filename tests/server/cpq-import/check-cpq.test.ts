import { spawnSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { configurator } from '../../../src/core/reference/configurator/library.ts';
import { scratchFolder } from '../../support/processes/programs.ts';

const EXPORT = 'tests/fixtures/cpq-export';

const checkCpq = (...args: string[]) =>
  spawnSync(process.execPath, ['dist/server/cli.js', 'check-cpq', ...args], { encoding: 'utf8' });

test('it prints the products, the bundles, what it skips and the price check', () => {
  const { status, stdout } = checkCpq(EXPORT, '--currency=usd');
  const report = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(report).toMatchObject({
    products: [
      { sku: 'DOOR-1', calendar: 'ONE_TIME', prices: { USD: '1250.50' } },
      { sku: 'DOOR-READER', calendar: 'ONE_TIME', prices: { USD: '139.00' } },
      { sku: 'DOOR-AUDIT', name: 'Zutrittsprüfung, jährlich', calendar: 'ANNUAL', prices: { USD: '2400.00' } },
      { sku: 'DOOR-LOG', calendar: 'MONTHLY', prices: { USD: '33.45' } },
    ],
    skipped: [{ object: 'SBQQ__PriceRule__c', name: 'Loyalty price', reason: expect.stringContaining('promotions') }],
    reconciliation: { lines: 3, equal: 2, differences: [{ line: 'QL-3', salesforce: '1000.00', headroom: '1083.78' }] },
  });
  expect(configurator(report.bundles[0].model).choose()).toMatchObject({
    options: { 'DOOR-READER': { min: 2, max: 2 }, 'DOOR-LOG': { min: 0, max: 1 } },
  });
});

test('it fails, and names the cause, without a currency or without a file', () => {
  expect(checkCpq(EXPORT)).toMatchObject({ status: 1, stderr: expect.stringContaining('--currency=USD') });
  const { path: folder, remove } = scratchFolder();
  onTestFinished(remove);
  cpSync(EXPORT, folder, { recursive: true });
  rmSync(join(folder, 'SBQQ__Quote__c.csv'));
  expect(checkCpq(folder, '--currency=USD')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('SBQQ__Quote__c.csv is missing'),
  });
});
