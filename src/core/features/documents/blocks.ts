import * as z from 'zod';
import { signatureSchema } from './signature.ts';

// The body of a document is a list of blocks. Each renderer draws these kinds, and knows nothing of quotes.

const columnSchema = z.object({
  header: z.string(),
  /** A figure is aligned right and never wraps. Columns of text share the width that the figures leave. */
  is_figure: z.boolean().optional(),
});
export type Column = z.infer<typeof columnSchema>;

const rowSchema = z.object({
  /** `continued` belongs to the item above it. */
  kind: z.enum(['heading', 'item', 'continued', 'subtotal', 'total']),
  /** A row with fewer cells than the table has columns stretches its first over the rest. */
  cells: z.array(z.string()),
  /** Small print under the cell at the same index. */
  details: z.array(z.string()).optional(),
  /** How far the first cell is indented. */
  depth: z.int().optional(),
});
export type Row = z.infer<typeof rowSchema>;

const tableSchema = z.object({
  kind: z.literal('table'),
  title: z.string(),
  columns: z.array(columnSchema),
  rows: z.array(rowSchema),
  /** A sentence that stands out under the table. */
  highlight: z.string().optional(),
  notes: z.array(z.string()),
  starts_page: z.boolean().optional(),
});
export type TableBlock = z.infer<typeof tableSchema>;

const textSchema = z.object({
  kind: z.literal('text'),
  title: z.string().nullable(),
  /** Each text is wording, with its formatting. */
  passages: z.array(z.object({ title: z.string().nullable(), text: z.string() })),
  link: z.object({ label: z.string(), url: z.string() }).optional(),
});
export type TextBlock = z.infer<typeof textSchema>;

export const signingSchema = z.object({
  instruction: z.string(),
  signers: z.array(z.object({ name: z.string(), blanks: z.array(z.string()) })),
});

/** Only the executed PDF has it, in place of the blanks. */
const signedSchema = z.object({ signature: signatureSchema, lines: z.array(z.string()) });

const signaturesSchema = signingSchema.extend({
  kind: z.literal('signatures'),
  title: z.string(),
  signers: z.array(signingSchema.shape.signers.element.extend({ signed: signedSchema.optional() })),
});
export type SignaturesBlock = z.infer<typeof signaturesSchema>;

export const blockSchema = z.discriminatedUnion('kind', [tableSchema, textSchema, signaturesSchema]);
export type Block = z.infer<typeof blockSchema>;
