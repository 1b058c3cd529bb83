import type { Browser } from '@playwright/test';
import { startIdentityProvider } from '../../../mocks/identity-provider/start-identity-provider.ts';
import { getUser } from '../../../src/core/reference/identity/user-operations.ts';
import { scimClient } from '../../support/scim.ts';
import { APP_URL } from '../support/addresses.ts';
import { apiAs, expect, test } from '../support/journey.ts';
import { enterPassword } from '../support/people.ts';

const JO = { name: 'Jo Hypothetical', email: 'jo@europe.example.com', groups: ['Europe sellers'] };

async function pageOf(browser: Browser, path: string, email?: string) {
  const page = await browser.newPage({ baseURL: APP_URL });
  await page.goto(path);
  if (email) await enterPassword(page, email);
  return page;
}

test("the demo's subsidiary signs in through its provider, with the roles of its groups", async ({ page }) => {
  await page.goto('/cpq/user-profile/ref');
  await page.getByRole('link', { name: 'Continue with Examplar Labs' }).click();
  await page.getByRole('link', { name: /Nova Notional/ }).click();
  await expect(page.getByRole('row', { name: /Sales user EMEA/ })).toBeVisible();
});

test('a company connects its provider, maps a group, requires the provider, and deactivates a leaver', async ({
  page,
  browser,
}) => {
  const provider = await startIdentityProvider([JO]);
  const dialog = page.getByRole('dialog');
  async function choose(action: string) {
    await page.getByRole('button', { name: 'Actions for Examplar Europe' }).click();
    await page.getByRole('menuitem', { name: action }).click();
  }
  await page.goto('/admin/company-sign-in');
  await enterPassword(page, 'it@example.com');
  await page.getByRole('button', { name: 'Add a provider' }).click();
  const fields = {
    Name: 'Examplar Europe',
    'Client ID': 'europe',
    'Client secret': 'secret',
    Issuer: provider.url,
    'Email domains': 'europe example',
  };
  for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label).fill(value);
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog.getByText('Enter domains such as example.com.')).toBeVisible();
  await dialog.getByLabel('Email domains').fill('europe.example.com');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await choose('Set up provisioning');
  await dialog.getByRole('button', { name: 'Make a token' }).click();
  const scim = scimClient(APP_URL, (await dialog.getByRole('group', { name: 'SCIM token' }).innerText()).trim());
  await dialog.getByRole('button', { name: 'Close' }).click();
  const { id } = (await scim.send('POST', '/Users', { userName: JO.email, displayName: JO.name })).body;
  await scim.send('POST', '/Groups', { displayName: 'Europe sellers', members: [{ value: id }] });

  const groups = await pageOf(browser, '/admin/group-roles', 'useradmin@example.com');
  await groups.getByRole('button', { name: 'Give roles to Europe sellers' }).click();
  await groups.getByLabel('Add a role').pressSequentially('Sales user');
  await groups.getByRole('listbox').getByRole('option', { name: 'Sales user' }).click();
  await groups.getByLabel('Assignment').selectOption('REGION');
  await groups.getByRole('checkbox', { name: 'EMEA' }).check();
  await groups.getByRole('button', { name: 'Save' }).click();
  await expect(groups.getByRole('row', { name: /Europe sellers.*Sales user \(EMEA\)/ })).toBeVisible();
  await groups.close();

  const jo = await pageOf(browser, '/login');
  await jo.getByRole('link', { name: 'Continue with Examplar Europe' }).click();
  await jo.getByRole('link', { name: JO.name }).click();
  await expect(jo.getByRole('heading', { name: 'Quotes' })).toBeVisible();

  await page.reload();
  await choose('Edit');
  await dialog.getByLabel('Require it for these domains').check();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('row', { name: /Examplar Europe.*Required/ })).toBeVisible();

  await scim.patch(`/Users/${id}`, { op: 'Replace', path: 'active', value: 'False' });
  expect((await (await apiAs('useradmin')).call(getUser, JO)).user.status).toBe('Disabled');
  await jo.goto('/login');
  await enterPassword(jo, JO.email);
  await expect(jo.getByRole('alert')).toContainText('People at europe.example.com sign in with Examplar Europe.');
  await jo.getByRole('link', { name: 'Continue with Examplar Europe' }).click();
  await jo.getByRole('link', { name: JO.name }).click();
  await expect(jo.getByRole('alert')).toContainText('This account has no access');
  await Promise.all([jo.close(), provider.close()]);
});
