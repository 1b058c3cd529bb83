import type { FrameLocator, Page } from '@playwright/test';
import { listCrmSyncs } from '../../../src/core/features/crm/admin-operations.ts';
import { logout } from '../../../src/core/reference/session/operations.ts';
import { clientOf } from '../../support/client.ts';
import { submit } from '../../support/quotes.ts';
import { APP_URL } from '../support/addresses.ts';
import { addCrmOpportunity, addDraft, denyStorage, injectFault, openOpportunity } from '../support/crm.ts';
import { apiAs, expect, test } from '../support/journey.ts';

test.afterEach(() => injectFault(null));

const region = (page: Page, name: string) => page.getByRole('region', { name });
const button = (frame: FrameLocator, name: string | RegExp) => frame.getByRole('button', { name, exact: true });

async function syncAgain(frame: FrameLocator, state: string | RegExp, action: string) {
  await button(frame, state).click();
  await frame.getByRole('dialog').getByRole('button', { name: action }).click();
  await expect(frame.getByRole('dialog')).toBeHidden();
}

async function openDeveloperPanel(page: Page) {
  if (!(await page.getByLabel('Launch shape').isVisible())) await page.getByText('Developer’s panel').click();
}

test('the primary quote reaches its opportunity through every fault', async ({ page }) => {
  // A sync left over from another journey would use up a fault that happens once.
  const it = await apiAs('it');
  await expect
    .poll(async () => (await it.call(listCrmSyncs, {})).rows.map(({ status }) => status))
    .not.toContain('waiting');
  const opportunityId = await addCrmOpportunity('Through every fault');
  const quote = await addDraft(opportunityId);
  await denyStorage(page);
  const frame = await openOpportunity(page, 'rep', opportunityId, { quoteId: quote.id });
  await syncAgain(frame, /^Sync(ing|ed)$/, 'Sync now');
  await expect(region(page, 'Highlights')).toContainText('$12,000.00');

  async function giveDiscount(percent: number) {
    await frame.getByRole('textbox', { name: 'Quote discount' }).fill(String(percent));
    await page.keyboard.press('Enter');
    await expect(frame.getByRole('status', { name: 'Saving' })).toHaveText('Saved');
    await syncAgain(frame, /^Sync(ing|ed)$/, 'Sync now');
  }
  const FAULTS = [
    ['expired_token', null, null, '$11,880.00'],
    ['locked_row', 'Sync delayed', 'Another process is changing the record', '$11,760.00'],
    ['timeout_after_commit', 'Sync delayed', 'Salesforce did not answer', '$11,640.00'],
    ['limit_exceeded', 'Sync delayed', 'used up its API requests', '$11,520.00'],
    ['outage', 'Sync delayed', 'Salesforce is unavailable', '$11,400.00'],
    ['partial_failure', 'Sync failed', 'Products are frozen', '$11,280.00'],
  ] as const;
  for (const [index, [fault, state, cause, amount]] of FAULTS.entries()) {
    await test.step(fault, async () => {
      await injectFault(fault);
      await giveDiscount(index + 1);
      if (state) {
        await button(frame, state).click();
        await expect(frame.getByRole('dialog')).toContainText(cause);
        await injectFault(null);
        await frame
          .getByRole('dialog')
          .getByRole('button', { name: /Retry|Sync now/ })
          .click();
      }
      await expect(region(page, 'Highlights')).toContainText(amount);
      await expect(region(page, 'Products')).toContainText('Products (1)');
      await expect(button(frame, 'Synced')).toBeVisible();
    });
  }

  await submit(await apiAs('rep'), quote);
  await expect(region(page, 'Primary quote')).toContainText('Approved');
  await expect(region(page, 'Files').getByRole('link')).toContainText('.pdf');
});

test('lines entered by hand go only once the seller has seen them', async ({ page }) => {
  const opportunityId = await addCrmOpportunity('With a line by hand');
  await openOpportunity(page, 'rep', opportunityId);
  await openDeveloperPanel(page);
  await page.getByRole('button', { name: 'Add a line by hand' }).click();
  await expect(region(page, 'Products')).toContainText('Travel expenses');

  const quote = await addDraft(opportunityId);
  // Short enough that the middle of the frame is off the screen.
  await page.setViewportSize({ width: 760, height: 640 });
  const frame = await openOpportunity(page, 'rep', opportunityId, { quoteId: quote.id });
  await button(frame, 'Confirm sync').evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await button(frame, 'Confirm sync').click();
  await expect(frame.getByRole('dialog')).toContainText('Travel expenses');
  await expect(frame.getByRole('dialog')).toBeInViewport({ ratio: 0.99 });
  await button(frame, 'Replace and sync').click();
  await expect(region(page, 'Highlights')).toContainText('$12,000.00');
  await expect(region(page, 'Products')).not.toContainText('Travel expenses');
});

test('the frame follows its content, outlives its session, and explains a refused launch', async ({ page }) => {
  const opportunityId = await addCrmOpportunity('Every launch');
  const firstCall = page.waitForRequest('**/api/security/introspect');
  const frame = await openOpportunity(page, 'rep', opportunityId, { launch: 'page_layout', action: 'create' });
  const height = async () => (await page.getByTitle('Headroom').boundingBox())!.height;
  await expect(frame.getByLabel('Quote name')).toHaveValue('Every launch');
  await expect.poll(height).toBeGreaterThan(800);

  await clientOf(APP_URL, (await firstCall).headers().authorization!.slice('Bearer '.length)).call(logout, {});
  await button(frame, 'Cancel').click();
  await frame.getByRole('dialog', { name: 'Your session has ended' }).getByRole('button', { name: 'Sign in' }).click();
  await expect(frame.getByText('No quotes yet')).toBeVisible();
  await expect.poll(height).toBeLessThan(640);

  await page.getByLabel('Launch shape').selectOption('Approval required');
  await page.getByRole('button', { name: 'Launch again' }).click();
  await expect(frame.getByRole('heading')).toContainText('pre-authorise');
  await openOpportunity(page, 'stranger', opportunityId);
  await expect(frame.getByRole('heading')).toHaveText('Headroom does not know you yet');
});
