import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { getSetupChecklist } from '../../../src/core/features/setup/operations.ts';
import { setupSteps } from '../../../src/server/features/setup/setup-steps.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();

/** The step as it would be after the statements, which are then undone. */
async function stepAfter(title: string, statements: string) {
  const db = await app.ctx.db.startTransaction().execute();
  try {
    await sql.raw(statements).execute(db);
    return (await setupSteps({ ...app.ctx, db })).find((step) => step.title === title);
  } finally {
    await db.rollback().execute();
  }
}

test('the demo company is set up, but for the one cost that it leaves out to show an unknown margin', async () => {
  const steps = await (await app.as('admin')).call(getSetupChecklist, {});
  const toDo = steps.filter(({ is_done }) => !is_done).map(({ title, detail }) => `${title}: ${detail}`);
  expect(toDo.filter((step) => !/^(Salesforce|Quotes)/.test(step))).toEqual([
    expect.stringMatching(/^Costs: .* a cost for TD-OT\./),
  ]);
});

test.each([
  [
    'Approval rules',
    `update user_roles set assignment_values = array_remove(assignment_values, 'EMEA') where role in ('SALES_DIRECTOR', 'RVP');
     update users set is_disabled = true where email = 'rvp@example.com'`,
    'Sales director (EMEA)',
  ],
  ['Approval rules', `update users set password_hash = null where email like 'dealdesk%'`, 'Deal desk'],
  [
    'Exchange rates',
    `update exchange_rates set effective_from = effective_from + 3650 where currency_code = 'EUR'`,
    'in EUR',
  ],
  [
    'Catalog prices',
    `update product_prices set effective_from = effective_from + 3650`,
    'No product has a price today',
  ],
  ['Contracting entities', `update contracting_entities set id = 'OUR-' || id`, 'Use the code GMBH, INC or LTD'],
  ['Costs', `delete from hardware_costs where sku = 'NM-APP-300'`, 'NM-APP-300'],
  ['Partner programme', `delete from partner_tiers`, 'get no discount'],
])('%s is still to do when a real quote would fail it (%#)', async (title, statements, cause) => {
  expect(await stepAfter(title, statements)).toMatchObject({ is_done: false, detail: expect.stringContaining(cause) });
});

test('a catalog of hardware needs only the costs of hardware and its support', async () => {
  const statements = `delete from unit_costs; update products set is_retired = true where delivery_type in ('SUBSCRIPTION', 'SERVICE')`;
  expect(await stepAfter('Costs', statements)).toMatchObject({ is_done: true });
});
