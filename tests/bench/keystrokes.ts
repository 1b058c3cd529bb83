import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from 'playwright';

const TOTAL = '[aria-label="Totals"] [data-figure]';
const HEADROOM = '[aria-label="Approval steps"]';

/** Lets the last keystroke's frame leave the compositor. */
const PAUSE_MS = 50;

/** Runs in the page. A message posted from an animation frame arrives once that frame is laid out and painted. */
function watchNext({ event, selectors }: { event: string; selectors: string[] }) {
  const read = () => selectors.map((selector) => document.querySelector(selector)?.textContent);
  const before = read();
  const painted = new Promise<number>((resolve, reject) => {
    let pressedAt = NaN;
    addEventListener(event, ({ timeStamp }) => (pressedAt = timeStamp), { capture: true, once: true });
    const observer = new MutationObserver(() => {
      if (read().some((text, index) => text === before[index])) return;
      observer.disconnect();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - pressedAt);
      requestAnimationFrame(() => port2.postMessage(null));
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    setTimeout(() => reject(new Error('The input did not change all the figures that are watched.')), 30_000);
  });
  return { painted };
}

/** Each call presses a key in the focused field, a digit and Backspace by turns, and gives the time to its paint. */
export function keystrokesIn(page: Page) {
  let count = 0;
  return async () => {
    const key = count++ % 2 === 0 ? String(1 + (count % 9)) : 'Backspace';
    const watch = await page.evaluateHandle(watchNext, { event: 'keydown', selectors: [TOTAL, HEADROOM] });
    await page.keyboard.press(key);
    const milliseconds = await watch.evaluate(({ painted }) => painted);
    await sleep(PAUSE_MS);
    return milliseconds;
  };
}

/** Each call clicks the control, and gives the time until the figure that it changes is painted. */
export function clicksOn(control: Locator, figure: string) {
  return async () => {
    const watch = await control.page().evaluateHandle(watchNext, { event: 'click', selectors: [figure] });
    await control.click();
    const milliseconds = await watch.evaluate(({ painted }) => painted);
    await sleep(PAUSE_MS);
    return milliseconds;
  };
}

export const shownTotal = (page: Page) => page.locator(TOTAL).first().textContent();
