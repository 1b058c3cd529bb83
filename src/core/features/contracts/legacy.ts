import * as z from 'zod';

const legacyLineSchema = z.object({
  sku: z.string(),
  description: z.string().nullable(),
  quantity: z.number(),
  unit_price: z.string().nullable(),
  discount_pct: z.string().nullable(),
  amount: z.string(),
});
export type LegacyLine = z.infer<typeof legacyLineSchema>;

export const legacyQuoteSchema = z.object({
  legacy_number: z.string(),
  issued_on: z.string(),
  total: z.string(),
  /** `copies_as` is the SKU that a copy would have: its own, its replacement, or null when it would be left out. */
  lines: z.array(legacyLineSchema.extend({ copies_as: z.string().nullable() })),
});
export type LegacyQuote = z.infer<typeof legacyQuoteSchema>;
