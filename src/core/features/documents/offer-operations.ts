import * as z from 'zod';
import { defineOperation, fileSchema, noOutput } from '../../foundation/api/operation.ts';
import { byId, emailSchema, idSchema, nameSchema, reasonSchema } from '../../foundation/api/schemas.ts';
import { languageSchema } from '../../foundation/languages/language.ts';
import { purchaseOrderRuleSchema } from '../../reference/settings/app-settings.ts';
import { acceptanceSchema, linkStateSchema } from './links.ts';
import { quoteDocumentSchema } from './model.ts';
import { signatureSchema } from './signature.ts';

// The input of every operation that the holder of a mailed link can call. The token is their only credential.

const byToken = z.object({ token: z.string().max(200) });

/** The token follows a `#`, which browsers never send, so it reaches no access log. */
export function offerPath(token: string): string {
  return `/offer#${token}`;
}

const offerSchema = z.object({
  language: languageSchema,
  state: linkStateSchema,
  /** Why it cannot be accepted. Null while it can. */
  refusal: z.string().nullable(),
  reference: z.string(),
  contact: z.object({ name: z.string(), email: z.string() }),
  /** Null once the link no longer opens the document. The hash is the PDF's. */
  document: quoteDocumentSchema.extend({ sha256: z.string() }).nullable(),
  /** The quote's last day, when it has been extended past the one that the document prints. */
  extended_until: z.string().nullable(),
  acceptance: acceptanceSchema.nullable(),
  purchase_order_rule: purchaseOrderRuleSchema,
  signing: z.object({ awaits_countersignature: z.boolean(), is_executed: z.boolean() }).nullable(),
});
export type Offer = z.infer<typeof offerSchema>;

export const openOffer = defineOperation({
  name: 'open-offer',
  summary: 'What a mailed link shows. The seller is told of the first opening',
  permission: 'public',
  input: byToken,
  output: offerSchema,
});

export const downloadOffer = defineOperation({
  name: 'download-offer',
  summary: 'The PDF that a mailed link is bound to or, once everyone has signed, the executed one',
  permission: 'public',
  input: byToken.extend({ is_executed: z.boolean().default(false) }),
  output: fileSchema,
});

export const acceptOffer = defineOperation({
  name: 'accept-offer',
  summary: 'Accepts the document with that hash, for the party that we invoice',
  permission: 'public',
  input: byToken.extend({
    name: nameSchema,
    title: nameSchema,
    /** The setting `requires_signature` says whether it is required. */
    signature: signatureSchema.optional(),
    /** The setting `purchase_order_rule` says whether this and the file are required. */
    purchase_order: z.string().trim().max(100, 'Use at most 100 characters.').default(''),
    /** From `attach-order-to-offer`. */
    order_file_id: idSchema.optional(),
    document_sha256: z.string().max(64),
  }),
  output: noOutput,
});

export const declineOffer = defineOperation({
  name: 'decline-offer',
  summary: 'Declines with a reason, which closes the link and leaves the quote as it is',
  permission: 'public',
  input: byToken.extend({ reason: reasonSchema }),
  output: noOutput,
});

export const attachOrderToOffer = defineOperation({
  name: 'attach-order-to-offer',
  summary: "Uploads the buyer's purchase order before they accept, in place of any earlier upload",
  permission: 'public',
  body: 'upload',
  input: byToken.extend({ file: fileSchema }),
  output: byId,
});

export const handOverOffer = defineOperation({
  name: 'hand-over-offer',
  summary: 'Mails a link of their own to the person who should sign. This link keeps working',
  permission: 'public',
  input: byToken.extend({ email: emailSchema }),
  output: noOutput,
});

const offeredOptionSchema = quoteDocumentSchema.pick({ subject: true, facts: true, years: true, total: true }).extend({
  option_number: z.int(),
  /** Every other operation on an offer takes it in place of the link's own. */
  token: z.string(),
  /** The first few, and how many there are in all. */
  products: z.array(z.object({ name: z.string(), quantities: z.array(z.string()) })),
  product_count: z.int(),
});
export type OfferedOption = z.infer<typeof offeredOptionSchema>;

export const listOfferOptions = defineOperation({
  name: 'list-offer-options',
  summary: 'The approved, unexpired options that a mailed link offers. It is empty for a link to a single quote',
  permission: 'public',
  input: byToken,
  output: z.array(offeredOptionSchema),
});
