import { OPPORTUNITY_IDS } from '../../../mocks/demo/company/opportunities.ts';
import { approveFully, docxText, pdfText } from '../../support/documents.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { draftAtClauses, takeSteps } from '../support/documents.ts';
import { downloadedBy } from '../support/downloads.ts';
import { apiAs, expect, test } from '../support/journey.ts';

test('legal publishes a clause, deal desk changes the terms, and the documents print what was approved', async ({
  pageAs,
}) => {
  const quote = await draftAtClauses(await apiAs('rep'), OPPORTUNITY_IDS.twoTierJapan, [
    { sku: 'NM-CLOUD', quantity: 4 },
  ]);
  const [legal, desk] = [await pageAs('legal'), await pageAs('dealdesk')];
  const clause = (title: string) => desk.getByRole('article', { name: title, exact: true });

  await test.step('legal writes a clause for one country, with a preview', async () => {
    await legal.goto('/policy/terms-condition');
    await legal.getByRole('button', { name: 'New clause' }).click();
    await legal.getByLabel('Title').fill('Export control');
    await legal.getByLabel('Wording').fill('No **re-export** by {{buyer}}');
    await legal.getByRole('button', { name: 'Add condition' }).click();
    await legal.getByLabel('Field', { exact: true }).selectOption({ label: 'Shipping country' });
    await legal.getByLabel('Value of Shipping country').fill('Japan');
    await legal.getByRole('button', { name: 'Publish version 1' }).click();
    await expect(legal.getByText('There is no merge field {{buyer}}.')).toBeVisible();

    await legal.getByLabel('Wording').fill('No **re-export** by ');
    await legal.getByRole('button', { name: 'Insert merge field' }).click();
    await legal.getByRole('menuitem', { name: 'End customer' }).click();
    await expect(legal.getByRole('region', { name: 'Preview' })).toContainText('No re-export by Sample Customer plc');
    await legal.getByRole('button', { name: 'Publish version 1' }).click();
    await expect(legal.getByRole('region', { name: 'History' })).toContainText('Lee Lorem');
    await expectAccessible(legal);
  });

  await test.step('the terms step says why it applies, and shows each change as a redline', async () => {
    await desk.goto(`/cpq/terms-condition/${quote.id}/STANDARD`);
    await expect(clause('Export control')).toContainText('No re-export by 見本電機株式会社');
    await expect(clause('Export control')).toContainText('Why: Shipping country is Japan.');

    await desk.getByRole('button', { name: 'Change Limit of liability' }).click();
    await desk.getByRole('menuitem', { name: 'Edit wording' }).click();
    const wording = desk.getByLabel('Wording');
    await wording.fill((await wording.inputValue()).replace('twelve', 'eighteen'));
    await desk.getByRole('button', { name: 'Save' }).click();
    await expect(clause('Limit of liability').getByRole('deletion')).toHaveText('twelve');
    await expect(clause('Limit of liability').getByRole('insertion')).toHaveText('eighteen');

    await desk.getByRole('button', { name: 'Change Support' }).click();
    await desk.getByRole('menuitem', { name: 'Remove' }).click();
    await expect(clause('Support')).toContainText('Removed');
    await desk.getByRole('button', { name: 'Add clause' }).click();
    await desk.getByLabel('From the library').selectOption({ label: 'Termination for convenience' });
    await desk.getByRole('button', { name: 'Add', exact: true }).click();
    await expect(desk.getByRole('dialog')).toBeHidden();
    await expect(desk.getByText('3 clauses are not standard, so legal will review this quote.')).toBeVisible();
    await expectAccessible(desk);

    const draft = await downloadedBy(desk.getByRole('button', { name: 'Download customer PDF' }));
    expect(await pdfText(draft.bytes)).toContain('DRAFT');
    await desk.getByRole('button', { name: 'Submit' }).click();
    await desk.getByRole('button', { name: 'Submit for approval' }).click();
    await expect(desk).toHaveURL(/quote-summary/);
  });

  await test.step('legal retires its clause, which the submitted revision keeps', async () => {
    await legal.getByLabel('Used').selectOption('RETIRED');
    await legal.getByRole('button', { name: 'Publish version 2' }).click();
    await expect(legal.getByRole('button', { name: 'Show version 2' })).toBeVisible();
    expect((await approveFully(apiAs, quote.id)).status_id).toBe('APPROVED');

    await desk.reload();
    const pdf = await downloadedBy(desk.getByRole('button', { name: 'Download customer PDF' }));
    const docx = await downloadedBy(desk.getByRole('button', { name: 'Download customer DOCX' }));
    expect(pdf.name).toBe(`${quote.number}-r1-customer.pdf`);
    for (const text of [await pdfText(pdf.bytes), docxText(docx.bytes)]) {
      expect(text).toMatch(/見本電機株式会社.*eighteen months.*Termination for convenience.*Export control/);
      expect(text).not.toMatch(/Support is given|DRAFT|NOT APPROVED/);
    }
  });

  await test.step('the print view is an A4 page in a hidden frame, and the title is reset afterwards', async () => {
    await desk.getByRole('button', { name: 'Print reseller document' }).click();
    const frame = desk.locator('iframe[title="Print view"]');
    const paper = frame.contentFrame().locator('body');
    await expect(paper).toContainText(`Quotation ${quote.number}, revision 1`);
    await expect(paper.locator('table.ruled').first()).toContainText('Cloud Monitoring');
    await expect(frame).toBeHidden();
    expect(await paper.evaluate((body) => body.ownerDocument.adoptedStyleSheets[0]!.cssRules[0]!.cssText)).toMatch(
      /size: a4/i,
    );
    await expect(desk).toHaveTitle('Headroom');
  });

  await takeSteps(await apiAs('rep'), quote.id, 'archive');
});

