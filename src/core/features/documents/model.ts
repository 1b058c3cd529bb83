import * as z from 'zod';
import { languageSchema } from '../../foundation/languages/language.ts';
import { blockSchema, signingSchema } from './blocks.ts';

const labelled = z.object({ label: z.string(), value: z.string() });
export type Labelled = z.infer<typeof labelled>;

/** Amount = (Σ quantity × unit price) × factor. On support, the quantity is a rate and the price what it covers. */
const chargeSchema = z.object({
  period: z.string(),
  bands: z.array(z.object({ quantity: z.string(), unit_price: z.string() })),
  factor: z.string(),
  amount: z.string(),
});
export type Charge = z.infer<typeof chargeSchema>;

const itemSchema = z.object({ name: z.string(), detail: z.string(), charges: z.array(chargeSchema) });
export type Item = z.infer<typeof itemSchema>;

const sectionSchema = z.object({ title: z.string().nullable(), items: z.array(itemSchema), subtotal: z.string() });
export type Section = z.infer<typeof sectionSchema>;

const partySchema = z.object({ role: z.string(), name: z.string(), lines: z.array(z.string()) });
export type Party = z.infer<typeof partySchema>;

/** The properties that documents had in release e47fc49. Programs read them, so every document must keep them. */
const releasedDocumentSchema = z.object({
  title: z.string(),
  /** Such as "Q-10042, revision 2". */
  reference: z.string(),
  subject: z.string(),
  issued_at: z.string(),
  watermark: z.string().nullable(),
  /** The logo is a `data:` address. */
  letterhead: z.object({ name: z.string(), lines: z.array(z.string()), logo: z.string().nullable() }),
  parties: z.array(partySchema),
  facts: z.array(labelled),
  currency_code: z.string(),
  sections: z.array(sectionSchema),
  /** The subtotal and the adjustment, when there is one. */
  adjustments: z.array(labelled),
  total: labelled,
  notes: z.array(z.string()),
  /** Empty when the contract has one year. */
  years: z.array(z.object({ year: z.string(), dates: z.string(), amount: z.string() })),
  deliveries: z.array(z.object({ to: z.array(z.string()), goods: z.array(z.string()), date: z.string() })),
  /** Each text is wording, with its formatting. */
  clauses: z.array(z.object({ title: z.string(), text: z.string() })),
  signing: signingSchema.nullable(),
  link: z.string().nullable(),
});
export type ReleasedDocument = z.infer<typeof releasedDocumentSchema>;

/**
 * All that one party may read of one revision, as text that is ready to print. The PDF, the DOCX, the print view and the
 * buyer's page draw its heading and then its blocks, and nothing else, so none of them can show another party's price.
 */
export const quoteDocumentSchema = releasedDocumentSchema.extend({
  language: languageSchema,
  colour: z.string(),
  has_cover: z.boolean(),
  blocks: z.array(blockSchema),
});
export type QuoteDocument = z.infer<typeof quoteDocumentSchema>;

/** The paper's colours, the same in every theme. A template replaces the accent. */
export const INK = { text: '#1b2430', muted: '#5b6675', accent: '#0f4c81', tint: '#f1f4f8', rule: '#d5dce5' } as const;

/** The line at the foot of every page. */
export function footerOf({ letterhead, reference, watermark }: ReleasedDocument): string {
  return [letterhead.name, reference, watermark].filter(Boolean).join(' · ');
}
