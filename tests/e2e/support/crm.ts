import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { Connection } from 'jsforce';
import type { Fault } from '../../../mocks/crm/org/faults.ts';
import type { LaunchShape } from '../../../mocks/crm/pages/canvas/signed-request.ts';
import { DEMO_ACCOUNTS } from '../../../mocks/demo/company/accounts.ts';
import { crmUserId } from '../../../mocks/demo/company/crm-records.ts';
import { DEMO_VARIABLES } from '../../../mocks/demo/variables.ts';
import { editQuote } from '../../../src/core/features/line-editor/operations.ts';
import { createQuote } from '../../../src/core/quote/operations.ts';
import { frameOf } from '../../support/canvas-frame.ts';
import { type LineDraft, linesOf } from '../../support/quotes.ts';
import { CRM_URL } from './addresses.ts';
import { apiAs } from './journey.ts';

export interface Opening {
  launch?: LaunchShape;
  /** Whether the page answers the Canvas SDK. Under the Aura component it does not, unless asked to. */
  sdk?: 'answered' | 'ignored';
  action?: 'create';
  quoteId?: string;
}

export { frameOf };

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

/** Blocks third-party cookies and makes storage throw, as a strict browser does in a frame from another site. */
export async function denyStorage(page: Page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.setCookieControls', {
    enableThirdPartyCookieRestriction: true,
    disableThirdPartyCookieMetadata: true,
    disableThirdPartyCookieHeuristics: true,
  });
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

export async function crmOpportunities() {
  const { SALESFORCE_CLIENT_ID: clientId, SALESFORCE_CLIENT_SECRET: clientSecret } = DEMO_VARIABLES;
  const salesforce = new Connection({ oauth2: { loginUrl: CRM_URL, clientId, clientSecret } });
  await salesforce.authorize({ grant_type: 'client_credentials' });
  return salesforce.sobject('Opportunity');
}

/** Creates an opportunity of `rep`'s in the mock CRM, direct and in dollars unless its fields say otherwise. */
export async function addCrmOpportunity(Name: string, fields: object = {}) {
  const today = new Date().toISOString().slice(0, 10);
  const { id } = await (
    await crmOpportunities()
  ).create({
    ...{
      Name,
      AccountId: DEMO_ACCOUNTS.fictive.id,
      OwnerId: crmUserId('rep'),
      StageName: 'Proposal',
      Type: 'New Business',
    },
    ...{ CloseDate: today, Contract_Start_Date__c: today, Region__c: 'North America', CurrencyIsoCode: 'USD' },
    ...fields,
  });
  return id!;
}

/** A draft of `rep`'s on that opportunity, of 10 NM-CLOUD unless it is given lines. */
export async function addDraft(
  opportunity_id: string,
  fields = {},
  lines: LineDraft[] = [{ sku: 'NM-CLOUD', quantity: 10 }],
) {
  const rep = await apiAs('rep');
  const quote = await rep.call(createQuote, { opportunity_id, fields });
  const { id, version } = quote;
  await rep.call(editQuote, {
    id,
    version,
    key: randomUUID(),
    commands: [{ type: 'add_lines', lines: linesOf(lines) }],
  });
  return quote;
}
