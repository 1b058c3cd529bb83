import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Frame, Page } from '@playwright/test';
import type * as Axe from 'axe-core';
import { expect } from './journey.ts';

declare const axe: typeof Axe;

const STANDARDS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
const AXE_SOURCE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Loading axe costs as much as a check, so each document gets it once. */
async function loadAxe(frame: Frame) {
  if (await frame.evaluate(() => 'axe' in window)) return;
  await frame.evaluate(AXE_SOURCE);
}

/** What axe finds, of any severity, in the page and its frames. */
export async function violationsOn(page: Page, rules = STANDARDS) {
  await Promise.all(page.frames().map(loadAxe));
  return page.evaluate(async (runOnly) => {
    // Fluent's focus sentinels are hidden and focusable by design.
    const context: Axe.ElementContext = { exclude: ['[data-tabster-dummy]'] };
    const options: Axe.RunOptions = { resultTypes: ['violations'], runOnly };
    const { violations } = await axe.run(context, options);
    return violations.flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map(({ html, failureSummary }) => `${id}: ${failureSummary} ${html}`),
    );
  }, rules);
}

export async function expectAccessible(page: Page) {
  expect(await violationsOn(page)).toEqual([]);
}
