import { OPPORTUNITY_IDS } from '../../../mocks/demo/company/opportunities.ts';
import { approve } from '../../support/approvals.ts';
import { pdfText } from '../../support/documents.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { openOpportunity } from '../support/crm.ts';
import { sendLink } from '../support/documents.ts';
import { downloadedBy } from '../support/downloads.ts';
import { apiAs, expect, mailTo, test } from '../support/journey.ts';
import { startDraft, lineEditorOn } from '../support/line-editor.ts';

test('a seller builds a ramped three-year ELA inside the CRM, submits it at 22% and sends the PDF', async ({
  page,
  pageAs,
}) => {
  const frame = await openOpportunity(page, 'rep', OPPORTUNITY_IDS.twoTierEmea, { action: 'create' });
  await frame.getByLabel('Quote type').selectOption('ELA');
  await frame.getByRole('button', { name: /^Create/ }).click();
  const { cell, enter, addProduct, figure, headroom, saved } = lineEditorOn(page, frame);

  await frame.getByRole('button', { name: 'Secure access' }).click();
  const dialog = frame.getByRole('dialog');
  const apply = () => dialog.getByRole('button', { name: 'Apply' }).click();
  await apply();
  await expect(dialog).toContainText('Please select Pricing Model');
  await dialog.getByLabel('Device Based').check();
  await expect(dialog).toContainText('Please configure for any one year.');
  await dialog.getByLabel('Medium, year 1').fill('49');
  await expect(dialog).toContainText('Minimum 50 allowed per configuration.');
  for (const [year, count] of ['1000', '1500', '2000'].entries())
    await dialog.getByLabel(`Medium, year ${year + 1}`).fill(count);
  await apply();
  await expect(cell('SA-DEV-M', 'year_3')).toHaveText('2,000');

  await addProduct('NM-APP-300', { isBundle: true });
  for (const key of ['2', 'Tab', '1', 'Enter']) await page.keyboard.press(key);
  await expect(cell('SUP-STD', 'year_3')).toHaveText('3');
  await addProduct('NM-CLOUD');
  await enter('NM-CLOUD', 'year_1', '4');
  await expect(cell('NM-CLOUD', 'year_3')).toHaveText('4');

  await enter('SA-DEV-M', 'year_3', '20001');
  await expect(frame.getByRole('alert')).toHaveText('Maximum 20000 allowed per configuration.');
  await page.keyboard.press('Escape');
  await expect(cell('SA-DEV-M', 'year_3')).toHaveText('2,000');

  await frame.getByLabel('Quote discount').fill('10');
  await expect(headroom).toContainText('No approval needed');
  await frame.getByLabel('Quote discount').fill('22');
  await expect(headroom).toContainText('Needs 3 approvals');
  await cell('NM-APP-300', 'net').click();
  await expect(frame.getByLabel('Waterfall', { exact: true })).toContainText(
    /Discount 22\.00%.*Reseller discount.*Distributor discount/,
  );
  await page.keyboard.press('Escape');

  await frame.getByRole('button', { name: 'Edit details' }).click();
  await frame.getByLabel('Length in months').fill('24');
  await frame.getByRole('button', { name: 'Apply', exact: true }).click();
  await expect(frame.getByText('The quantities of year 3 are dropped from 1 line.')).toBeVisible();
  await frame.getByRole('button', { name: 'Change', exact: true }).click();
  await expect(figure('Year 3')).toBeHidden();
  await frame.getByRole('button', { name: 'Undo' }).click();
  await expect(cell('SA-DEV-M', 'year_3')).toHaveText('2,000');
  await saved();

  // Continue is pressed before this edit has been saved.
  await enter('NM-CLOUD', 'year_2', '6');
  const net = await figure('Net').innerText();
  await frame.getByRole('button', { name: 'Continue' }).click();
  await expect(frame.getByRole('table', { name: 'Hardware to ship' })).toBeVisible();
  await frame.getByRole('button', { name: 'Continue' }).click();
  await frame.getByRole('button', { name: /^Submit/ }).click();
  await frame.getByRole('button', { name: 'Submit for approval' }).click();
  await expect(frame.getByText('Pending Approval').first()).toBeVisible();
  await expect(frame.getByText(net).first()).toBeVisible();

  const number = /Q-\d+/.exec(await frame.getByText(/Q-\d+, revision 1/).innerText())![0];
  const request = await mailTo('director@example.com', new RegExp(`^Approval needed: ${number} `));
  const quote = { id: /[\da-f-]{36}/.exec(request.links[0]!)![0] };
  for (const login of ['director', 'rvp', 'dealdesk']) await approve(await apiAs(login), quote);
  await openOpportunity(page, 'rep', OPPORTUNITY_IDS.twoTierEmea, { quoteId: quote.id });
  const phone = await pageAs('director', { viewport: { width: 375, height: 740 } });
  await phone.goto(`/cpq/quote-summary/${quote.id}/ELA`);
  const lines = phone.getByRole('group', { name: 'Lines, scrollable' });
  await expect(lines.getByRole('columnheader')).toHaveText(['Product', 'Quantity', 'Net']);
  expect(await lines.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);

  const distributor = await pageAs(null);
  await distributor.goto((await sendLink(frame, 'DISTRIBUTOR')).url);
  const pdf = await downloadedBy(distributor.getByRole('button', { name: 'Download PDF' }));
  const text = await pdfText(pdf.bytes);
  for (const printed of [number, 'Year 3', net.replace('€', '')]) expect(text).toContain(printed);
});

test('the keyboard alone selects, fills, moves, groups and undoes', async ({ pageAs }) => {
  const { path } = await startDraft([{ sku: 'NM-CLOUD' }, { sku: 'NM-WIFI' }, { sku: 'NM-API' }]);
  const page = await pageAs('rep');
  await page.goto(path);
  const { grid, cell, figure, saved } = lineEditorOn(page);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await grid.focus();
  await press('Tab', '5', 'Tab', 'Tab', '8', 'Enter', 'ArrowUp', 'Shift+ArrowDown', 'Shift+ArrowDown', 'Control+d');
  await expect(cell('NM-API', 'discount_pct')).toHaveText('8%');
  await expect(figure('Net')).toHaveText('$10,377.60');
  await press('Control+z');
  await expect(cell('NM-API', 'discount_pct')).toHaveText('0%');
  await press('Control+y', 'Escape', 'Alt+ArrowUp', 'Alt+ArrowUp');
  await expect(grid.getByRole('rowheader')).toContainText(['NM-API', 'NM-CLOUD', 'NM-WIFI']);

  await press('ArrowDown', 'Shift+ArrowDown');
  await page.getByRole('button', { name: 'Selected lines' }).press('Enter');
  await page.getByRole('menuitem', { name: 'Put in a section' }).press('Enter');
  await page.getByLabel('Section name').fill('Head office');
  await press('Enter');
  await expect(cell('Head office', 'net')).toHaveText('5,961.60');
  await page.getByRole('button', { name: 'Selected lines' }).press('Enter');
  await page.getByRole('menuitem', { name: 'Change a value' }).press('Enter');
  await page.getByLabel('New value').fill('13,75');
  await press('Enter');
  await expect(cell('Head office', 'net')).toHaveText('5,589.00');
  await cell('NM-WIFI', 'handle').dragTo(cell('NM-API', 'product'), { targetPosition: { x: 20, y: 4 } });
  await saved();
  await page.reload();
  await expect(grid.getByRole('rowheader')).toContainText(['NM-CLOUD', 'NM-WIFI', 'NM-API']);
  await expect(figure('Net')).toHaveText('$10,005.00');
  await expectAccessible(page);
});
