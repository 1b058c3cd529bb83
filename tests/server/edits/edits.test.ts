import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import * as z from 'zod';
import type { Operation } from '../../../src/core/foundation/api/operation.ts';
import { FEATURES } from '../../../src/server/app/server/features.ts';
import { joinedTables } from '../../support/joined-tables.ts';
import { startTestApp } from '../../support/test-app.ts';
import type { AccessTable } from '../access/callers.ts';
import { type EditTable, READS } from './edit-table.ts';

const app = await startTestApp();
const allowed = await joinedTables<AccessTable>('access');
const rows = await joinedTables<EditTable>('edits');
const operations = new Map(
  FEATURES.flatMap(({ handlers }) => handlers.map(({ operation }) => [operation.name, operation])),
);

function needsRow({ input, summary }: Operation) {
  const schema = z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' });
  const names = (schema.oneOf ?? schema.anyOf ?? [schema]).flatMap(({ properties = {} }) => Object.keys(properties));
  return names.some((name) => /^(version|key|copy_id|comment_id)$/.test(name)) || summary.includes('Repeating');
}

const auditTrail = () =>
  app.ctx.db.selectFrom('audit_entries').select(['type', 'subject_id', 'summary']).orderBy('id').execute();

test('every operation that takes a version or a key has a row in a *.edits.ts file', () => {
  const needed = [...operations.values()].filter(needsRow).map(({ name }) => name);
  expect(needed.filter((name) => !rows[name])).toEqual([]);
  expect(Object.keys(rows).filter((name) => !operations.has(name))).toEqual([]);
});

test.each(Object.keys(rows).filter((name) => rows[name] !== READS))(
  '%s refuses an old version, and counts a retry once',
  async (name) => {
    const [operation, prepare] = [operations.get(name)!, rows[name]!];
    const user = await app.as(
      ['dealdesk', 'admin'].find((login) => allowed[name]!.includes(login)) ?? allowed[name]![0]!,
    );
    const call = (other: string, input = {}) => user.call(operations.get(other)!, input);
    const input = prepare === READS ? {} : await prepare({ app, user, call });
    const before = await auditTrail();

    if ('version' in input) {
      await expect(call(name, { ...input, version: Number(input.version) + 9 })).rejects.toMatchObject({
        code: 'STALE',
      });
      expect(await auditTrail()).toEqual(before);
    }

    // The retry arrives while the first attempt is running, and again after it.
    const keyed = user.withKey(randomUUID());
    const [first, second] = await Promise.all([keyed.call(operation, input), keyed.call(operation, input)]);
    const after = await auditTrail();
    expect([second, await keyed.call(operation, input)]).toEqual([first, first]);
    const added = after.slice(before.length).map((entry) => JSON.stringify(entry));
    expect(added).toEqual([...new Set(added)]);

    // Without the header, the version or the operation's own key stops it.
    await call(name, input).catch(({ status }) => expect(status).toBeLessThan(500));
    expect(await auditTrail()).toEqual(after);
  },
);
