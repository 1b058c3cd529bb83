import { signIn } from '../support/client.ts';
import { addLargeCatalog } from './data/large-quote.ts';
import { clicksOn, keystrokesIn } from './keystrokes.ts';
import type { Lab } from './lab.ts';
import { interleave } from './measure.ts';
import { times } from './report.ts';
import { discountALine, openQuote, ROUNDS } from './typing.ts';

/** A click in the largest demo bundle, on a 50-line quote, beside a keystroke in such a quote. */
export async function configuring(lab: Lab) {
  const database = await lab.demo();
  await addLargeCatalog(database);
  const { url } = await lab.start(database);
  const [seller, browser] = [await signIn(url, 'rep'), await lab.browser()];
  const typed = await openQuote(browser, url, seller, 50);
  await discountALine(typed.page);

  const { page } = await openQuote(browser, url, seller, 50);
  await page.getByRole('button', { name: 'Add products' }).click();
  await page.getByLabel('Search products').fill('NM-APP-900');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').getByText('No approval needed').waitFor();

  const click = clicksOn(page.getByRole('checkbox', { name: '100G card' }), '[role=dialog] [aria-label="Price"]');
  const taken = await interleave(ROUNDS, { click, key: keystrokesIn(typed.page) });
  return [
    times('A click in a bundle, to paint', 'ms', [taken.click, 'for a click'], [taken.key, 'for a keystroke'], 3),
  ];
}
