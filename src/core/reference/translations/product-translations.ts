import * as z from 'zod';
import { nameSchema, optionsOf } from '../../foundation/api/schemas.ts';
import { TRANSLATED_LABELS, translatedSchema } from '../../foundation/languages/language.ts';
import { skuSchema } from '../catalog/product.ts';
import { defineReferenceTable } from '../settings/reference-table.ts';

export const productTranslations = defineReferenceTable({
  noun: 'product translation',
  plural: 'product translations',
  read: 'manage_catalog',
  write: 'manage_catalog',
  subject: 'product_translation',
  isDeletable: true,
  extras: ['product_name'],
  columns: {
    sku: { label: 'SKU', kind: 'sku', isKey: true, schema: skuSchema },
    language: {
      label: 'Language',
      kind: 'choice',
      isKey: true,
      schema: translatedSchema,
      options: optionsOf(TRANSLATED_LABELS),
    },
    name: { label: 'Translated name', kind: 'text', isPrinted: true, schema: nameSchema },
    description: {
      label: 'Translated description',
      kind: 'text',
      isPrinted: true,
      schema: z.string().trim().min(1).max(500, 'Use at most 500 characters.').nullable().default(null),
      hint: 'If empty, the English description is printed',
    },
  },
});
