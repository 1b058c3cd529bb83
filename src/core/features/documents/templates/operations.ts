import * as z from 'zod';
import { defineOperation, noInput, noOutput } from '../../../foundation/api/operation.ts';
import { byId, idSchema, nameSchema, optionSchema } from '../../../foundation/api/schemas.ts';
import { languageSchema } from '../../../foundation/languages/language.ts';
import { layoutSchema } from '../../../reference/templates/layout.ts';
import { audienceSchema } from '../audience.ts';

const admin = { gateway: 'admin', permission: 'manage_terms' } as const;

const templateFieldsSchema = layoutSchema.extend({
  name: nameSchema,
  /** Null for every entity. */
  entity_id: nameSchema.nullable().default(null),
  /** Null for every audience. */
  audience: audienceSchema.nullable().default(null),
});
export type TemplateFields = z.infer<typeof templateFieldsSchema>;

const templateSchema = templateFieldsSchema.extend({ id: idSchema, version: z.int() });
export type DocumentTemplate = z.infer<typeof templateSchema>;

export const listDocumentTemplates = defineOperation({
  ...admin,
  name: 'list-document-templates',
  summary: 'The document templates, and the contracting entities that one can be for',
  input: noInput,
  output: z.object({ templates: z.array(templateSchema), entities: z.array(optionSchema) }),
});

export const createDocumentTemplate = defineOperation({
  ...admin,
  name: 'create-document-template',
  summary: 'Adds the template for an entity and an audience',
  input: templateFieldsSchema,
  output: byId,
});

export const updateDocumentTemplate = defineOperation({
  ...admin,
  name: 'update-document-template',
  summary: 'Changes a template for drafts. A submitted revision keeps the layout that it had',
  input: templateFieldsSchema.extend({ id: idSchema, version: z.int32() }),
  output: noOutput,
});

export const deleteDocumentTemplate = defineOperation({
  ...admin,
  name: 'delete-document-template',
  summary: 'Deletes a template. A submitted revision keeps the layout that it had',
  input: byId,
  output: noOutput,
});

export const previewDocumentTemplate = defineOperation({
  ...admin,
  name: 'preview-document-template',
  summary: "The pages of a made-up deal's PDF in this layout, as one SVG picture",
  input: templateFieldsSchema.omit({ name: true }).extend({ language: languageSchema.default('en') }),
  output: z.object({ svg: z.string() }),
});
