import {
  discardApprovalDraft,
  getApprovalPolicy,
  rollBackApprovalPolicy,
} from '../../../src/core/features/approvals/policy-operations.ts';
import { edit, move } from '../../support/approvals.ts';
import { submit } from '../../support/quotes.ts';
import { apiAs, expect, test } from '../support/journey.ts';
import { startDraft } from '../support/line-editor.ts';

let original: number;
test.beforeEach(async () => {
  original = (await (await apiAs('dealdesk')).call(getApprovalPolicy, {})).published_version;
});

// Other journeys rely on the demo's rules, wherever this one stops.
test.afterEach(async () => {
  const admin = await apiAs('dealdesk');
  const state = () => admin.call(getApprovalPolicy, {});
  await admin.call(discardApprovalDraft, await state());
  const { version, published_version } = await state();
  if (published_version === original + 1) await admin.call(rollBackApprovalPolicy, { version, to_version: original });
});

test("an admin lowers a threshold, sees last quarter's quotes rerouted, publishes it and rolls it back", async ({
  pageAs,
}) => {
  const page = await pageAs('dealdesk');
  await page.goto('/policy/manage-approval-admin/all/ref');
  await page.getByRole('link', { name: /^Sales director/ }).click();
  await page.getByRole('button', { name: "Edit Beyond a seller's discount" }).click();
  const threshold = page.getByLabel('Value of Discount on the whole quote');
  await threshold.fill('seven');
  await expect(page.getByText('needs a number such as 12.5')).toBeVisible();
  await threshold.fill('7,5');
  await page.getByRole('button', { name: 'Save to draft' }).click();
  await expect(page.getByRole('region', { name: 'Rules' })).toContainText(
    'When discount on the whole quote is above 7.50% or',
  );

  await page.getByRole('button', { name: 'Backtest' }).click();
  await page.getByRole('button', { name: 'Run backtest' }).click();
  await expect(page.getByRole('table', { name: 'Routed differently' })).toContainText('NobodySales director');
  await expect(page.getByRole('region', { name: 'Under the draft' })).toContainText(
    /Approved automatically\d+−\d+, from \d+/,
  );
  await expect(page.getByRole('row', { name: /^Dana Example/ })).toContainText(/\+\d+/);

  await page.getByRole('tab', { name: 'Simulator' }).click();
  await page.getByRole('textbox', { name: 'Discount on the whole quote' }).fill('8');
  const outcome = page.getByRole('region', { name: 'Who would approve' });
  await expect(outcome).toContainText('Discount on the whole quote is 8.00%, above 7.50%');
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('published');
  await expect(outcome).toContainText('Nobody.');

  await page.getByRole('button', { name: 'Review and publish' }).click();
  await page.getByLabel('Why the rules change').fill('Too much is given just under the limit.');
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  await expect(outcome).toContainText('Sales director');

  const rep = await apiAs('rep');
  const quote = await startDraft([{ sku: 'NM-CLOUD', quantity: 10 }]);
  await edit(rep, quote, { type: 'set_fields', fields: { discount_pct: '8' } });
  expect((await submit(rep, quote)).status_id).toBe('PENDING_APPROVAL');

  await page.getByRole('link', { name: 'Approval rules' }).click();
  await page.getByRole('button', { name: 'Versions' }).click();
  await page.getByRole('button', { name: `Roll back to version ${original}` }).click();
  await page.getByRole('button', { name: 'Roll back', exact: true }).click();
  await expect(page.getByText(`Rolled back to version ${original}`)).toBeVisible();
  await move(rep, quote, 'recall');
  expect((await submit(rep, quote)).status_id).toBe('APPROVED');
});

test('an admin adds a group, gives it a SKU and a template, and simulates them', async ({ pageAs }) => {
  const page = await pageAs('admin');
  const save = async () => {
    await page.getByRole('button', { name: 'Save to draft' }).click();
    await expect(page.getByRole('dialog')).toBeHidden();
  };
  await page.goto('/policy/manage-approval-admin/all/ref');
  await expect(page.getByRole('region', { name: 'Rules' })).toContainText('When margin is below a hidden figure');
  await page.getByRole('button', { name: 'New group' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Training');
  await page.getByRole('combobox', { name: 'Add a person by name' }).pressSequentially('Ola');
  await page.getByRole('listbox').getByRole('option', { name: 'Ola Ipsum' }).click();
  await save();

  await page.getByRole('link', { name: 'Approval by SKU' }).click();
  await page.getByRole('button', { name: 'Add SKU' }).click();
  await page.getByRole('combobox', { name: 'Product' }).pressSequentially('TR-ADMIN');
  await page
    .getByRole('listbox')
    .getByRole('option', { name: /^TR-ADMIN/ })
    .click();
  await page.getByLabel('Group to ask').selectOption({ label: 'Training' });
  await save();

  await page.getByRole('link', { name: 'Workflow templates' }).click();
  await page.getByRole('button', { name: 'New template' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('RVP first in APJ');
  await page.getByLabel('Value of Region').selectOption('APJ');
  await page.getByRole('button', { name: 'Change step 2' }).click();
  await page.getByRole('menuitem', { name: 'Move earlier' }).click();
  await save();

  await page.getByRole('link', { name: 'Simulator and backtest' }).click();
  await page.getByRole('textbox', { name: 'Discount on the whole quote' }).fill('22');
  await page.getByRole('combobox', { name: 'Region' }).selectOption('APJ');
  await page.getByRole('combobox', { name: 'SKU list' }).pressSequentially('TR-AD');
  await page.getByRole('menuitemcheckbox', { name: 'TR-ADMIN' }).click();
  await expect(page.getByRole('list', { name: 'Approval flow' }).getByRole('listitem')).toHaveText([
    /RVP.*Deal desk.*Training.*Ola Ipsum/,
    /Sales director/,
  ]);
});
