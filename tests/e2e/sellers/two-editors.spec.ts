import { expect, test } from '../support/journey.ts';
import { startDraft, lineEditorOn } from '../support/line-editor.ts';

test('two people edit one quote, one of them offline, and nothing is lost or overwritten unasked', async ({
  pageAs,
}) => {
  const { path } = await startDraft([{ sku: 'NM-CLOUD' }, { sku: 'NM-WIFI' }, { sku: 'NM-API' }]);
  const [sellerPage, deskPage] = [await pageAs('rep'), await pageAs('dealdesk')];
  await Promise.all([sellerPage.goto(path), deskPage.goto(path)]);
  const [seller, desk] = [lineEditorOn(sellerPage), lineEditorOn(deskPage)];
  await expect(seller.headroom).toContainText('No approval needed');

  await sellerPage.context().setOffline(true);
  await seller.enter('NM-CLOUD', 'quantity', '10');
  await seller.enter('NM-WIFI', 'quantity', '20');
  await seller.enter('NM-API', 'quantity', '2');
  await expect(seller.status).toHaveText('Not saved');
  await expect(sellerPage.getByText('They are kept here, and will be sent again.')).toBeVisible();
  await expect(seller.figure('Net')).toHaveText('$31,200.00');

  await desk.enter('NM-CLOUD', 'quantity', '12');
  await desk.enter('NM-WIFI', 'discount_pct', '5');
  await desk.cell('NM-API', 'product').click();
  await deskPage.keyboard.press('Delete');
  await desk.saved();

  await sellerPage.context().setOffline(false);
  const dialog = sellerPage.getByRole('dialog', { name: 'Choose which changes to keep' });
  await expect(dialog).toContainText('Drew Testa changed this quote');
  await expect(dialog.getByRole('radio')).toHaveCount(4);
  await dialog.getByLabel('Theirs: Quantity of NM-CLOUD, 12').check();
  await dialog.getByLabel('Yours: The line NM-API').check();
  await dialog.getByRole('button', { name: 'Keep these' }).click();
  await seller.saved();

  // 12 × 1,200, 20 × 480 less 5%, and 2 × 4,800. The other screen catches up by itself.
  await expect(seller.figure('Net')).toHaveText('$33,120.00');
  await deskPage.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(desk.figure('Net')).toHaveText('$33,120.00');
  await sellerPage.reload();
  await expect(seller.figure('Net')).toHaveText('$33,120.00');
});
