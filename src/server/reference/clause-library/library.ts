import { sql } from 'kysely';
import {
  listClauses,
  listClauseVersions,
  orderClauses,
  saveClause,
} from '../../../core/features/clauses/operations.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { clausePublished, clausesOrdered } from '../../../core/reference/clause-library/events.ts';
import type { ClauseDraft, LibraryClause } from '../../../core/reference/clause-library/library.ts';
import { checkCondition } from '../../../core/reference/conditions/check.ts';
import { record } from '../../foundation/audit/record.ts';
import { json } from '../../foundation/db/columns.ts';
import { implement } from '../../foundation/http/handler.ts';
import { type Context, inTransaction } from '../../foundation/platform/context.ts';
import { loadDealFields } from '../facts/fact-fields.ts';

export function loadLibrary(ctx: Context): Promise<LibraryClause[]> {
  return ctx.db
    .selectFrom('clauses')
    .innerJoin('clause_versions', (join) =>
      join.onRef('clause_id', '=', 'clauses.id').onRef('clause_versions.version', '=', 'clauses.version'),
    )
    .selectAll('clause_versions')
    .select('clauses.id')
    .orderBy('position')
    .orderBy('clauses.id')
    .execute();
}

export async function publishClause(
  ctx: Context,
  { id, version: seen = 0, ...draft }: ClauseDraft & { id?: string; version?: number },
): Promise<{ id: string; version: number }> {
  // A rule tests the deal and never its price, since partners read why a clause applies.
  if (draft.usage === 'BY_RULE') checkCondition(draft.condition, await loadDealFields(ctx));
  const clause = id
    ? await ctx.db
        .updateTable('clauses')
        .set({ version: seen + 1 })
        .where('id', '=', id)
        .where('version', '=', seen)
        .returning(['id', 'version'])
        .executeTakeFirstOrThrow(
          () =>
            new AppError('STALE', 'Someone has published a newer version. Read it in the history, then publish again.'),
        )
    : await ctx.db
        .insertInto('clauses')
        .values({ version: 1, position: sql`(select coalesce(max(position), 0) + 1 from clauses)` })
        .returning(['id', 'version'])
        .executeTakeFirstOrThrow();
  const { version } = clause;
  await ctx.db
    .insertInto('clause_versions')
    .values({
      ...draft,
      condition: json(draft.condition),
      clause_id: clause.id,
      version,
      author_name: ctx.actor?.name,
      created_at: ctx.now(),
    })
    .execute();
  await record(ctx, clausePublished, clause.id, { title: draft.title, version, note: draft.note });
  return clause;
}

export const libraryHandlers = [
  implement(listClauses, async (ctx) => ({ clauses: await loadLibrary(ctx), fields: await loadDealFields(ctx) })),

  implement(listClauseVersions, (ctx, { id }) =>
    ctx.db
      .selectFrom('clause_versions')
      .selectAll()
      .select('clause_id as id')
      .where('clause_id', '=', id)
      .orderBy('version', 'desc')
      .execute(),
  ),

  implement(saveClause, (ctx, clause) => inTransaction(ctx, (ctx) => publishClause(ctx, clause))),

  implement(orderClauses, (ctx, { ids }) =>
    inTransaction(ctx, async (ctx) => {
      const stored = await ctx.db.selectFrom('clauses').select('id').orderBy('id').forUpdate().execute();
      if (stored.length !== ids.length || stored.some(({ id }) => !ids.includes(id))) {
        throw new AppError('STALE', 'The list of clauses has changed. Look at it again, then retry.');
      }
      await ctx.db
        .updateTable('clauses')
        .set({ position: sql`array_position(${ids}::uuid[], id)` })
        .execute();
      await record(ctx, clausesOrdered, 'all', { ids });
      return null;
    }),
  ),
];
