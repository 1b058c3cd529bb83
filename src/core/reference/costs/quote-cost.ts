import * as z from 'zod';

/** In the quote's currency. Both are null when a cost is missing, and the margin is also null when the net is zero. */
const figuresSchema = z.object({ cost: z.string().nullable(), margin_pct: z.string().nullable() });

export const quoteCostSchema = figuresSchema.extend({
  lines: z.array(figuresSchema.extend({ id: z.string() })),
});
export type QuoteCost = z.infer<typeof quoteCostSchema>;
