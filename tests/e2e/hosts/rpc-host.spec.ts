import { DEMO_PASSWORD } from '../../../mocks/demo/company/people.ts';
import { CRM_URL } from '../support/addresses.ts';
import { addCrmOpportunity, addDraft } from '../support/crm.ts';
import { expect, test } from '../support/journey.ts';

test('a portal supplies the opportunity, and its user signs in through a pop-up', async ({ page }) => {
  const [first, second] = [await addCrmOpportunity('Portal deal one'), await addCrmOpportunity('Portal deal two')];
  const [quote, other] = [await addDraft(first), await addDraft(second)];
  await page.goto(`${CRM_URL}/portal?opportunity=${first}`);
  const frame = page.frameLocator('iframe[title="Headroom"]');
  await expect(page.getByRole('status')).toHaveText('Connected to Headroom.');

  const opening = page.context().waitForEvent('page');
  await frame.getByRole('button', { name: 'Sign in' }).click();
  const popUp = await opening;
  await popUp.getByLabel('Email').fill('rep@example.com');
  await popUp.getByLabel('Password').fill(DEMO_PASSWORD);
  await Promise.all([popUp.waitForEvent('close'), popUp.getByRole('button', { name: 'Sign in' }).click()]);
  await expect(frame.getByText(quote.number)).toBeVisible();
  await expect(frame.getByText(other.number)).toBeHidden();

  await page.getByLabel('Deal').selectOption('Portal deal two');
  await frame.getByRole('link', { name: other.number }).click();
  await expect(frame.getByRole('heading', { name: 'Portal deal two' })).toBeVisible();
  await expect(page.getByRole('status')).toHaveText('Headroom has changed this deal.');

  // The form is taller than the frame's least height, which the editor with one line is not.
  await page.getByLabel('Deal').selectOption('Portal deal one');
  await frame.getByRole('button', { name: 'New quote' }).click();
  await expect(frame.getByLabel('Quote name')).toHaveValue('Portal deal one');
  await expect.poll(async () => (await page.getByTitle('Headroom').boundingBox())!.height).toBeGreaterThan(800);

  // By keyboard, because a click can miss while the frame is changing size.
  await frame.getByRole('button', { name: 'Full screen', exact: true }).press('Enter');
  await frame.getByRole('button', { name: 'Exit full screen' }).press('Enter');
  await expect(frame.getByRole('button', { name: 'Full screen', exact: true })).toBeVisible();
  await expect(frame.getByLabel('Quote name')).toHaveValue('Portal deal one');
});
