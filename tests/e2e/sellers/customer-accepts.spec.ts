import { createHash } from 'node:crypto';
import { OPPORTUNITY_IDS } from '../../../mocks/demo/company/opportunities.ts';
import { submit } from '../../support/quotes.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { draftAtClauses, sendLink, takeSteps } from '../support/documents.ts';
import { downloadedBy } from '../support/downloads.ts';
import { apiAs, expect, mailTo, test } from '../support/journey.ts';

test('a customer declines one revision, and accepts the next on a phone', async ({ pageAs }) => {
  const api = await apiAs('rep2');
  const quote = await submit(
    api,
    await draftAtClauses(api, OPPORTUNITY_IDS.rep2Apj, [{ sku: 'NM-CLOUD', quantity: 10 }]),
  );
  const seller = await pageAs('rep2');
  const phone = await pageAs(null, { viewport: { width: 375, height: 740 } });
  const links = seller.getByRole('region', { name: 'Send and accept' });
  await seller.goto(`/cpq/quote-summary/${quote.id}/STANDARD`);

  await test.step('a decline spends its link, and a revoked or superseded one says why', async () => {
    const [declined, revoked, superseded] = [
      await sendLink(seller, 'CUSTOMER'),
      await sendLink(seller, 'CUSTOMER'),
      await sendLink(seller, 'CUSTOMER'),
    ];
    await phone.goto(declined.url);
    await phone.getByRole('button', { name: 'Decline' }).click();
    await phone.getByLabel('Reason').fill('We need it in writing again');
    await phone.getByRole('form').getByRole('button', { name: 'Decline' }).click();
    await expect(phone.getByText('was declined, so this link no longer works')).toBeVisible();
    expect((await mailTo('rep2@example.com', new RegExp(`${quote.number} was declined`))).text).toContain(
      'in writing again',
    );

    await seller.getByRole('button', { name: `Revoke the link to ${revoked.email}` }).click();
    await seller.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
    await expect(links).toContainText('Revoked');
    await phone.goto(revoked.url);
    await expect(phone.getByText('This link has been revoked.')).toBeVisible();

    await takeSteps(api, quote.id, 'revise');
    await submit(api, quote);
    await phone.goto(superseded.url);
    await expect(phone.getByText('superseded by a newer revision')).toBeVisible();
    await expect(phone.getByRole('button')).toHaveCount(0);
  });

  await test.step('the buyer reads, downloads and accepts without an account', async () => {
    await seller.reload();
    await phone.goto((await sendLink(seller, 'CUSTOMER')).url);
    // The customer belongs to a global account, which has negotiated 8% and 45 days.
    await expect(phone.getByRole('region', { name: 'Products and services' })).toContainText('$11,040.00');
    await expect(phone.getByText('Net 45 days')).toBeVisible();
    expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    await expectAccessible(phone);
    await mailTo('rep2@example.com', new RegExp(`${quote.number} was opened`));
    const pdf = await downloadedBy(phone.getByRole('button', { name: 'Download PDF' }));

    await phone.getByRole('button', { name: 'Accept', exact: true }).click();
    await phone.getByLabel('Full name').fill('Jo Doe');
    await phone.getByLabel('Job title').fill('Head of IT');
    await phone.getByRole('textbox', { name: 'Signature' }).fill('Jo Doe');
    await phone.getByRole('button', { name: 'Accept and order' }).click();
    await expect(phone.getByText('Please fill this in.')).toBeVisible();
    await phone.getByRole('textbox', { name: 'Purchase order' }).fill('PO-4711');
    await phone.getByRole('button', { name: 'Accept and order' }).click();
    await expect(phone.getByRole('region', { name: 'Your acceptance' })).toContainText('PO-4711');

    await mailTo('rep2@example.com', new RegExp(`${quote.number} was accepted`));
    await seller.reload();
    await expect(links).toContainText('Jo Doe, Head of IT');
    await expect(links).toContainText(createHash('sha256').update(pdf.bytes).digest('hex'));
  });

  await takeSteps(await apiAs('dealdesk'), quote.id, 'void_acceptance', 'archive');
});