test('legal previews a template and translates a clause, and the seller is told what is missing', async ({
  pageAs,
}) => {
  const quote = await draftAtClauses(await apiAs('rep'), OPPORTUNITY_IDS.directNorthAmerica, [
    { sku: 'NM-CLOUD', quantity: 4 },
  ]);
  const [legal, seller] = [await pageAs('legal'), await pageAs('rep')];

  await legal.goto('/policy/document-templates/new');
  await legal.getByLabel('Name').fill('American proposal');
  await legal.getByLabel('Contracting entity').selectOption('INC');
  await legal.getByLabel('Colour').fill('5c2d91');
  await expect(legal.getByRole('img', { name: 'The pages of the sample document' })).toHaveAttribute(
    'src',
    /%235c2d91/,
  );
  await legal.getByRole('checkbox', { name: 'Appendix with the arithmetic' }).check();
  await legal.getByRole('button', { name: 'Move Appendix with the arithmetic up' }).click();
  await legal.getByRole('button', { name: 'Save' }).click();
  await expect(legal.getByRole('link', { name: 'American proposal' })).toBeVisible();

  await seller.goto(`/cpq/terms-condition/${quote.id}/ref`);
  await seller.getByRole('button', { name: 'Edit the language and introduction' }).click();
  await seller.getByRole('combobox', { name: 'Language' }).selectOption('de');
  await seller.getByRole('textbox', { name: 'Introduction' }).fill('Guten Tag ሰ');
  await expect(seller.getByText('cannot draw ሰ (U+1230)')).toBeVisible();
  await seller.getByRole('textbox', { name: 'Introduction' }).fill('Guten Tag');
  await seller.getByRole('button', { name: 'Save' }).click();
  await expect(seller.getByText(/no German translation of the clause.*“Governing law: California”/)).toBeVisible();

  await legal.getByRole('link', { name: 'Terms and conditions' }).click();
  await legal.getByRole('link', { name: 'Governing law: California' }).click();
  await legal.getByRole('button', { name: 'Translate into German' }).click();
  await legal.getByLabel('Translated title').fill('Anwendbares Recht');
  await legal.getByLabel('Translated wording').fill('Es gilt kalifornisches Recht.');
  await legal.getByRole('button', { name: 'Save' }).click();
  await expect(legal.getByRole('button', { name: 'Change the German translation' })).toBeVisible();
  await expect(legal.getByRole('button', { name: /^Publish version/ })).toBeDisabled();
  await legal.getByRole('textbox', { name: 'Title' }).fill('Law');
  await expect(legal.getByText(/documents in German.* print the clause in English/)).toBeVisible();

  const pdf = await downloadedBy(seller.getByRole('button', { name: 'Download customer PDF' }));
  expect(await pdfText(pdf.bytes)).toMatch(/Guten Tag.*kalifornisches Recht.*Anhang.*Unterschrift/);
});

test("finance reads the tax rates on a phone, by their entities' names", async ({ pageAs }) => {
  const phone = await pageAs('finance', { viewport: { width: 390, height: 800 } });
  await phone.goto('/finance/tax-rates');
  const rates = phone.getByRole('group', { name: 'tax rates, scrollable' });
  await expect(rates.getByRole('row', { name: 'Germany' })).toContainText('Examplar Networks GmbH');
  expect(await rates.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  await expectAccessible(phone);
});
