import * as z from 'zod';
import { defineOperation, fileSchema, noOutput } from '../../foundation/api/operation.ts';
import { byId, emailSchema, idSchema, noteSchema } from '../../foundation/api/schemas.ts';
import { audienceSchema } from './audience.ts';
import { sentLinkSchema } from './links.ts';
import { quoteDocumentSchema } from './model.ts';

const MAX_LINK_DAYS = 90;

/** Without a revision, the quote's present one. */
const whichDocument = byId.extend({
  audience: audienceSchema.default('CUSTOMER'),
  revision: z.int32().min(1).optional(),
});

export const downloadDocument = defineOperation({
  name: 'download-document',
  summary: "One audience's document, as PDF or, for the roles that may, DOCX. An issued one is always the same bytes",
  path: '/api/dx/document/:id/:ext/:name',
  permission: 'see_quotes',
  input: whichDocument.extend({
    ext: z.enum(['pdf', 'docx'], 'Choose pdf or docx.'),
    name: z.string().min(1).max(200),
  }),
  output: fileSchema,
});

export const getDocument = defineOperation({
  name: 'get-document',
  summary: "The content of one audience's document, as text that is ready to print",
  permission: 'see_quotes',
  input: whichDocument,
  output: quoteDocumentSchema,
});

export const checkDocument = defineOperation({
  name: 'check-document',
  summary: "Names the characters that the PDF's fonts lack, if any",
  permission: 'see_quotes',
  input: whichDocument,
  output: z.object({ problem: z.string().nullable() }),
});

export const sendQuote = defineOperation({
  name: 'send-quote',
  summary: "Mails a private link to one audience's document of the revision seen. Repeating a `link_id` sends nothing",
  permission: 'see_quotes',
  input: byId.extend({
    link_id: idSchema.optional(),
    revision: z.int32(),
    audience: audienceSchema,
    email: emailSchema,
    message: noteSchema.default(''),
    expires_in_days: z
      .int('Enter a number of days.')
      .min(1, 'Enter 1 day or more.')
      .max(MAX_LINK_DAYS, `Enter at most ${MAX_LINK_DAYS} days.`)
      .default(30),
  }),
  output: byId,
});

export const listQuoteLinks = defineOperation({
  name: 'list-quote-links',
  summary: 'The links sent for a quote, newest first, and what became of each',
  permission: 'see_quotes',
  input: byId,
  output: z.array(sentLinkSchema),
});

export const revokeQuoteLink = defineOperation({
  name: 'revoke-quote-link',
  summary: 'Closes a link for good',
  permission: 'see_quotes',
  input: byId,
  output: noOutput,
});
