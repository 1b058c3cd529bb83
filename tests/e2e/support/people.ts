import type { Page } from '@playwright/test';
import { DEMO_PASSWORD } from '../../../mocks/demo/company/people.ts';
import { acceptInvitation, type Invitation, invite } from '../../support/users.ts';
import { apiAs, mailTo } from './journey.ts';

/** A user of the journey's own, with the demo's password. */
export async function addUser(fields: Invitation = {}) {
  const admin = await apiAs('useradmin');
  const user = await invite(admin, fields);
  await acceptInvitation(admin, (await mailTo(user.email, /invited/)).links[0]);
  return user;
}

export async function enterPassword(page: Page, email: string, password = DEMO_PASSWORD) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();
}

export async function signOut(page: Page) {
  await page.getByRole('button', { name: /^Signed in as/ }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await page.waitForURL('/login');
}
