import type { Translated } from '../../../src/core/foundation/languages/language.ts';
import { BUILT_IN_LAYOUT, type Layout } from '../../../src/core/reference/templates/layout.ts';
import { json } from '../../../src/server/foundation/db/columns.ts';
import type { Context } from '../../../src/server/foundation/platform/context.ts';
import { loadLibrary } from '../../../src/server/reference/clause-library/library.ts';
import { CLAUSE_TRANSLATIONS, PRODUCT_TRANSLATIONS } from '../company/translations.ts';

const WITH_COVER: Layout = { ...BUILT_IN_LAYOUT, colour: '#0b5d4e', has_cover: true };
const ORDER_FORM: Layout = {
  ...BUILT_IN_LAYOUT,
  sections: [...BUILT_IN_LAYOUT.sections, 'calculation'],
  columns: ['sku', 'unit_price', 'list_price'],
};

function byLanguage<Text>(texts: Partial<Record<Translated, Text>> = {}): [Translated, Text][] {
  return Object.entries(texts) as [Translated, Text][];
}

/** Templates and translations. */
export async function seedDocuments(ctx: Context): Promise<void> {
  await ctx.db
    .insertInto('document_templates')
    .values([
      { name: 'European proposal', entity_id: 'GMBH', audience: 'CUSTOMER', layout: json(WITH_COVER) },
      { name: 'Distributor’s order form', entity_id: null, audience: 'DISTRIBUTOR', layout: json(ORDER_FORM) },
    ])
    .execute();
  const clauses = (await loadLibrary(ctx)).flatMap((english) =>
    byLanguage(CLAUSE_TRANSLATIONS[english.title]).map(([language, [title, wording]]) => ({
      clause_id: english.id,
      language,
      title,
      wording,
      source_title: english.title,
      source_wording: english.wording,
      version: 1,
    })),
  );
  await ctx.db.insertInto('clause_translations').values(clauses).execute();
  const products = Object.entries(PRODUCT_TRANSLATIONS).flatMap(([sku, texts]) =>
    byLanguage(texts).map(([language, [name, description]]) => ({ sku, language, name, description })),
  );
  await ctx.db.insertInto('product_translations').values(products).execute();
}
