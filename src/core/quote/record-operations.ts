import * as z from 'zod';
import { defineOperation, fileSchema, noOutput } from '../foundation/api/operation.ts';
import { byId, idSchema, keysOf, noteSchema } from '../foundation/api/schemas.ts';
import { auditEntrySchema } from '../foundation/audit/event.ts';
import { explainedLineSchema, frozenSchema } from './frozen.ts';
import { quoteContentSchema } from './price-basis.ts';
import { shipmentSchema } from './shipping.ts';

// What is kept beside a quote: its revisions, history, comments and attachments.

export const ATTACHMENT_CATEGORY_LABELS = {
  'purchase-order': 'Purchase order',
  justification: 'Business justification',
  contract: 'Contract',
  other: 'Other',
} as const;

export const listComparable = defineOperation({
  name: 'list-comparable-quotes',
  summary: "The revisions of a quote and of its opportunity's other quotes, each with its present draft.",
  permission: 'see_quotes',
  input: byId,
  output: z.array(
    z.object({ id: z.string(), number: z.string(), revision: z.int(), issued_at: z.string().nullable() }),
  ),
});

const revisionContentSchema = quoteContentSchema.extend({
  number: z.string(),
  revision: z.int(),
  shipments: z.array(shipmentSchema),
  clauses: z.array(z.object({ title: z.string(), text: z.string() })),
  /** Null for a draft. */
  frozen: frozenSchema.nullable(),
});
export type RevisionContent = z.infer<typeof revisionContentSchema>;

export const getRevision = defineOperation({
  name: 'get-quote-revision',
  summary: 'A revision as it was frozen, or the present draft. Without a number, the latest.',
  permission: 'see_quotes',
  input: byId.extend({ revision: z.int().min(1).max(1_000_000).optional() }),
  output: revisionContentSchema,
});

export const getExplainedLine = defineOperation({
  name: 'get-explained-line',
  summary: 'The periods, unit prices and waterfall of one line, as they were when its revision was frozen.',
  permission: 'see_quotes',
  input: byId.extend({ revision: z.int().min(1).max(1_000_000), line_id: idSchema }),
  output: explainedLineSchema,
});

export const getQuoteHistory = defineOperation({
  name: 'get-quote-history',
  summary: 'What has happened to a quote, newest first, 200 entries at a time.',
  permission: 'see_quotes',
  input: byId.extend({ before_id: z.int().optional() }),
  output: z.object({ entries: z.array(auditEntrySchema), has_more: z.boolean() }),
});

export const listComments = defineOperation({
  name: 'list-quote-comments',
  summary: "A quote's comments, oldest first.",
  permission: 'see_quotes',
  input: byId,
  output: z.array(
    z.object({
      id: z.string(),
      author_name: z.string(),
      text: z.string(),
      is_internal: z.boolean(),
      created_at: z.string(),
    }),
  ),
});

export const addComment = defineOperation({
  name: 'add-quote-comment',
  summary: 'Partners never see an internal comment. Repeating a `comment_id` adds nothing.',
  permission: 'see_quotes',
  input: byId.extend({
    comment_id: idSchema.optional(),
    text: noteSchema.min(1, 'Please write a comment.'),
    is_internal: z.boolean().default(true),
  }),
  output: noOutput,
});

export const listAttachments = defineOperation({
  name: 'list-quote-attachments',
  summary: "A quote's attachments.",
  permission: 'see_quotes',
  input: byId,
  output: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      size: z.int(),
      category: keysOf(ATTACHMENT_CATEGORY_LABELS),
      is_internal: z.boolean(),
      uploader_name: z.string(),
      created_at: z.string(),
      may_remove: z.boolean(),
    }),
  ),
});

export const uploadAttachment = defineOperation({
  name: 'upload-attachment',
  summary: 'Attaches a file of at most 10,240 KB to a quote.',
  path: '/api/document/upload-file/upload-attachments/:module/:id/:category/:audience',
  body: 'upload',
  permission: 'see_quotes',
  input: byId.extend({
    module: z.literal('quotes'),
    category: keysOf(ATTACHMENT_CATEGORY_LABELS),
    audience: z.enum(['internal', 'shared']),
    file: fileSchema,
  }),
  output: z.object({ id: z.string(), name: z.string() }),
});

export const downloadAttachment = defineOperation({
  name: 'download-attachment',
  summary: 'Downloads an attachment, under its own name or under `file_name`.',
  path: '/api/document/download-file/:id',
  permission: 'see_quotes',
  input: byId.extend({ file_name: z.string().max(300).optional() }),
  output: fileSchema,
});

export const removeAttachment = defineOperation({
  name: 'remove-attachment',
  summary: 'Removes an attachment. Only its uploader and deal desk may.',
  permission: 'see_quotes',
  input: byId,
  output: noOutput,
});
