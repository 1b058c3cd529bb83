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

/** `supported` is hardware, or another product that comes with support. `unsold` is not in today's catalog. */
export const LEGACY_LINE_KINDS = ['supported', 'subscription', 'service', 'support', 'unsold', 'credit'] as const;
export type LegacyLineKind = (typeof LEGACY_LINE_KINDS)[number];

export const legacyQuoteSchema = z.object({
  legacy_number: z.string(),
  issued_on: z.string(),
  total: z.string(),
  lines: z.array(
    legacyLineSchema.extend({
      /** The SKU that a copy would have: its own, its replacement, or null when it would be left out. */
      copies_as: z.string().nullable(),
      kind: z.enum(LEGACY_LINE_KINDS),
      /** On support, the places of the lines that it covers, from 0. Null when the quantities do not tell. */
      covers: z.array(z.int()).nullable(),
    }),
  ),
});
export type LegacyQuote = z.infer<typeof legacyQuoteSchema>;

export function mayBeCovered({ kind }: { kind: LegacyLineKind }): boolean {
  return kind === 'supported' || kind === 'subscription';
}
