import { grant } from '../../support/users.ts';
import { expect, test } from '../support/journey.ts';
import { addUser } from '../support/people.ts';

test('roles are lent from a phone, show for the colleague, and are taken back', async ({ pageAs }) => {
  const [lender, colleague] = await Promise.all([
    addUser({ roles: [grant('CATALOG_USER'), grant('CAM', 'LATAM')] }),
    addUser(),
  ]);
  const [phone, desk] = [
    await pageAs(lender.login, { viewport: { width: 375, height: 700 } }),
    await pageAs(colleague.login),
  ];
  await desk.clock.install();
  await desk.goto('/cpq/user-profile/ref');
  await expect(desk.getByRole('table', { name: 'Your roles' })).toBeVisible();
  const catalog = desk.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Catalog' });
  await expect(catalog).toBeHidden();

  await phone.goto('/');
  await phone.getByRole('button', { name: 'Delegation' }).click();
  await phone.getByRole('menuitem', { name: 'Delegate my roles' }).click();
  await phone.getByRole('combobox', { name: 'Colleague' }).pressSequentially(colleague.login);
  await phone.getByRole('listbox').getByRole('option', { name: colleague.name }).click();
  await phone.getByRole('dialog').getByRole('button', { name: 'Delegate' }).click();
  const row = phone.getByRole('row', { name: colleague.name });
  await expect(row).toContainText('Active');
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  // The open page learns of it at its next poll.
  await desk.clock.fastForward(31_000);
  await expect(catalog).toBeVisible();
  await expect(desk.getByRole('table', { name: 'Delegated roles' })).toContainText('LATAM');
  await desk.getByRole('button', { name: 'Delegation, standing in for 1' }).click();
  await expect(desk.getByText(`You stand in for ${lender.name}`)).toBeVisible();
  await desk.keyboard.press('Escape');

  await row.getByRole('button', { name: 'End' }).click();
  await phone.getByRole('button', { name: 'End it' }).click();
  await expect(phone.getByText('No delegations')).toBeVisible();
  await desk.clock.fastForward(31_000);
  await expect(catalog).toBeHidden();
});

test('a root admin acts as a user, under a banner, and comes back', async ({ pageAs }) => {
  const [user, page] = await Promise.all([addUser(), pageAs('admin')]);
  await page.goto(`/admin/users/ref?q=${user.login}`);
  await page.getByRole('link', { name: user.name }).click();
  await page.getByRole('button', { name: 'More' }).click();
  await page.getByRole('menuitem', { name: 'Act as this user' }).click();
  await expect(page.getByText(`You are acting as ${user.name}.`)).toBeVisible();
  await expect(page.getByRole('link', { name: 'Users' })).toBeHidden();

  await page.getByRole('button', { name: 'Return to Alex Imaginary' }).click();
  await expect(page.getByRole('row', { name: `Began acting as ${user.name}` })).toContainText('Alex Imaginary');
  await expect(page.getByRole('button', { name: 'Signed in as Alex Imaginary' })).toBeVisible();
});
