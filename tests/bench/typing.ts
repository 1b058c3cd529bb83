import assert from 'node:assert/strict';
import { buildSync } from 'esbuild';
import type { Browser, Page } from 'playwright';
import { formatMoney } from '../../src/core/foundation/money/format.ts';
import { getQuote } from '../../src/core/quote/operations.ts';
import { quotePath } from '../../src/core/quote/paths.ts';
import { toPricingInput } from '../../src/core/quote/pricing-input.ts';
import type { PricingInput } from '../../src/core/reference/pricing/model/types.ts';
import { priceQuote } from '../../src/core/reference/pricing/price-quote.ts';
import { packagePath } from '../../src/server/foundation/platform/package-root.ts';
import { type Client, signIn } from '../support/client.ts';
import { addLargeCatalog, addLargeQuote, LARGE_QUOTE_LINES } from './data/large-quote.ts';
import { keystrokesIn, shownTotal } from './keystrokes.ts';
import type { Lab } from './lab.ts';
import { interleave } from './measure.ts';
import { times } from './report.ts';

const ROUNDS = { warmUps: 10, rounds: 41 };

const saved = (page: Page) => page.getByRole('status').getByText('Saved', { exact: true }).waitFor();

async function openQuote(browser: Browser, url: string, seller: Client, length: number) {
  const quote = await addLargeQuote(seller, length);
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.context().addCookies([{ name: 'token', value: seller.token, url }]);
  await page.goto(url + quotePath(quote));
  await page.getByRole('status').getByText('No approval needed').waitFor();

  /** What the server has stored, which must price to the total that the page shows. */
  async function storedInput() {
    await saved(page);
    const { quote: stored, lines, basis } = await seller.call(getQuote, { id: quote.id });
    const input = toPricingInput({ fields: stored.fields, lines, basis });
    assert.equal(await shownTotal(page), formatMoney(priceQuote(input).totals.net, 'USD'));
    return input;
  }
  return { page, storedInput };
}

/** Leaves the cursor after a discount that needs approval, and gives the size of the request that saves it. */
async function discountALine(page: Page) {
  await page.locator('[data-row="2"] [data-column="discount_pct"]').click();
  const saving = page.waitForRequest(/edit-quote/);
  await page.keyboard.press('Enter');
  await page.keyboard.insertText('30.5');
  const bytes = (await saving).postDataBuffer()!.length;
  await saved(page);
  return bytes;
}

/** Times `priceQuote` alone, in a blank page of the same browser. */
async function barePricing(browser: Browser, input: PricingInput) {
  const entryPoints = [packagePath('src/core/reference/pricing/price-quote.ts')];
  const { outputFiles } = buildSync({ entryPoints, bundle: true, minify: true, write: false, globalName: 'pricing' });
  const page = await browser.newPage();
  await page.addScriptTag({ content: `${outputFiles[0]!.text};const input = ${JSON.stringify(input)};` });
  return () =>
    page.evaluate<number>('{ const start = performance.now(); pricing.priceQuote(input); performance.now() - start }');
}

export async function typing(lab: Lab) {
  const database = await lab.demo();
  await addLargeCatalog(database);
  const { url } = await lab.start(database);
  const [seller, browser] = [await signIn(url, 'rep'), await lab.browser()];
  const small = await openQuote(browser, url, seller, 50);
  const large = await openQuote(browser, url, seller, LARGE_QUOTE_LINES);

  const bytes = { small: await discountALine(small.page), large: await discountALine(large.page) };
  const line = await interleave(ROUNDS, { small: keystrokesIn(small.page), large: keystrokesIn(large.page) });
  await small.storedInput();
  await small.page.close();

  // Above the one line's discount, so that the headroom names the quote's.
  await large.page.getByLabel('Quote discount').fill('31.5');
  const bare = await barePricing(browser, await large.storedInput());
  const whole = await interleave(ROUNDS, { bare, typed: keystrokesIn(large.page) });
  await large.storedInput();

  return [
    times('A keystroke in a line, to paint', 'ms', [line.large, 'at 5,000 lines'], [line.small, 'at 50'], 3),
    times(
      "A keystroke in the quote's discount",
      'ms',
      [whole.typed, 'at 5,000 lines'],
      [whole.bare, 'for `priceQuote`'],
      2,
    ),
    times('The request that saves one edit', 'bytes', [bytes.large, 'at 5,000 lines'], [bytes.small, 'at 50'], 1),
  ];
}
