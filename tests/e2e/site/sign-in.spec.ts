import { TOTP } from 'otpauth';
import { getMe } from '../../../src/core/reference/session/operations.ts';
import { clientOf } from '../../support/client.ts';
import { invite } from '../../support/users.ts';
import { APP_URL } from '../support/addresses.ts';
import { apiAs, expect, mailTo, test } from '../support/journey.ts';
import { addUser, enterPassword, signOut } from '../support/people.ts';

test('a password leads back to where one was going, and signing out leaves nothing behind', async ({
  page,
  context,
}) => {
  const { email } = await addUser();
  await page.goto('/cpq/grid/quotes/ref?q=nothing');
  await enterPassword(page, email, 'not the password');
  await expect(page.getByRole('alert')).toContainText('The email address or the password is wrong.');
  await expect(page.getByLabel('Email')).toHaveValue(email);
  await enterPassword(page, email);
  await expect(page).toHaveURL('/cpq/grid/quotes/ref?q=nothing');
  expect(await page.evaluate(() => Object.keys(sessionStorage).sort())).toEqual(['menus', 'roles']);

  const [cookie] = await context.cookies();
  await page.getByRole('button', { name: 'Switch to the dark theme' }).click();
  await signOut(page);
  expect(await page.evaluate(() => [Object.fromEntries(Object.entries(localStorage)), sessionStorage.length])).toEqual([
    { theme: 'dark', 'user-logged-out': 'YES' },
    0,
  ]);
  expect(await context.cookies()).toEqual([]);
  await expect(clientOf(APP_URL, cookie?.value).call(getMe, {})).rejects.toThrow('session has ended');
});

test('a required passcode is set up, asked for, and stood in for by a recovery code', async ({ page }) => {
  const { email } = await addUser({ mfa_required: true });
  const submit = async (label: string, code: string, button = 'Verify') => {
    await page.getByLabel(label, { exact: true }).fill(code);
    await page.getByRole('button', { name: button }).click();
  };
  await page.goto('/login');
  await enterPassword(page, email);
  await expect(page.getByText('Multi-factor authentication is required')).toBeVisible();
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();
  const authenticator = new TOTP({ secret: (await page.getByRole('group', { name: 'Setup key' }).innerText()).trim() });
  const firstCode = authenticator.generate();
  await submit('Passcode', firstCode, 'Turn passcodes on');
  const [recoveryCode] = (await page.getByRole('group', { name: 'Recovery codes' }).innerText()).trim().split('\n');
  await page.getByRole('button', { name: 'I have saved them' }).click();
  await signOut(page);

  await enterPassword(page, email);
  await submit('Passcode', firstCode);
  await expect(page.getByText('This code is wrong, or was used already.')).toBeVisible();
  await submit('Passcode', authenticator.generate({ timestamp: Date.now() + 30_000 }));
  await signOut(page);

  await enterPassword(page, email);
  await page.getByRole('button', { name: 'Use a recovery code' }).click();
  await submit('Recovery code', recoveryCode!);
  await expect(page).toHaveURL('/cpq/grid/quotes/ref');
  await page.goto('/cpq/user-profile/ref/security');
  await expect(page.getByText('You have 9 recovery codes left.')).toBeVisible();
});

test('Google lets a known user in, back to where they were going, and turns others away', async ({ page }) => {
  await page.goto('/cpq/user-profile/ref/activity');
  await page.getByRole('link', { name: 'Continue with Google' }).click();
  await page.getByRole('link', { name: /Someone Uninvited/ }).click();
  await expect(page.getByRole('alert')).toContainText('This Google account has no access');

  await page.getByRole('link', { name: 'Continue with Google' }).click();
  await page.getByRole('link', { name: /Lee Lorem/ }).click();
  await expect(page).toHaveURL('/cpq/user-profile/ref/activity');
  await expect(page.getByRole('cell', { name: 'Signed in with Google' })).toBeVisible();
  await page.goto('/profile');
  await expect(page.getByText('legal@example.com')).toBeVisible();
});

test('an invitation is taken up, and a forgotten password is reset by a link that works once', async ({ page }) => {
  const { email } = await invite(await apiAs('useradmin'), { roles: [] });
  async function choosePassword(link: string | undefined, password: string) {
    await page.goto(link!);
    await page.getByLabel('New password').fill(password);
    await page.getByLabel('Repeat it').fill(password);
    await page.getByRole('button', { name: 'Set the password' }).click();
    await page.getByRole('link', { name: 'Sign in' }).click();
  }
  await choosePassword((await mailTo(email, /invited/)).links[0], 'one that gets forgotten');

  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await expect(page.getByRole('heading', { name: 'Forgot your password?' })).toBeVisible();
  await page.getByLabel('Email').fill(email);
  await page.getByRole('button', { name: 'Send the link' }).click();
  await expect(page.getByText('a mail is queued')).toBeVisible();
  const [link] = (await mailTo(email, /Reset/)).links;
  await choosePassword(link, 'one that is remembered');
  await enterPassword(page, email, 'one that is remembered');
  await expect(page).toHaveURL('/no-menus');

  await page.goto(link!);
  await expect(page.getByRole('alert')).toContainText('This link has expired or was used already.');
});
