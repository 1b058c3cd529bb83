import { isDeepStrictEqual } from 'node:util';
import { afterAll, afterEach } from 'vitest';
import { lineItemsOf } from '../../../mocks/crm/api/record-rules.ts';
import { saveRow } from '../../../mocks/crm/api/write.ts';
import { type Org, recordId, rowsOf } from '../../../mocks/crm/org/org.ts';
import type { ObjectName } from '../../../mocks/crm/org/schema.ts';
import { startCrm } from '../../../mocks/crm/start-crm.ts';
import { addOpportunity, crmUserId, demoOrg } from '../../../mocks/demo/company/crm-records.ts';
import { DEMO_OPPORTUNITIES, type DemoOpportunity } from '../../../mocks/demo/company/opportunities.ts';
import { crmSettingsOf } from '../../../mocks/demo/start-demo-crm.ts';
import { refreshOpportunity } from '../../../src/server/features/crm/opportunities/load-opportunity.ts';
import { interactive } from '../../../src/server/features/crm/salesforce/connection.ts';
import { forgetDescriptions } from '../../../src/server/features/crm/salesforce/describe.ts';
import type { Variables } from '../../../src/server/foundation/platform/environment.ts';
import type { DatabaseVariables } from '../../support/databases.ts';
import { startTestApp } from '../../support/test-app.ts';

/** A test app whose My Domain is a mock CRM of its own, on the same clock. Faults and schema changes end with each test. */
export async function startConnectedApp(
  variables?: Variables,
  orgAt: (now: string) => Org = demoOrg,
  template?: DatabaseVariables,
) {
  const app = await startTestApp(variables, template);
  const { env, now } = app.ctx;
  const { url, crm, close } = await startCrm({ settings: crmSettingsOf(env), org: orgAt(now()), now });
  env.SALESFORCE_URL = url;
  afterAll(() => close());
  const settingsOf = ({ tables: _tables, lastSerial: _serial, ...settings }: Org) => structuredClone(settings);
  const settings = settingsOf(crm.org);
  afterEach(() => {
    crm.fault = null;
    if (!isDeepStrictEqual(settingsOf(crm.org), settings)) forgetDescriptions(interactive(app.ctx));
    Object.assign(crm.org, structuredClone(settings));
  });

  const salesforce = {
    url,
    /** Creates or changes a record, as a seller would there. */
    save: (object: ObjectName, fields: object, id?: string) =>
      saveRow({ crm, userId: crmUserId('rep') }, object, fields, id ? crm.org.tables[object][id] : undefined),
    opportunity: (id: string) => crm.org.tables.Opportunity[id]!,
    lines: (id: string) => lineItemsOf(crm.org, id),
    rows: (object: ObjectName) => rowsOf(crm.org, object),
    /** A direct deal in dollars, unless told otherwise, as Headroom then mirrors it. */
    addOpportunity(changes: Partial<DemoOpportunity> = {}) {
      const id = recordId('Opportunity', ++crm.org.lastSerial);
      addOpportunity(crm.org, id, { ...DEMO_OPPORTUNITIES.healthcareEla, ...changes }, now());
      return refreshOpportunity(app.ctx, id);
    },
  };
  return { app, crm, salesforce };
}
