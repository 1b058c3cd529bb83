import type { FrameLocator, Page } from '@playwright/test';
import { OPPORTUNITY_IDS } from '../../../mocks/demo/company/opportunities.ts';
import { quotePath } from '../../../src/core/quote/paths.ts';
import type { LineDraft } from '../../support/quotes.ts';
import { addDraft } from './crm.ts';
import { expect } from './journey.ts';

/** The seller's direct, one-year draft in US dollars. */
export async function startDraft(lines: LineDraft[] = []) {
  const fields = { quote_type: 'STANDARD', contract_length: 12 };
  const quote = await addDraft(OPPORTUNITY_IDS.directNorthAmerica, fields, lines);
  return { id: quote.id, path: quotePath(quote) };
}

/** The line editor, on a page or in the CRM's frame on it. */
export function lineEditorOn(page: Page, screen: Page | FrameLocator = page) {
  const grid = screen.getByRole('grid', { name: 'Lines' });
  const cell = (sku: string, column: string) =>
    grid.getByRole('row').filter({ hasText: sku }).first().locator(`[data-column=${column}]`);
  const status = screen.getByRole('status', { name: 'Saving' });
  return {
    grid,
    cell,
    status,
    figure: (label: string) => screen.locator(`[data-figure="${label}"]`),
    headroom: screen.getByRole('region', { name: 'Headroom' }),
    saved: () => expect(status).toHaveText('Saved'),
    enter: async (sku: string, column: string, text: string) => {
      await cell(sku, column).click();
      await page.keyboard.type(text);
      await page.keyboard.press('Enter');
    },
    addProduct: async (sku: string, { isBundle = false } = {}) => {
      await screen.getByRole('button', { name: 'Add products' }).click();
      await screen.getByLabel('Search products').fill(sku);
      await page.keyboard.press('Enter');
      if (isBundle) await screen.getByRole('button', { name: 'Add without options' }).click();
      await expect(cell(sku, 'net')).toBeVisible();
      await expect(grid).toBeFocused();
    },
    paste: async (text: string) => {
      await page.context().grantPermissions(['clipboard-write']);
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await page.keyboard.press('Control+v');
    },
  };
}
