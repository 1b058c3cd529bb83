import assert from 'node:assert/strict';
import type { Browser, Page } from 'playwright';
import { formatMoney } from '../../src/core/foundation/money/format.ts';
import { getQuote } from '../../src/core/quote/operations.ts';
import { quotePath } from '../../src/core/quote/paths.ts';
import { toPricingInput } from '../../src/core/quote/pricing-input.ts';
import { MAX_LINES } from '../../src/core/reference/pricing/model/types.ts';
import { priceQuote } from '../../src/core/reference/pricing/price-quote.ts';
import { type Client, signIn } from '../support/client.ts';
import { addBundleAndPromotion, addLargeCatalog, addLargeQuote } from './data/large-quote.ts';
import { keystrokesIn, shownTotal } from './keystrokes.ts';
import type { Lab } from './lab.ts';
import { interleave } from './measure.ts';
import { times } from './report.ts';

export const ROUNDS = { warmUps: 10, rounds: 41 };

const saved = (page: Page) => page.getByRole('status').getByText('Saved', { exact: true }).waitFor();

export async function openQuote(browser: Browser, url: string, seller: Client, length: number, isBundled = false) {
  const quote = await addLargeQuote(seller, length, 12, isBundled);
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.context().addCookies([{ name: 'token', value: seller.token, url }]);
  await page.goto(url + quotePath(quote));
  await page.getByRole('status').getByText('No approval needed').waitFor();

  /** What the server has stored must price to the total that the page shows. */
  async function checkStored() {
    await saved(page);
    const { quote: stored, lines, basis } = await seller.call(getQuote, { id: quote.id });
    const input = toPricingInput({ fields: stored.fields, lines, basis });
    assert.equal(await shownTotal(page), formatMoney(priceQuote(input).totals.net, 'USD'));
  }
  return { page, checkStored };
}

/** Leaves the cursor after a discount that needs approval, and gives the size of the request that saves it. */
export async function discountALine(page: Page) {
  await page.locator('[data-row="2"] [data-column="discount_pct"]').click();
  const saving = page.waitForRequest(/edit-quote/);
  await page.keyboard.press('Enter');
  await page.keyboard.insertText('30.5');
  const bytes = (await saving).postDataBuffer()!.length;
  await saved(page);
  return bytes;
}

async function typeInBoth(browser: Browser, url: string, isBundled: boolean) {
  const seller = await signIn(url, 'rep');
  const small = await openQuote(browser, url, seller, 50, isBundled);
  const large = await openQuote(browser, url, seller, MAX_LINES, isBundled);

  const bytes = { small: await discountALine(small.page), large: await discountALine(large.page) };
  const line = await interleave(ROUNDS, { small: keystrokesIn(small.page), large: keystrokesIn(large.page) });

  for (const { page, checkStored } of [small, large]) {
    await checkStored();
    // Above the one line's discount, so that the headroom names the quote's.
    await page.getByLabel('Quote discount').fill('31.5');
    await checkStored();
  }
  const whole = await interleave(ROUNDS, { small: keystrokesIn(small.page), large: keystrokesIn(large.page) });
  await Promise.all([small.checkStored(), large.checkStored()]);
  await Promise.all([small.page.close(), large.page.close()]);

  const kind = isBundled ? ', with bundles and a promotion' : '';
  return [
    times(`A keystroke in a line${kind}`, 'ms', [line.large, 'at 10,000 lines'], [line.small, 'at 50'], 1.5),
    times(
      `A keystroke in the quote's discount${kind}`,
      'ms',
      [whole.large, 'at 10,000 lines'],
      [whole.small, 'at 50'],
      1.5,
    ),
    times(
      `The request that saves one edit${kind}`,
      'bytes',
      [bytes.large, 'at 10,000 lines'],
      [bytes.small, 'at 50'],
      1,
    ),
  ];
}

export async function typing(lab: Lab) {
  const database = await lab.demo();
  await addLargeCatalog(database);
  const { url } = await lab.start(database);
  await addBundleAndPromotion(await signIn(url, 'admin'));
  const browser = await lab.browser();
  return [...(await typeInBoth(browser, url, false)), ...(await typeInBoth(browser, url, true))];
}
