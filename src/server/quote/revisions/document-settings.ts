import { sql } from 'kysely';
import type { Language } from '../../../core/foundation/languages/language.ts';
import { buyersLanguage } from '../../../core/quote/buyer/buyer.ts';
import { type NameTranslations, printedName, translateNames } from '../../../core/quote/buyer/default-names.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import type { DocumentSettings, Snapshot } from '../../../core/quote/revisions/revision.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadAppSettings } from '../../reference/settings/load-app-settings.ts';
import { loadLayouts } from '../../reference/templates/load-layouts.ts';
import { loadClauseTranslations, loadProductTexts } from '../../reference/translations/load-texts.ts';

/** What today's settings, templates and translations add to a draft's documents. */
export async function currentDocumentSettings(
  ctx: Context,
  quote: Quote,
  { fields, lines, basis, clauses }: Pick<Snapshot, 'fields' | 'lines' | 'basis' | 'clauses'>,
): Promise<DocumentSettings> {
  const { quote_document_link } = await loadAppSettings(ctx);
  const language = fields.document_language ?? buyersLanguage(fields);
  const skus = basis.products.map(({ sku }) => sku);
  return {
    account_name: quote.account_name,
    link: quote_document_link || null,
    language,
    name_translations: translateNames([fields.quote_name, ...lines.flatMap(({ section }) => section ?? [])], language),
    layouts: await loadLayouts(ctx, fields),
    product_texts: await loadProductTexts(ctx, skus, language),
    clause_translations: await loadClauseTranslations(ctx, clauses, language),
  };
}

/** The language in which a frozen revision's buyer is written to. */
export async function languageOfRevision({ db }: Context, quote_id: string, revision: number): Promise<Language> {
  const found = await db
    .selectFrom('quote_revisions')
    .select(sql<Language | null>`snapshot->'document'->>'language'`.as('language'))
    .where((row) => row.and({ quote_id, revision }))
    .executeTakeFirst();
  return found?.language ?? 'en';
}

/** A frozen revision's name, as its documents print it. */
export async function printedNameOf({ db }: Context, { id, revision, fields }: Quote): Promise<string> {
  const found = await db
    .selectFrom('quote_revisions')
    .select(sql<NameTranslations | null>`snapshot->'document'->'name_translations'`.as('translations'))
    .where((row) => row.and({ quote_id: id, revision }))
    .executeTakeFirst();
  return printedName(fields.quote_name, found?.translations);
}
