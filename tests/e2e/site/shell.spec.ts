import { DEMO_PASSWORD } from '../../../mocks/demo/company/people.ts';
import { deleteBroadcast, listBroadcasts } from '../../../src/core/features/broadcasts/operations.ts';
import { getMe } from '../../../src/core/reference/session/operations.ts';
import { clientOf } from '../../support/client.ts';
import { acceptInvitation, grant } from '../../support/users.ts';
import { APP_URL } from '../support/addresses.ts';
import { apiAs, expect, mailTo, test } from '../support/journey.ts';
import { addUser, enterPassword } from '../support/people.ts';

test('a session that ends during an edit loses nothing, and the broadcast reaches its role', async ({ pageAs }) => {
  const [page, reader] = await Promise.all([pageAs('ops'), addUser({ roles: [grant('SES')] })]);
  await page.goto('/admin/manage-broadcast/new/ref');
  await page.getByLabel('Title').fill('Lab closed');
  await page.getByLabel('Message').fill('Use the <b>other</b> lab.');
  await page.getByLabel('Audience').selectOption('Chosen roles');
  await page.getByLabel('Sales engineer').check();
  await page.getByLabel('Urgent').check();
  await page.request.get('/api/security/logout');
  await page.getByRole('button', { name: 'Publish' }).click();
  const signInAgain = page.getByRole('alertdialog', { name: 'Your session has ended' });
  await signInAgain.getByLabel('Password').fill(DEMO_PASSWORD);
  await signInAgain.getByRole('button', { name: 'Sign in' }).click();
  await expect(page.getByRole('row', { name: 'Lab closed' })).toContainText('Active');

  const readerPage = await pageAs(reader.login);
  await readerPage.goto('/');
  await expect(readerPage.getByText('Use the <b>other</b> lab.')).toBeVisible();
  await readerPage.getByRole('button', { name: 'Mark as read' }).click();
  await expect(readerPage.getByText('Lab closed')).toBeHidden();
  await readerPage.getByRole('button', { name: 'Broadcasts, 1 unread' }).click();
  await readerPage.getByRole('dialog').getByRole('button', { name: 'Mark as read' }).click();
  await readerPage.getByRole('button', { name: 'Close' }).click();
  await expect(readerPage.getByRole('button', { name: 'Broadcasts', exact: true })).toBeVisible();

  const ops = await apiAs('ops');
  await ops.call(
    deleteBroadcast,
    (await ops.call(listBroadcasts, {})).find(({ title }) => title === 'Lab closed')!,
  );
});

test('search works by keyboard, and the theme and the sidebar are remembered', async ({ pageAs }) => {
  const page = await pageAs('viewer');
  await page.goto('/no/such/page/at/all');
  await expect(page.getByRole('main')).toContainText('Page not found');
  await page.keyboard.press('Control+k');
  await page.keyboard.type('nm-app-');
  await expect(page.getByRole('listbox').getByRole('option', { selected: true })).toContainText('NM-APP-100');
  await expect(page.getByRole('listbox')).toHaveAttribute('aria-busy', 'false');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/commcat/grid/catalog/ref?q=NM-APP-300');

  await page.getByRole('button', { name: 'Switch to the dark theme' }).click();
  await page.getByRole('button', { name: 'Collapse the sidebar' }).click();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expect(page.getByRole('complementary', { name: 'Sidebar' })).toHaveCSS('width', '62px');

  await page.setViewportSize({ width: 1100, height: 800 });
  await page.getByRole('button', { name: 'Expand the sidebar' }).click();
  await expect(page.getByRole('dialog', { name: 'Menu' })).toHaveCSS('width', '450px');
});

test('a new build waits for the next screen', async ({ pageAs }) => {
  const page = await pageAs('useradmin');
  await page.route('/admin/users/ref', async (route) => {
    const response = await route.fetch();
    const body = (await response.text())
      .replace('local&#34;', 'uat&#34;')
      .replace(/(built-at" content=")\d+/, (_tag, start) => `${start}0`);
    await route.fulfill({ response, body });
  });
  await page.goto('/admin/users/ref');
  await expect(page.getByText('A new version is ready.')).toBeVisible();
  await page.getByLabel('Search users').fill('Lorem');
  await expect(page).toHaveURL(/q=Lorem/);
  await expect(page.getByRole('banner')).toContainText('UAT');

  await Promise.all([page.waitForEvent('load'), page.getByRole('link', { name: 'Lee Lorem' }).click()]);
  await expect(page.getByRole('heading', { name: 'Lee Lorem' })).toBeVisible();
  await expect(page.getByText('A new version is ready.')).toBeHidden();
});

test('a user is invited with an assigned role, makes a token, and is shut out when disabled', async ({
  page,
  pageAs,
}) => {
  const [admin, email] = [await pageAs('useradmin'), 'nova.newcomer@example.com'];
  await admin.goto('/admin/users/ref');
  await admin.getByRole('button', { name: 'Invite a user' }).click();
  await admin.getByRole('textbox', { name: 'Name' }).fill('Nova Newcomer');
  await admin.getByRole('textbox', { name: 'Email' }).fill(email);
  await admin.getByRole('combobox', { name: 'Add a role' }).pressSequentially('engin');
  await admin.getByRole('listbox').getByRole('option', { name: 'Sales engineer' }).click();
  await admin.getByRole('combobox', { name: 'Assignment' }).selectOption('Assigned to accounts');
  await admin.getByRole('combobox', { name: 'Add an account' }).pressSequentially('Muster Dist');
  await admin.getByRole('listbox').getByRole('option', { name: 'Muster Distribution' }).click();
  await admin.getByRole('button', { name: 'Send the invitation' }).click();
  await admin.getByRole('link', { name: 'Nova Newcomer' }).click();
  await expect(admin.getByRole('table', { name: 'Roles' })).toContainText('Muster Distribution');

  await acceptInvitation(await apiAs('useradmin'), (await mailTo(email, /invited/)).links[0]);
  await page.goto('/cpq/user-profile/ref/tokens');
  await enterPassword(page, email);
  await page.getByRole('button', { name: 'New token' }).click();
  await page.getByLabel('Name').fill('Billing');
  await page.getByRole('button', { name: 'Create' }).click();
  const token = (await page.getByRole('group', { name: 'Your new token' }).innerText()).trim();
  expect(await clientOf(APP_URL, token).call(getMe, {})).toMatchObject({ email });

  await admin.getByRole('button', { name: 'More' }).click();
  await admin.getByRole('menuitem', { name: 'Disable' }).click();
  await admin.getByRole('dialog').getByRole('button', { name: 'Disable' }).click();
  await expect(admin.getByRole('cell', { name: 'Disabled the user' })).toBeVisible();
  await page.getByRole('link', { name: 'Quotes' }).click();
  await expect(page.getByRole('dialog', { name: 'Your account has been disabled' })).toBeVisible();
});
