import { readFile } from 'node:fs/promises';
import type { Locator } from '@playwright/test';

/** The file that a control gives when it is clicked, or worked in the given way. */
export async function downloadedBy(control: Locator, work = () => control.click()) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), work()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}
