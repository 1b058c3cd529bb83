import { expect, test } from 'vitest';
import { editQuote } from '../../../src/core/features/line-editor/operations.ts';
import { getQuote, getQuoteVersion } from '../../../src/core/quote/operations.ts';
import { KEY_KEPT_DAYS } from '../../../src/server/features/line-editor/compact-edit-log.ts';
import { addQuote, linesOf } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();

test('old edits shrink to their keys and then go, while the latest edit and the audit trail stay whole', async () => {
  const { id, version } = await addQuote(app);
  const edits = [0, 1, 2].map((index) => ({
    id,
    version: version + index,
    key: crypto.randomUUID(),
    commands: [{ type: 'add_lines' as const, lines: linesOf([{ sku: 'NM-CLOUD' }]) }],
  }));
  let rep = await app.as('rep');
  for (const edit of edits) await rep.call(editQuote, edit);
  const audit = app.ctx.db.selectFrom('audit_entries').selectAll().where('subject_id', '=', id).orderBy('id');
  const trail = await audit.execute();
  async function commandCountsAfter(days: number) {
    app.advance({ days });
    await app.runJobs();
    rep = await app.as('rep');
    const log = app.ctx.db.selectFrom('quote_edits').select('commands').where('quote_id', '=', id).orderBy('version');
    return (await log.execute()).map(({ commands }) => commands.length);
  }

  expect(await commandCountsAfter(0)).toEqual([1, 1, 1]);
  expect(await commandCountsAfter(KEY_KEPT_DAYS - 1)).toEqual([0, 0, 1]);
  expect(await rep.call(editQuote, edits[0]!)).toEqual({ version: version + 1 });

  expect(await commandCountsAfter(2)).toEqual([1]);
  await expect(rep.call(editQuote, edits[0]!)).rejects.toMatchObject({ code: 'STALE' });
  expect(await rep.call(editQuote, edits[2]!)).toEqual({ version: version + 3 });
  expect(await rep.call(getQuoteVersion, { id })).toMatchObject({ edited_by: rep.user.name });
  expect((await rep.call(getQuote, { id })).lines).toHaveLength(4);
  expect(await audit.execute()).toEqual(trail);
});
