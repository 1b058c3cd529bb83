import type { Page } from '@playwright/test';
import { DEMO_OPPORTUNITIES } from '../../../mocks/demo/company/opportunities.ts';
import { DEMO_PASSWORD } from '../../../mocks/demo/company/people.ts';
import { pdfText } from '../../support/documents.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { downloadedBy } from '../support/downloads.ts';
import { expect, test } from '../support/journey.ts';
import { activate, typeInto } from '../support/keyboard.ts';
import { lineEditorOn } from '../support/line-editor.ts';
import { addUser, enterPassword } from '../support/people.ts';

test('a quote is created, discounted, submitted, approved and downloaded by keyboard alone', async ({ pageAs }) => {
  const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
  async function signIn(login: string) {
    const page = await pageAs(null);
    await page.goto('/');
    await typeInto(page.getByLabel('Email'), `${login}@example.com`);
    await typeInto(page.getByLabel('Password'), `${DEMO_PASSWORD}\n`);
    return page;
  }

  const seller = await signIn('rep');
  const { cell, figure, grid, headroom, saved } = lineEditorOn(seller);
  const { name } = DEMO_OPPORTUNITIES.directNorthAmerica;
  await activate(button(seller, 'New quote'));
  await typeInto(seller.getByLabel('Search opportunities and accounts'), name);
  await activate(seller.getByRole('table', { name: 'Opportunities' }).getByRole('link', { name }).first());
  await activate(button(seller, 'Create quote'));

  await activate(button(seller, 'Add products').first());
  await typeInto(seller.getByLabel('Search products'), 'NM-CLOUD\n');
  await expect(cell('NM-CLOUD', 'net')).toBeVisible();
  await expect(grid).toBeFocused();
  await seller.keyboard.type('100\n');
  await expect(figure('Net')).toHaveText('$120,000.00');
  await typeInto(seller.getByRole('textbox', { name: 'Quote discount' }), '15\n');
  await expect(headroom).toContainText('Needs 1 approval');
  await saved();
  await activate(button(seller, 'Continue'), 'Shift+Tab');
  await activate(button(seller, 'Submit'));
  await activate(button(seller, 'Submit for approval'));
  await expect(seller.getByText('Pending Approval').first()).toBeVisible();
  const number = /Q-\d+/.exec(await seller.getByText(/Q-\d+, revision 1/).innerText())![0];

  const director = await signIn('director');
  await activate(director.getByRole('link', { name: number }));
  await typeInto(director.getByRole('textbox', { name: 'Comment' }), 'Fine at 15%.');
  await activate(button(director, 'Approve'));
  await expect(director.getByText('Revision 1 is approved.')).toBeVisible();

  await seller.reload();
  const download = button(seller, 'Download customer PDF');
  const text = await pdfText((await downloadedBy(download, () => activate(download))).bytes);
  for (const printed of [number, '102,000.00']) expect(text).toContain(printed);
});

test('a passcode is typed and corrected across its six boxes', async ({ page }) => {
  await page.goto('/login');
  await enterPassword(page, (await addUser({ mfa_required: true })).email);
  const boxes = page.getByRole('textbox');
  const digits = () => boxes.evaluateAll((inputs) => inputs.map((input) => (input as HTMLInputElement).value));
  await typeInto(page.getByLabel('Passcode', { exact: true }), '12x39');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('4567');
  expect(await digits()).toEqual(['1', '2', '3', '4', '5', '6']);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('50');
  expect(await digits()).toEqual(['1', '2', '3', '4', '5', '0']);
  await boxes.nth(2).fill('987 654');
  expect(await digits()).toEqual(['9', '8', '7', '6', '5', '4']);
  await expectAccessible(page);
});
