import type { FrameLocator, Page } from '@playwright/test';
import type { Fault } from '../../../mocks/crm/faults.ts';
import type { LaunchShape } from '../../../mocks/crm/signed-request.ts';
import { CRM_URL } from './addresses.ts';

export interface Opening {
  launch?: LaunchShape;
  action?: 'create';
  quoteId?: string;
}

export const frameOf = (page: Page): FrameLocator => page.frameLocator('iframe[title="Headroom"]');

/** Opens an opportunity in the mock CRM as one of its users, and gives Headroom's cross-site frame. */
export async function openOpportunity(page: Page, login: string, opportunityId: string, opening: Opening = {}) {
  const query = new URLSearchParams({ user: login, ...opening });
  await page.goto(`${CRM_URL}/lightning/r/Opportunity/${opportunityId}/view?${query}`);
  return frameOf(page);
}

/** Sets or clears the mock's fault without leaving the page. */
export async function injectFault(fault: Fault | null) {
  await fetch(`${CRM_URL}/developer/fault`, { method: 'POST', body: new URLSearchParams({ fault: fault ?? '' }) });
}

/** Makes storage throw in every page of the browser, as it does in a third-party frame that is denied it. */
export async function denyStorage(page: Page) {
  await page.context().addInitScript(() => {
    for (const area of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('Access is denied for this document.', 'SecurityError');
        },
      });
    }
  });
}
