import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect } from './journey.ts';

const STANDARDS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** What axe finds, of any severity. Fluent's focus sentinels are hidden and focusable by design. */
export async function violationsOn(page: Page, rules?: string[]) {
  const { violations } = await new AxeBuilder({ page })
    // Otherwise each analysis opens a page of its own, to gather the results of other sites' frames.
    .setLegacyMode()
    .options({ resultTypes: ['violations'], runOnly: rules ?? STANDARDS })
    .exclude('[data-tabster-dummy]')
    .analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map(({ html, failureSummary }) => `${id}: ${failureSummary} ${html}`),
  );
}

export async function expectAccessible(page: Page) {
  expect(await violationsOn(page)).toEqual([]);
}
