import * as z from 'zod';
import { conditionGroupSchema } from '../conditions/tree.ts';

/** A promotion as a quote keeps it. It was running when the quote was priced, and the quote has its code if it has one. */
export const quotedPromotionSchema = z.object({
  id: z.string(),
  name: z.string(),
  discount_pct: z.string(),
  ends_on: z.string(),
  has_code: z.boolean().optional(),
  /** Tests `PromotionFacts`. */
  condition: conditionGroupSchema,
});
export type QuotedPromotion = z.infer<typeof quotedPromotionSchema>;

/** What can change while a seller edits. The server has settled the rest of a promotion's condition. */
export type PromotionFacts = {
  sku: string;
  family: string;
  /** The whole months for which the line keeps its first year's quantity. */
  term_months: number;
  billing_frequency: string;
  deal_type: string;
};

/** The header fields that decide which promotions a line gets, beyond those that reprice the whole quote. */
export const PROMOTION_HEADER_FIELDS: readonly string[] = [
  'promotion_code',
  'billing_frequency',
  'deal_type',
  'contract_start_date',
  'contract_length',
  'contract_end_date',
];

/** What a promotion took off the net of one revision, in the quote's currency. */
export interface PromotionCost {
  id: string;
  name: string;
  amount: string;
}
