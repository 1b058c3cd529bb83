import * as z from 'zod';
import { valuesInWords } from '../../../../core/features/config-transfer/in-words.ts';
import { AUDIENCE_LABELS } from '../../../../core/features/documents/audience.ts';
import {
  createDocumentTemplate,
  deleteDocumentTemplate,
  listDocumentTemplates,
  type TemplateFields,
  updateDocumentTemplate,
} from '../../../../core/features/documents/templates/operations.ts';
import { notFound } from '../../../../core/foundation/api/errors.ts';
import { nameSchema } from '../../../../core/foundation/api/schemas.ts';
import { TRANSLATED_LABELS } from '../../../../core/foundation/languages/language.ts';
import { COLUMN_LABELS, SECTION_LABELS } from '../../../../core/reference/templates/layout.ts';
import {
  deleteClauseTranslation,
  listClauseTranslations,
  saveClauseTranslation,
  translates,
} from '../../../../core/reference/translations/clause-translations.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { loadLibrary } from '../../../reference/clause-library/library.ts';
import { inStableOrder, listArea, mentionsOf } from './area.ts';
import { perform } from './perform.ts';

/** There is one template for each entity and audience, so those name it. */
const placeOf = ({ entity_id, audience }: TemplateFields): string =>
  `Template for ${entity_id ?? 'every entity'} and ${audience ? `the ${AUDIENCE_LABELS[audience].toLowerCase()}` : 'every audience'}`;

export const documentTemplatesArea = listArea({
  name: 'document-templates',
  label: 'Document templates',
  needs: 'manage_terms',
  item: createDocumentTemplate.input,
  list: async (ctx) => inStableOrder((await perform(ctx, listDocumentTemplates, {})).templates, placeOf),
  nameOf: placeOf,
  words: ({ name, colour, has_cover, sections, columns }) =>
    valuesInWords({
      ...{ name, colour, cover_page: has_cover },
      sections: sections.map((section) => SECTION_LABELS[section]),
      columns: columns.map((column) => COLUMN_LABELS[column]),
    }),
  save: (ctx, template, stored) =>
    stored
      ? perform(ctx, updateDocumentTemplate, { ...stored, ...template })
      : perform(ctx, createDocumentTemplate, template),
  remove: (ctx, stored) => perform(ctx, deleteDocumentTemplate, stored),
});

const clausesInUse = async (ctx: Context): ReturnType<typeof loadLibrary> =>
  (await loadLibrary(ctx)).filter(({ usage }) => usage !== 'RETIRED');

const translationSchema = z.object({
  /** Its English title. */
  clause: nameSchema,
  ...saveClauseTranslation.input.pick({ language: true, title: true, wording: true }).shape,
});

async function saveTranslation(ctx: Context, translation: z.infer<typeof translationSchema>): Promise<void> {
  const english = (await clausesInUse(ctx)).find(({ title }) => title === translation.clause);
  if (!english) throw notFound('clause');
  const had = await perform(ctx, listClauseTranslations, { clause_id: english.id });
  const version = had.find(({ language }) => language === translation.language)?.version;
  await perform(ctx, saveClauseTranslation, {
    ...translation,
    clause_id: english.id,
    clause_version: english.version,
    version,
  });
}

/** A translation of wording that has since changed is not printed, so it is not carried either. */
export const clauseTranslationsArea = listArea({
  name: 'clause-translations',
  label: 'Clause translations',
  needs: 'manage_terms',
  item: translationSchema,
  async list(ctx) {
    const current = [];
    for (const clause of await clausesInUse(ctx)) {
      const all = await perform(ctx, listClauseTranslations, { clause_id: clause.id });
      current.push(...all.filter((one) => translates(one, clause)).map((one) => ({ ...one, clause: clause.title })));
    }
    return current;
  },
  nameOf: ({ clause, language }) => `"${clause}" in ${TRANSLATED_LABELS[language]}`,
  words: ({ title, wording }) => `${title}. ${wording}`,
  mentions: ({ clause }) => mentionsOf('clause', [clause]),
  save: saveTranslation,
  remove: (ctx, stored) => perform(ctx, deleteClauseTranslation, stored),
});
