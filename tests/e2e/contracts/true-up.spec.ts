import { DEMO_ACCOUNTS } from '../../../mocks/demo/company/accounts.ts';
import { accountPath, trueUpPath } from '../../../src/core/features/contracts/contract.ts';
import { addContract } from '../../support/contracts.ts';
import { csvFile, inDays, submitAndBook } from '../support/contracts.ts';
import { apiAs, expect, test } from '../support/journey.ts';

const year = Number(inDays(0).slice(0, 4));
const account = DEMO_ACCOUNTS.fictive.id;
const term = { start_date: `${year}-01-01`, end_date: `${year + 2}-12-31` };

test('a usage file raises a true-up once', async ({ pageAs }) => {
  const ramp = { sku: 'SA-DEV-S', unit_price: '14', quantity: 1000, quantity_2: 1500, quantity_3: 2000 };
  const contract = await addContract(await apiAs('dealdesk'), account, { ...term, ...ramp });
  const page = await pageAs('renewals');
  async function importUsage() {
    await page.getByLabel('Measured on').fill(`${year}-07-01`);
    await page
      .locator('input[type=file]')
      .setInputFiles(
        csvFile('usage.csv', 'Site,SKU,Usage', 'North,sa-dev-s,900', 'South,SA-DEV-S,700', 'South,TD-OT,3'),
      );
    await expect(page.getByLabel('Measured SA-DEV-S')).toHaveValue('1600');
  }

  await page.goto(`/cpq/renewals/ref?view=all&q=${contract.number}`);
  await page.getByRole('button', { name: `More for ${contract.number}` }).click();
  await page.getByRole('menuitem', { name: 'True up' }).click();
  await importUsage();
  await expect(page.getByText('no such subscription: "TD-OT"')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Usage against entitlements' }).getByRole('row')).toContainText([
    /Entitled/,
    /1,000600.*\$4,200\.00/,
    /1,500100.*\$1,400\.00/,
    /2,000—.*\$0\.00/,
    /\$5,600\.00/,
  ]);
  await page.getByRole('button', { name: 'Raise quote' }).click();
  await expect(page.locator('[data-figure=Net]')).toContainText('$5,600.00');
  await submitAndBook(page);

  await page.goto(trueUpPath(contract.id));
  await importUsage();
  await expect(page.getByText('There is nothing to true up.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Raise quote' })).toBeDisabled();
});

test('a cross-sell ends with its contract, and joins it', async ({ pageAs }) => {
  const { number } = await addContract(await apiAs('dealdesk'), account, term);
  const page = await pageAs('renewals');
  await page.goto(accountPath(account));
  await page.getByRole('button', { name: `More for ${number}` }).click();
  await page.getByRole('menuitem', { name: 'Change contract' }).click();
  await page.getByLabel('Takes effect on').fill(`${year + 2}-07-01`);
  await page.getByRole('button', { name: 'Create quote' }).click();
  await page.getByRole('button', { name: 'Add products' }).first().click();
  await page.getByLabel('Search products').fill('NM-API');
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-figure=Net]')).toContainText('$2,400.00');
  await submitAndBook(page);

  await page.goto(`${accountPath(account)}?on=${term.end_date}`);
  await expect(page.getByRole('table', { name: 'What it owns' }).getByRole('row', { name: 'NM-API' })).toContainText(
    number,
  );
});
