import { sql } from 'kysely';
import { localeOf } from '../../../core/features/documents/messages/locale.ts';
import type { Language, Translated } from '../../../core/foundation/languages/language.ts';
import type { DocumentSettings } from '../../../core/quote/revisions/revision.ts';
import { BILLING_CLAUSE } from '../../../core/reference/clause-library/billing-clause.ts';
import type { QuoteClause } from '../../../core/reference/clause-library/clause.ts';
import { translates } from '../../../core/reference/translations/clause-translations.ts';
import type { Context } from '../../foundation/platform/context.ts';

/** Each product's description and translated name. English stands in for a description that is not translated. */
export async function loadProductTexts(
  { db }: Context,
  skus: readonly string[],
  language: Language,
): Promise<DocumentSettings['product_texts']> {
  const rows = await db
    .selectFrom('products')
    .leftJoin('product_translations as translation', (join) =>
      join.onRef('translation.sku', '=', 'products.sku').on('language', '=', language as Translated),
    )
    .select(['products.sku', 'translation.name'])
    .select(({ fn }) => fn.coalesce('translation.description', 'products.description').as('description'))
    .where('products.sku', '=', sql<string>`any(${skus}::text[])`)
    .execute();
  return Object.fromEntries(
    rows
      .filter(({ name, description }) => name || description)
      .map(({ sku, name, description }) => [sku, { name: name ?? undefined, description: description || undefined }]),
  );
}

/** The translations that say what these clauses say now. */
export async function loadClauseTranslations(
  { db }: Context,
  clauses: readonly QuoteClause[],
  language: Language,
): Promise<DocumentSettings['clause_translations']> {
  if (language === 'en') return undefined;
  const stored = await db.selectFrom('clause_translations').selectAll().where('language', '=', language).execute();
  const { say } = localeOf(language);
  const translationOf = (clause: QuoteClause): { title: string; wording: string } | undefined =>
    clause.id === BILLING_CLAUSE.id && clause.wording === BILLING_CLAUSE.wording
      ? { title: say('billingClauseTitle'), wording: say('billingClause') }
      : stored.find((translation) => translation.clause_id === clause.id && translates(translation, clause));
  return Object.fromEntries(
    clauses.flatMap((clause) => {
      const found = translationOf(clause);
      return found ? [[clause.id, { title: found.title, wording: found.wording }]] : [];
    }),
  );
}
