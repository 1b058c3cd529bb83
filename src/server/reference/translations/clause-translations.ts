import { AppError, changedSinceLoaded, notFound } from '../../../core/foundation/api/errors.ts';
import {
  clauseTranslated,
  clauseTranslationDeleted,
  deleteClauseTranslation,
  listClauseTranslations,
  saveClauseTranslation,
} from '../../../core/reference/translations/clause-translations.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import { type Context, inTransaction } from '../../foundation/platform/context.ts';

/** Locks the clause, so that it cannot be translated and published at the same time. */
async function lockClause({ db }: Context, id: string): Promise<{ title: string; wording: string; version: number }> {
  const { version } = await db
    .selectFrom('clauses')
    .select('version')
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound('clause'));
  return db
    .selectFrom('clause_versions')
    .select(['title', 'wording', 'version'])
    .where((row) => row.and({ clause_id: id, version }))
    .executeTakeFirstOrThrow();
}

export const clauseTranslationHandlers = [
  implement(listClauseTranslations, (ctx, { clause_id }) =>
    ctx.db
      .selectFrom('clause_translations')
      .selectAll()
      .where((row) => row.and(clause_id ? { clause_id } : {}))
      .orderBy('language')
      .execute(),
  ),

  implement(saveClauseTranslation, (ctx, { clause_id, language, clause_version, title, wording, version }) =>
    inTransaction(ctx, async (ctx) => {
      const english = await lockClause(ctx, clause_id);
      if (english.version !== clause_version) {
        throw new AppError(
          'CONFLICT',
          'The English has changed since you began. Compare your translation with it, then save again.',
        );
      }
      const stored = await ctx.db
        .selectFrom('clause_translations')
        .select('version')
        .where((row) => row.and({ clause_id, language }))
        .executeTakeFirst();
      if ((stored?.version ?? null) !== version) throw changedSinceLoaded('This translation');
      const values = {
        title,
        wording,
        source_title: english.title,
        source_wording: english.wording,
        version: (version ?? 0) + 1,
      };
      await ctx.db
        .insertInto('clause_translations')
        .values({ clause_id, language, ...values })
        .onConflict((conflict) => conflict.columns(['clause_id', 'language']).doUpdateSet(values))
        .execute();
      await record(ctx, clauseTranslated, clause_id, { title: english.title, language, wording });
      return null;
    }),
  ),

  implement(deleteClauseTranslation, (ctx, { clause_id, language }) =>
    inTransaction(ctx, async (ctx) => {
      const { title } = await lockClause(ctx, clause_id);
      const deleted = await ctx.db
        .deleteFrom('clause_translations')
        .where((row) => row.and({ clause_id, language }))
        .returning('language')
        .executeTakeFirst();
      if (deleted) await record(ctx, clauseTranslationDeleted, clause_id, { title, language });
      return null;
    }),
  ),
];
