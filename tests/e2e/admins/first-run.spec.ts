import type { Page } from '@playwright/test';
import { otherOrigin } from '../../../mocks/crm/pages/canvas/frames.ts';
import { startCrm } from '../../../mocks/crm/start-crm.ts';
import { demoOrg } from '../../../mocks/demo/company/crm-records.ts';
import { OPPORTUNITY_IDS } from '../../../mocks/demo/company/opportunities.ts';
import { startMailbox } from '../../../mocks/mailbox/start-mailbox.ts';
import { headroom, PRODUCTION_VARIABLES, startInstance } from '../../support/processes/instances.ts';
import { reservePort } from '../../support/processes/ports.ts';
import { frameOf } from '../support/crm.ts';
import { expect, test } from '../support/journey.ts';
import { lineEditorOn } from '../support/line-editor.ts';
import { enterPassword } from '../support/people.ts';

const PRICE_LIST = `SKU,Name,Product family,Delivery type,Calendar,Currency,List price
WATCH-1,Network watch,Monitoring,Subscription,Annual,USD,1000.00`;
const STEPS_TAKEN = ['Contracting entities', 'Catalog prices', 'Colleagues', 'Quotes'];
const OWN_PASSWORD = 'a password of their own';

async function fillIn(page: Page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) await page.getByRole('dialog').getByLabel(label).fill(value);
}

test('an empty production database leads to an approved quote', async ({ page, pageAs }, testInfo) => {
  const PORT = String(await reservePort());
  const appUrl = `http://localhost:${PORT}`;
  const settings = {
    appUrl,
    orgId: '00D000000000009EAA',
    consumerSecret: 'consumer',
    clientId: 'id',
    clientSecret: 'secret',
  };
  const crm = await startCrm({ settings, org: demoOrg(new Date().toISOString()) });
  const mailbox = await startMailbox();
  const variables = {
    ...PRODUCTION_VARIABLES,
    PORT,
    DATA_DIR: testInfo.outputPath('data'),
    SMTP_URL: mailbox.smtpUrl,
    MAIL_FROM: 'quotes@corp.example',
    SALESFORCE_URL: crm.url,
    SALESFORCE_ORG_ID: settings.orgId,
    SALESFORCE_CLIENT_ID: settings.clientId,
    SALESFORCE_CLIENT_SECRET: settings.clientSecret,
    CANVAS_CONSUMER_SECRET: settings.consumerSecret,
    CANVAS_ORIGINS: otherOrigin(crm.url),
  };
  const password = (await headroom(['create-admin', 'first@corp.example'], variables)).output.trim().split('\n').at(-1);
  const instance = await startInstance(variables);
  const dialog = page.getByRole('dialog');

  const stateOf = (title: string) =>
    page
      .getByRole('row', { name: new RegExp(`^${title}`) })
      .getByRole('cell')
      .nth(1);
  async function openStep(title: string) {
    await page.goto(`${appUrl}/admin/setup`);
    await page.getByRole('table', { name: 'Steps' }).getByRole('link', { name: title }).click();
  }
  async function invite(Email: string, role: string, region?: string) {
    await page.getByRole('button', { name: 'Invite a user' }).click();
    await fillIn(page, { Name: role, Email });
    await dialog.getByLabel('Add a role').pressSequentially(role);
    await page.getByRole('listbox').getByRole('option', { name: role, exact: true }).click();
    if (region) {
      await dialog.getByLabel('Assignment').selectOption('REGION');
      await dialog.getByRole('checkbox', { name: region }).check();
    }
    await dialog.getByRole('button', { name: 'Send the invitation' }).click();
    await expect(dialog).toBeHidden();
  }
  async function linkMailedTo(address: string, subject: RegExp) {
    const find = () => mailbox.messages.find((mail) => mail.to.includes(address) && subject.test(mail.subject));
    await expect.poll(find).toBeDefined();
    return find()!.links[0]!;
  }

  try {
    await page.goto(appUrl);
    await enterPassword(page, 'first@corp.example', password);
    await page.getByRole('link', { name: 'Open the set-up checklist' }).click();
    for (const title of STEPS_TAKEN) await expect(stateOf(title)).toHaveText('To do');

    await openStep('Contracting entities');
    await page.getByRole('button', { name: 'Add contracting entity' }).click();
    await dialog.getByLabel(/^Code/).fill('INC');
    await fillIn(page, {
      'Legal name': 'Corp Example, Inc.',
      Street: '1 First Street',
      City: 'Sampleville',
      Country: 'United States',
    });
    await dialog.getByLabel('Time zone').selectOption('America/New_York');
    await dialog.getByRole('button', { name: /^(Save|Add)$/ }).click();
    await expect(page.getByRole('cell', { name: 'Corp Example, Inc.', exact: true })).toBeVisible();

    await openStep('Catalog prices');
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'prices.csv', mimeType: 'text/csv', buffer: Buffer.from(PRICE_LIST) });
    await page.getByRole('button', { name: 'Apply' }).click();
    await dialog.getByRole('button', { name: 'Apply' }).click();
    await expect(page.getByText('These prices have started.')).toBeVisible();

    await openStep('Colleagues');
    await invite('rep@example.com', 'Sales user');
    await invite('finance@corp.example', 'Finance approver', 'North America');

    await openStep('Salesforce');
    await page.getByRole('button', { name: 'Test connection' }).click();
    await expect(page.getByRole('row', { name: /Fields written/ })).toContainText('Passed');

    const seller = await pageAs(null);
    await seller.goto(
      `${crm.url}/lightning/r/Opportunity/${OPPORTUNITY_IDS.directNorthAmerica}/view?user=rep&action=create`,
    );
    const frame = frameOf(seller);
    await frame.getByRole('button', { name: 'Create quote' }).click();
    await lineEditorOn(seller, frame).addProduct('WATCH-1');
    await frame.getByRole('button', { name: 'Continue' }).click();
    await frame.getByRole('button', { name: 'Submit' }).click();
    // No costs have been entered, so the margin is unknown and the shipped rules ask finance.
    await expect(frame.getByText('Finance review').first()).toBeVisible();

    const finance = await pageAs(null);
    await finance.goto(await linkMailedTo('finance@corp.example', /invited/));
    await finance.getByLabel('New password').fill(OWN_PASSWORD);
    await finance.getByLabel('Repeat it').fill(OWN_PASSWORD);
    await finance.getByRole('button', { name: 'Set the password' }).click();
    await expect(finance.getByRole('link', { name: 'Sign in' })).toBeVisible();
    await finance.goto(await linkMailedTo('finance@corp.example', /Q-10001/));
    await enterPassword(finance, 'finance@corp.example', OWN_PASSWORD);
    await finance.getByRole('button', { name: 'Approve', exact: true }).click();
    await expect(finance.getByText(/You approved/)).toBeVisible();

    await page.goto(`${appUrl}/cpq/grid/quotes/ref`);
    await expect(page.getByRole('row', { name: /Q-10001/ })).toContainText(/Approved.*1,000\.00/);
    await page.goto(`${appUrl}/admin/setup`);
    for (const title of [...STEPS_TAKEN, 'Salesforce']) await expect(stateOf(title)).toHaveText('Done');
    await Promise.all([seller.close(), finance.close(), page.close()]);
  } finally {
    await instance.stop('SIGKILL');
    await Promise.all([crm.close(), mailbox.close()]);
  }
});
