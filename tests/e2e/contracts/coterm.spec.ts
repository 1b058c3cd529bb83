import { DEMO_ACCOUNTS } from '../../../mocks/demo/company/accounts.ts';
import { accountPath } from '../../../src/core/features/contracts/contract.ts';
import { addContract } from '../../support/contracts.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { inDays, submitAndBook } from '../support/contracts.ts';
import { apiAs, expect, test } from '../support/journey.ts';

test('three contracts are brought to one end, with no day missed or charged twice', async ({ pageAs }) => {
  const year = Number(inDays(0).slice(0, 4)) + 1;
  const [dealDesk, account] = [await apiAs('dealdesk'), DEMO_ACCOUNTS.standin.id];
  const numbers: string[] = [];
  for (const end of ['03-31', '06-30', '09-30']) {
    const dates = { start_date: `${year - 2}-01-01`, end_date: `${year}-${end}` };
    numbers.push((await addContract(dealDesk, account, { ...dates, sku: 'NM-ONPREM', unit_price: '1600' })).number);
  }

  const page = await pageAs('renewals');
  await page.goto(accountPath(account));
  for (const number of numbers) await page.getByLabel(`Choose ${number}`).check();
  await page.getByRole('button', { name: 'Co-term 3 contracts' }).click();

  const marker = page.getByRole('slider', { name: 'Common end' });
  const net = page.locator('[data-figure=Net]');
  const prorations = page.getByRole('table', { name: 'Proration of each line' }).getByRole('row');
  await expect(marker).toHaveAttribute('aria-valuetext', `31-Mar-${year + 1}`);
  await expect(page.getByRole('group', { name: 'Co-term timeline' })).toContainText('Today');
  await expect(prorations).toContainText([
    /Contract/,
    /01-Apr.*\$16,800\.00/,
    /01-Jul.*9\/12\$12,600\.00/,
    /01-Oct.*6\/12\$8,400\.00/,
  ]);
  await expect(net).toContainText('$37,800.00');
  await expectAccessible(page);

  const { x, y } = (await marker.boundingBox())!;
  await page.mouse.move(x + 12, y + 60);
  await page.mouse.down();
  await page.mouse.move(0, y + 60, { steps: 4 });
  await page.mouse.up();
  await expect(marker).toHaveAttribute('aria-valuetext', `01-Oct-${year}`);
  await expect(prorations.last()).toContainText('1/365$46.03');

  await page.getByLabel('End date', { exact: true }).fill(`${year}-12-30`);
  await expect(marker).toHaveAttribute('aria-disabled', 'false');
  await marker.press('ArrowRight');
  await expect(page.getByText('Not applied yet.')).toBeVisible();
  await marker.press('Enter');
  await expect(net).toContainText('$25,200.00');
  await submitAndBook(page);

  await page.goto(accountPath(account));
  const owned = page.getByRole('table', { name: 'What it owns' }).getByRole('row', { name: 'NM-ONPREM' });
  for (const [day, held] of [
    ['03-31', numbers[0]],
    ['04-01', 'C-'],
    ['12-31', 'C-'],
  ]) {
    await page.getByLabel('On', { exact: true }).fill(`${year}-${day}`);
    await expect(owned).toContainText(held!);
    await expect(owned.getByRole('cell', { name: '30', exact: true })).toBeVisible();
  }
  await page.getByLabel('On', { exact: true }).fill(`${year + 1}-01-01`);
  await expect(owned).toBeHidden();
});
