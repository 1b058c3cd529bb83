import type { Page } from '@playwright/test';
import { addDays, addMonths, dateIn } from '../../../src/core/foundation/time/dates.ts';
import { book } from '../../support/contracts.ts';
import { apiAs, expect } from './journey.ts';

export const inDays = (days: number) => addDays(dateIn(new Date().toISOString()), days);

/** The dates of a contract of about so many years that ends in so many days. */
export const endingIn = (days: number, years = 1) => ({
  start_date: addDays(addMonths(inDays(days), -12 * years), 2),
  end_date: inDays(days),
});

export const csvFile = (name: string, ...rows: string[]) => ({
  name,
  mimeType: 'text/csv',
  buffer: Buffer.from(rows.join('\r\n')),
});

/** Submits the draft on screen, sees it approved with nobody asked, and has deal desk book it. */
export async function submitAndBook(page: Page) {
  await page.getByRole('button', { name: 'Continue', exact: true }).click();
  await page.getByRole('button', { name: 'Submit', exact: true }).click();
  await page.waitForURL(/quote-summary/);
  await expect(page.getByText('Approved', { exact: true }).first()).toBeVisible();
  await book(await apiAs('dealdesk'), { id: /quote-summary\/([^/]+)/.exec(page.url())![1]! });
}
