import * as z from 'zod';
import { defineOperation, fileSchema, noOutput } from '../../foundation/api/operation.ts';
import { byId, emailListSchema, idSchema, nameSchema, noteSchema } from '../../foundation/api/schemas.ts';
import { languageSchema } from '../../foundation/languages/language.ts';
import { audienceSchema } from './audience.ts';
import { sentLinkSchema } from './links.ts';
import { quoteDocumentSchema } from './model.ts';
import { signatureSchema } from './signature.ts';

const MAX_LINK_DAYS = 90;
/** For a budgetary or an accepted quote, which has no validity for a link to follow. */
export const DEFAULT_LINK_DAYS = 30;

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

export const checkTranslations = defineOperation({
  name: 'check-translations',
  summary: "The language of a quote's documents, and the products and clauses that have no translation into it",
  permission: 'see_quotes',
  input: byId,
  output: z.object({ language: languageSchema, products: z.array(z.string()), clauses: z.array(z.string()) }),
});

export const sendQuote = defineOperation({
  name: 'send-quote',
  summary:
    "Mails a private link to one audience's document of the revision seen. Repeating a `link_id` to the same recipient sends nothing",
  permission: 'see_quotes',
  input: byId.extend({
    link_id: idSchema.optional(),
    revision: z.int32(),
    audience: audienceSchema,
    /** Each address gets a link of its own. The answer names the first. */
    email: emailListSchema,
    message: noteSchema.default(''),
    /** Whether the link also offers the approved options of the quote's proposal, if it is in one. */
    with_options: z.boolean().default(true),
    /** Without it, the link lasts as long as the quote is valid. */
    expires_in_days: z
      .int('Enter a number of days.')
      .min(1, 'Enter 1 day or more.')
      .max(MAX_LINK_DAYS, `Enter at most ${MAX_LINK_DAYS} days.`)
      .optional(),
  }),
  output: byId,
});

export const checkSending = defineOperation({
  name: 'check-sending',
  summary: 'Why the party that we invoice could not accept the quote through a link, if there is a reason',
  permission: 'see_quotes',
  input: byId,
  output: z.object({ obstacle: z.string().nullable() }),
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
  summary: 'Closes a link for good, with those that were handed over from it',
  permission: 'see_quotes',
  input: byId,
  output: noOutput,
});

export const countersignQuoteLink = defineOperation({
  name: 'countersign-quote-link',
  summary:
    "Signs for the contracting entity what a buyer has signed through this link. It needs the entity's countersigning role",
  permission: 'see_internal_details',
  input: byId.extend({ title: nameSchema, signature: signatureSchema }),
  output: noOutput,
});

export const downloadQuoteLinkFile = defineOperation({
  name: 'download-quote-link-file',
  summary: "The executed PDF of an acceptance through this link, or the buyer's purchase order",
  permission: 'see_quotes',
  input: byId.extend({ which: z.enum(['executed', 'order']) }),
  output: fileSchema,
});
