import * as z from 'zod';
import type { QuoteLine } from '../../quote/line.ts';
import { MAX_LINES } from '../pricing/model/types.ts';
import { skuSchema } from './product.ts';

const YEARS = 5;

/** All that product rules need to know of a quote's lines, one entry for each SKU. */
export const usageSchema = z
  .array(
    z.object({
      sku: skuSchema,
      /** The sum over the lines that have a single quantity. */
      quantity: z.int().min(0),
      /** The sum over the ramped lines, by contract year. */
      quantities: z.array(z.int().min(0)).max(YEARS),
      /** Every line of it continues a contract. */
      is_contracted: z.boolean().default(false),
    }),
  )
  .max(MAX_LINES);
export type Usage = z.infer<typeof usageSchema>;

export type CountedLine = Pick<QuoteLine, 'sku' | 'quantity' | 'quantities' | 'parent_id' | 'contract_line_id'>;

export function usageOf(lines: readonly CountedLine[]): Usage {
  const bySku = new Map<string, Usage[number]>();
  for (const { sku, quantity = 0, quantities = [], parent_id, contract_line_id } of lines) {
    const used = bySku.get(sku) ?? { sku, quantity: 0, quantities: [], is_contracted: true };
    used.is_contracted &&= contract_line_id !== undefined;
    used.quantity += parent_id ? 1 : quantity;
    quantities.forEach((units, year) => (used.quantities[year] = (used.quantities[year] ?? 0) + units));
    bySku.set(sku, used);
  }
  return [...bySku.values()];
}

/** The units in force in each contract year. What is bought once counts in full, whichever year it is bought in. */
export function unitsByYear({ quantity, quantities }: Usage[number], isBoughtOnce: boolean): number[] {
  const bought = quantities.reduce((sum, units) => sum + units, 0);
  return Array.from({ length: YEARS }, (_, year) => quantity + (isBoughtOnce ? bought : (quantities[year] ?? 0)));
}
