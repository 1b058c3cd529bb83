import {
  getCpqImport,
  listCpqImportDifferences,
  listCpqImportRecords,
  listCpqImports,
  RECORDS_PER_PAGE,
} from '../../../core/features/cpq-import/operations.ts';
import { isConnected } from '../../features/crm/salesforce/connection.ts';
import { type Handler, implement } from '../../foundation/http/handler.ts';
import { loadImport } from './import-record.ts';

const MAX_LISTED = 100;

export const importQueryHandlers: Handler[] = [
  implement(listCpqImports, async (ctx) => ({
    is_connected: isConnected(ctx.env),
    imports: await ctx.db
      .selectFrom('cpq_imports')
      .select(['id', 'source', 'status', 'created_at'])
      .where('created_by', '=', ctx.actor.id)
      .orderBy('created_at', 'desc')
      .limit(MAX_LISTED)
      .execute(),
  })),

  implement(getCpqImport, async (ctx, { id }) => {
    const stored = await loadImport(ctx, id);
    const files = await ctx.db
      .selectFrom('cpq_import_files')
      .select('name')
      .where('import_id', '=', id)
      .orderBy('name')
      .execute();
    return {
      ...stored,
      unread: stored.unread ?? [],
      files: stored.source === 'FILES' ? files.map(({ name }) => name) : [],
    };
  }),

  implement(listCpqImportRecords, async (ctx, { id, object, outcome, page }) => {
    await loadImport(ctx, id);
    let query = ctx.db.selectFrom('cpq_import_records').selectAll().where('import_id', '=', id);
    if (object) query = query.where('object', '=', object);
    if (outcome) query = query.where('outcome', '=', outcome);
    return query
      .orderBy('position')
      .limit(RECORDS_PER_PAGE)
      .offset(page * RECORDS_PER_PAGE)
      .execute();
  }),

  implement(listCpqImportDifferences, async (ctx, { id, page }) => {
    await loadImport(ctx, id);
    const rows = await ctx.db
      .selectFrom('cpq_import_differences')
      .select(['position', 'difference'])
      .where('import_id', '=', id)
      .where('position', '>=', page * RECORDS_PER_PAGE)
      .orderBy('position')
      .limit(RECORDS_PER_PAGE)
      .execute();
    return rows.map(({ position, difference }) => ({ ...difference, position }));
  }),
];
