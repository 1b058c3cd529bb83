import * as z from 'zod';
import { pricedProductSchema } from '../reference/catalog/product.ts';
import { PRORATIONS } from '../reference/pricing/model/types.ts';
import { quotedPromotionSchema } from '../reference/promotions/promotion.ts';
import { quoteFieldsSchema } from '../reference/quote-fields/fields.ts';
import { contractChangeSchema } from './changes/contract-change.ts';
import { quoteLineSchema } from './line.ts';

/** Channel discounts, with the name of the programme tier or exception that grants them. */
const channelRatesSchema = z.object({
  reseller_pct: z.string(),
  distributor_pct: z.string(),
  source: z.string().nullable(),
  /** Each rate's own source, where an exception sets either of them. */
  sources: z.object({ reseller_pct: z.string().nullable(), distributor_pct: z.string().nullable() }).optional(),
});
export type ChannelRates = z.infer<typeof channelRatesSchema>;

export const quotedProductSchema = pricedProductSchema.extend({
  /** Present when a partner exception covers this product. */
  channel: channelRatesSchema.optional(),
});
export type QuotedProduct = z.infer<typeof quotedProductSchema>;

/** The rates that policy gives a quote when nobody overrides them. */
const policyRatesSchema = z.object({
  price_adjustment: z.string(),
  proration: z.enum(PRORATIONS),
  uplift_pct: z.string(),
  m_s_percentage: z.string(),
  channel: channelRatesSchema,
  /** A global account's negotiated discount. It is the quote's default, and is not counted as given away. */
  negotiated: z.object({ discount_pct: z.string(), source: z.string() }).nullable(),
  /** The promotions that could apply to the quote's lines. */
  promotions: z.array(quotedPromotionSchema).optional(),
});
export type PolicyRates = z.infer<typeof policyRatesSchema>;

/** Everything that pricing needs and the seller does not type. A quote keeps its own until it is repriced. */
export const priceBasisSchema = z.object({
  rates: policyRatesSchema,
  products: z.array(quotedProductSchema),
  /** On a quote that changes a contract or renews it early. Its credits are here, and never among the lines. */
  change: contractChangeSchema.optional(),
});
export type PriceBasis = z.infer<typeof priceBasisSchema>;

/** All that is needed to price a quote. */
export const quoteContentSchema = z.object({
  fields: quoteFieldsSchema,
  lines: z.array(quoteLineSchema),
  basis: priceBasisSchema,
});
