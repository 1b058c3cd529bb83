import { AUDIENCES_OF } from '../../../core/features/documents/audience.ts';
import type { DocumentSettings } from '../../../core/quote/revisions/revision.ts';
import type { QuoteFields } from '../../../core/reference/quote-fields/fields.ts';
import { BUILT_IN_LAYOUT } from '../../../core/reference/templates/layout.ts';
import type { Context } from '../../foundation/platform/context.ts';

/** The layout for each party of a quote. A template for its entity comes before one for its audience. */
export async function loadLayouts({ db }: Context, fields: QuoteFields): Promise<DocumentSettings['layouts']> {
  const templates = await db
    .selectFrom('document_templates')
    .select(['audience', 'layout'])
    .where((eb) => eb('entity_id', 'is', null).or('entity_id', '=', fields.contracting_entity_id ?? null))
    .orderBy('entity_id', (order) => order.nullsLast())
    .orderBy('audience', (order) => order.nullsLast())
    .execute();
  return Object.fromEntries(
    AUDIENCES_OF[fields.sales_channel].map((audience) => [
      audience,
      templates.find((template) => (template.audience ?? audience) === audience)?.layout ?? BUILT_IN_LAYOUT,
    ]),
  );
}
