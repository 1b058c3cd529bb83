import { createHash } from 'node:crypto';
import { OPPORTUNITY_IDS } from '../../../mocks/demo/company/opportunities.ts';
import { decisionPath } from '../../../src/core/features/approvals/paths.ts';
import { quotePath, summaryPath } from '../../../src/core/quote/paths.ts';
import { listProposalOptions } from '../../../src/core/quote/proposals/operations.ts';
import { quoteNow } from '../../support/approvals.ts';
import { pdfText } from '../../support/documents.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { draftAtClauses, sendLink } from '../support/documents.ts';
import { downloadedBy } from '../support/downloads.ts';
import { apiAs, expect, mailTo, test } from '../support/journey.ts';
import { choose, confirm, press } from '../support/screens.ts';

test('a German proposal of two options is approved, compared, handed over, signed on a phone and countersigned', async ({
  pageAs,
}) => {
  const api = await apiAs('rep');
  const fields = { document_language: null, document_introduction: 'Vielen Dank für Ihr Interesse.' };
  const lines = [{ sku: 'NM-CLOUD', quantity: 10 }];
  const first = await draftAtClauses(api, OPPORTUNITY_IDS.oneTierEmea, lines, { ...fields, discount_pct: '12' });
  const seller = await pageAs('rep');
  const phone = await pageAs(null, { viewport: { width: 375, height: 740 }, hasTouch: true });
  const [signer, order] = ['leitung@example.org', Buffer.from('%PDF-1.4 Bestellung')];

  await test.step('the seller adds a three-year option, and the director approves both on one page', async () => {
    await seller.goto(quotePath(first));
    await choose(seller, 'More', 'Add an option');
    await confirm(seller, 'Add option');
    await expect(seller.getByRole('navigation', { name: 'Options' })).toContainText(
      /This is option 2.*Option 1, 12 months/,
    );
    await press(seller, 'Continue');
    await press(seller, 'Submit 2 options');
    await confirm(seller, 'Submit for approval');

    const director = await pageAs('director');
    await director.goto(decisionPath(first.id));
    await expect(director.getByRole('region', { name: 'The proposal’s other options' })).toContainText('36 months');
    await press(director, 'Decide 2 options together');
    await confirm(director, 'Send 2 decisions');
  });
  const { quote } = (await api.call(listProposalOptions, first))[1]!;

  await test.step('the buyer compares them in German, reads the second with its tax, and hands it over', async () => {
    await seller.goto(summaryPath(first));
    await phone.goto((await sendLink(seller, 'RESELLER')).url);
    const second = phone.getByRole('group', { name: 'Option 2' });
    await expect(second).toContainText(/3\sJahre.*Jahr 3/s);
    expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    await expectAccessible(phone);
    await second.getByRole('button', { name: 'Diese Option zeigen' }).click();
    await phone.reload();
    await expect(phone.getByRole('main')).toContainText(quote.number);
    await expect(phone.getByRole('main')).toContainText(
      /Vielen Dank.*Cloud-Monitoring.*Voraussichtliche Steuer.*19\s%.*Zahlung/s,
    );
    await press(phone, 'Ablehnen');
    await expect(phone.getByRole('form')).toContainText('Die anderen Optionen bleiben gültig.');
    await press(phone, 'Abbrechen');
    await phone.getByRole('button', { name: 'Jemand anderes unterschreibt' }).click();
    await phone.getByLabel('E-Mail-Adresse der Person').fill(signer);
    await phone.getByRole('button', { name: 'Senden' }).click();
    await expect(phone.getByText(`Wir senden einen Link an ${signer}.`)).toBeVisible();
  });

  await test.step('the signer attaches the purchase order and draws a signature', async () => {
    await phone.goto((await mailTo(signer, /^Angebot/)).links.at(-1)!);
    await phone.getByRole('button', { name: 'Annehmen', exact: true }).click();
    await phone.getByLabel('Vor- und Nachname').fill('Erika Muster');
    await phone.getByLabel('Funktion').fill('Geschäftsführerin');
    await phone.getByLabel('Bestellnummer').fill('B-4711');
    await phone
      .locator('input[type=file]')
      .setInputFiles({ name: 'bestellung.pdf', mimeType: 'application/pdf', buffer: order });
    await phone.getByRole('radio', { name: 'Zeichnen' }).check();
    await phone.getByRole('button', { name: 'Annehmen und bestellen' }).click();
    await expect(phone.getByRole('form').getByRole('alert')).toHaveCount(1);

    const pad = phone.getByRole('img', { name: 'Unterschrift' });
    await pad.hover({ position: { x: 30, y: 80 } });
    await phone.mouse.down();
    for (const [x, y] of [
      [70, 15],
      [90, 85],
      [140, 30],
      [270, 60],
    ] as const)
      await pad.hover({ position: { x, y } });
    await phone.mouse.up();
    expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    await expectAccessible(phone);
    await phone.getByRole('button', { name: 'Annehmen und bestellen' }).click();
    await expect(phone.getByText('Wir zeichnen nun gegen')).toBeVisible();
    expect((await quoteNow(api, first)).status_id).toBe('ARCHIVED');
  });

  await test.step('legal checks the order and countersigns, and both sides get the same PDF', async () => {
    const legal = await pageAs('legal');
    await legal.goto((await mailTo('legal@example.com', new RegExp(`countersign ${quote.number}`))).links.at(-1)!);
    expect((await downloadedBy(legal.getByRole('button', { name: 'Purchase order file' }))).bytes.equals(order)).toBe(
      true,
    );
    await legal.getByRole('button', { name: 'Countersign' }).click();
    await legal.getByLabel('Job title').fill('Counsel');
    await legal.getByRole('textbox', { name: 'Signature' }).fill('Lee Lorem');
    await legal.getByRole('dialog').getByRole('button', { name: 'Countersign' }).click();

    const { attachments } = await mailTo(signer, /^Unterschriebene Fassung/);
    const ours = await downloadedBy(legal.getByRole('button', { name: 'Signed PDF' }));
    await phone.reload();
    const theirs = await downloadedBy(phone.getByRole('button', { name: 'Unterschriebenes PDF herunterladen' }).last());
    expect(
      new Set([attachments![0]!.base64, ours.bytes.toString('base64'), theirs.bytes.toString('base64')]).size,
    ).toBe(1);
    const text = await pdfText(theirs.bytes);
    expect(text).toMatch(
      /Signaturprotokoll.*weitergegeben von.*Erika Muster.*gezeichnete Unterschrift.*Gegengezeichnet von/,
    );
    expect(text).toContain(createHash('sha256').update(order).digest('hex'));
  });
});
