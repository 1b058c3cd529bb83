import Papa from 'papaparse';
import { fieldsOf, OBJECT_NAMES, type ObjectName } from '../../../core/features/cpq-import/source/objects.ts';
import { NEEDED_OBJECTS } from '../../../core/features/cpq-import/source/read-source.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { onlyCurrency } from '../../features/crm/admin/describe-org.ts';
import { background, type Connection } from '../../features/crm/salesforce/connection.ts';
import { describe, forgetDescriptions } from '../../features/crm/salesforce/describe.ts';
import { queryPages } from '../../features/crm/salesforce/query.ts';
import { fieldList, soql } from '../../features/crm/salesforce/soql.ts';
import { json } from '../../foundation/db/columns.ts';
import { defineJob, handleJob } from '../../foundation/jobs/job.ts';
import { inTransaction } from '../../foundation/platform/context.ts';
import { compress, isAt, lockForStep, startStep, type Step, storeSourceFile } from './import-record.ts';
import { previewJob } from './preview-job.ts';

export const readOrgJob = defineJob<Step>('read-cpq-org', 3, 'crm');

/** Many orgs lack these, and nothing is lost by that. */
const OPTIONAL_FIELDS = new Set(['CurrencyIsoCode', 'Headroom_Key__c']);

/** The fields to ask for, and what the integration user cannot read. */
async function readableOf(connection: Connection, object: ObjectName): Promise<{ fields: string[]; unread: string[] }> {
  const visible = new Set((await describe(connection, object)).map(({ name }) => name));
  if (visible.size === 0 && NEEDED_OBJECTS.includes(object)) {
    throw new AppError('REFUSED', `The integration user cannot read ${object}. Test the connection to see why.`);
  }
  if (visible.size === 0) return { fields: [], unread: [object] };
  const wanted = fieldsOf(object).map(({ apiName }) => apiName);
  return {
    fields: ['Id', ...wanted.filter((name) => visible.has(name))],
    unread: wanted
      .filter((name) => !visible.has(name) && !OPTIONAL_FIELDS.has(name))
      .map((name) => `${object}.${name}`),
  };
}

/** Keeps each page as a CSV file, so that one reader serves the org and exports alike. */
export const readOrgJobHandler = handleJob(readOrgJob, async (ctx, step, { reportProgress, signal }) => {
  const connection = background(ctx);
  const isWanted = (): Promise<unknown> =>
    ctx.db.selectFrom('cpq_imports').select('id').where(isAt(step)).executeTakeFirst();
  if (!(await isWanted())) return;
  await ctx.db.deleteFrom('cpq_import_files').where('import_id', '=', step.id).execute();
  forgetDescriptions(connection);

  const unread: string[] = [];
  // Lines are read before their quotes and products, so that one added meanwhile does not refer to a missing record.
  for (const [index, object] of OBJECT_NAMES.toReversed().entries()) {
    const { fields, unread: hidden } = await readableOf(connection, object);
    unread.unshift(...hidden);
    if (fields.length === 0) continue;
    const statement = soql`SELECT ${fieldList(fields)} FROM ${fieldList([object])} ORDER BY Id`;
    let [read, total] = [0, 0];
    for await (const rows of queryPages<Record<string, unknown>>(connection, statement, (count) => (total = count))) {
      signal.throwIfAborted();
      if (!(await isWanted())) return;
      const page = Papa.unparse([fields, ...rows.map((row) => fields.map((field) => row[field]))]);
      await storeSourceFile(ctx, step.id, `${object}.${String(read).padStart(7, '0')}`, await compress(page));
      read += rows.length;
      await reportProgress((100 * (index + read / Math.max(1, read, total))) / OBJECT_NAMES.length);
    }
  }

  const currency = await onlyCurrency(connection);
  await inTransaction(ctx, async (ctx) => {
    const stored = await lockForStep(ctx, step);
    if (!stored) return;
    const choices = json({ ...stored.choices, ...(currency && { currency }) });
    await ctx.db.updateTable('cpq_imports').set({ unread, choices }).where('id', '=', step.id).execute();
    await startStep(ctx, previewJob, step);
  });
});
