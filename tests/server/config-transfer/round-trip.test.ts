import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, inject, onTestFinished, test } from 'vitest';
import { seedPromotions } from '../../../mocks/demo/seeds/seed-promotions.ts';
import { listClauses } from '../../../src/core/features/clauses/operations.ts';
import { exportFiles } from '../../../src/server/flows/config-transfer/transfer.ts';
import { publishRules } from '../../support/approvals.ts';
import { createDatabase, dropDatabase } from '../../support/databases.ts';
import { headroom } from '../../support/processes/instances.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const root = await mkdtemp(join(tmpdir(), 'headroom-config-'));
afterAll(() => rm(root, { recursive: true }));

async function textsIn(folder: string) {
  const names = await readdir(folder);
  return Object.fromEntries(
    await Promise.all(names.map(async (name) => [name, await readFile(join(folder, name), 'utf8')])),
  );
}

test('an export that is applied to an empty database is exported again as the same files', async () => {
  const desk = await app.as('dealdesk');
  await seedPromotions(app.ctx);
  const [clause] = (await desk.call(listClauses, {})).clauses;
  const [person, backup] = [(await app.as('cfo')).user.id, (await app.as('rvp')).user.id];
  await publishRules(desk, ({ groups, rules, workflow }) => ({
    groups: [
      ...groups,
      { ...groups[0]!, id: crypto.randomUUID(), name: 'Treasury', user_ids: [person], backup_user_id: backup },
    ],
    rules: [
      ...rules,
      {
        ...rules[0]!,
        id: crypto.randomUUID(),
        condition: { match: 'all', conditions: [{ field: 'clauses', operator: 'includes', value: [clause!.id] }] },
      },
    ],
    workflow,
  }));
  const [first, second] = [await mkdtemp(join(root, 'first')), join(root, 'second')];
  for (const [name, bytes] of Object.entries(await exportFiles(app.ctx))) await writeFile(join(first, name), bytes);
  const exported = await textsIn(first);
  expect(JSON.stringify(exported)).not.toMatch(/[\da-f]{8}-[\da-f]{4}-[\da-f]{4}/);
  expect(exported['approval-rules.json']).toContain('"cfo@example.com"');

  const empty = await createDatabase(inject('engine'));
  onTestFinished(() => dropDatabase(empty));
  const before = await headroom(['config', 'diff', first, '--backtest'], empty);
  expect(before.code).toBe(1);
  for (const words of [
    'Adds Promotion "Paid up front": 4.00% off',
    'The user cfo@example.com. Applying adds',
    'Backtest of 0',
  ])
    expect(before.output).toContain(words);
  expect(before.output).not.toContain('cannot be applied');

  expect(await headroom(['config', 'apply', first], empty)).toMatchObject({
    code: 0,
    output: expect.stringContaining('Applied'),
  });
  expect(await headroom(['config', 'diff', first], empty)).toEqual({ code: 0, output: 'Nothing differs.\n' });
  await headroom(['config', 'export', second], empty);
  expect(await textsIn(second)).toEqual(exported);
});
