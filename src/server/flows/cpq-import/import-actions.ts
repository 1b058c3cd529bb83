import { obstacleTo } from '../../../core/features/cpq-import/cpq-import.ts';
import {
  applyCpqImport,
  discardCpqImport,
  reviewCpqImport,
  startCpqImport,
  uploadCpqImportFile,
} from '../../../core/features/cpq-import/operations.ts';
import { AppError, invalidField } from '../../../core/foundation/api/errors.ts';
import type { TableChoices } from '../../../core/foundation/spreadsheets/reading.ts';
import { isConnected } from '../../features/crm/salesforce/connection.ts';
import { json } from '../../foundation/db/columns.ts';
import { type Handler, implement } from '../../foundation/http/handler.ts';
import { type Context, inTransaction } from '../../foundation/platform/context.ts';
import { applyJob } from './apply-job.ts';
import { isCsvName } from './decode-file.ts';
import { compress, type LoadedImport, lockImport, startStep, storeSourceFile } from './import-record.ts';
import { previewJob } from './preview-job.ts';
import { readOrgJob } from './read-org-job.ts';

const MAX_FILES = 200;

function checkIsUnapplied({ status, failure }: LoadedImport): void {
  if (status === 'APPLIED') throw new AppError('CONFLICT', 'This import has been applied. Start another.');
  if (status === 'APPLYING' && !failure) throw new AppError('CONFLICT', 'This import is being applied.');
}

function checkVersion(stored: LoadedImport, version: number): void {
  if (stored.version !== version)
    throw new AppError('STALE', 'This import has a newer preview. Look at it, then retry.');
}

/** An import starts with the price book that was last applied, so that a second run reads the same one. */
async function firstChoices(ctx: Context): Promise<TableChoices> {
  const last = await ctx.db
    .selectFrom('cpq_imports')
    .select('choices')
    .where('status', '=', 'APPLIED')
    .orderBy('applied_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.choices.price_book ? { price_book: last.choices.price_book } : {};
}

export const importActionHandlers: Handler[] = [
  implement(startCpqImport, (ctx, { source }) =>
    inTransaction(ctx, async (ctx) => {
      if (source === 'ORG' && !isConnected(ctx.env)) {
        throw new AppError('REFUSED', 'Headroom is not connected to Salesforce. Connect it, or import exported files.');
      }
      const choices = json(await firstChoices(ctx));
      const { id, version } = await ctx.db
        .insertInto('cpq_imports')
        .values({ source, status: 'UPLOADING', choices, created_by: ctx.actor.id, created_at: ctx.now() })
        .returning(['id', 'version'])
        .executeTakeFirstOrThrow();
      if (source === 'ORG') await startStep(ctx, readOrgJob, { id, version, status: 'READING', actor: ctx.actor });
      return { id };
    }),
  ),

  implement(uploadCpqImportFile, async (ctx, { id, file }) => {
    const compressed = await compress(file.bytes);
    return inTransaction(ctx, async (ctx) => {
      const stored = await lockImport(ctx, id);
      checkIsUnapplied(stored);
      if (stored.source === 'ORG') throw new AppError('CONFLICT', 'This import reads the org, so it takes no files.');
      if (!isCsvName(file.name))
        throw invalidField('file', 'Choose CSV files that are named after their objects, such as Product2.csv.');
      const others = await ctx.db
        .selectFrom('cpq_import_files')
        .select('name')
        .where('import_id', '=', id)
        .where('name', '<>', file.name)
        .execute();
      if (others.length >= MAX_FILES) throw invalidField('file', `An import holds at most ${MAX_FILES} files.`);
      await storeSourceFile(ctx, id, file.name, compressed);
      await ctx.db.updateTable('cpq_imports').set({ status: 'UPLOADING', job_id: null }).where('id', '=', id).execute();
      return null;
    });
  }),

  implement(reviewCpqImport, (ctx, { id, version, choices }) =>
    inTransaction(ctx, async (ctx) => {
      const stored = await lockImport(ctx, id);
      checkVersion(stored, version);
      checkIsUnapplied(stored);
      await ctx.db
        .updateTable('cpq_imports')
        .set({ choices: json(choices) })
        .where('id', '=', id)
        .execute();
      const job = stored.source === 'ORG' && stored.unread === null ? readOrgJob : previewJob;
      await startStep(ctx, job, { id, version: version + 1, status: 'READING', actor: ctx.actor });
      return null;
    }),
  ),

  implement(applyCpqImport, (ctx, { id, version }) =>
    inTransaction(ctx, async (ctx) => {
      const stored = await lockImport(ctx, id);
      checkVersion(stored, version);
      if (stored.status === 'APPLYING' || stored.status === 'APPLIED') return null;
      if (stored.status !== 'REVIEW') throw new AppError('CONFLICT', 'The preview of this import is not ready.');
      const obstacle = obstacleTo(stored);
      if (obstacle) throw new AppError('REFUSED', obstacle);
      await startStep(ctx, applyJob, { id, version, status: 'APPLYING', actor: ctx.actor });
      return null;
    }),
  ),

  implement(discardCpqImport, (ctx, { id }) =>
    inTransaction(ctx, async (ctx) => {
      checkIsUnapplied(await lockImport(ctx, id));
      await ctx.db.deleteFrom('cpq_imports').where('id', '=', id).execute();
      return null;
    }),
  ),
];
