import type { Page } from '@playwright/test';
import { expect } from './journey.ts';

export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

export async function choose(page: Page, menu: string, item: string) {
  await press(page, menu);
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}

/** Presses a button of the open dialog, and waits for the dialog to close. */
export async function confirm(page: Page, name: string) {
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name, exact: true }).click();
  await expect(dialog).toBeHidden();
}
