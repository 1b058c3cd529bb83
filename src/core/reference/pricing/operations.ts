import * as z from 'zod';
import { defineOperation } from '../../foundation/api/operation.ts';
import { pricingResultSchema } from './result.ts';

// `priceQuote` checks its own input, and its refusals name the line, so the schema only describes the fields.
const described = (type: 'string' | 'integer' | 'array', description: string): z.ZodOptional<z.ZodUnknown> =>
  z.unknown().meta({ type, description }).optional();

const percent = described('string', 'A percentage with at most 4 decimals. The default is "0".');

export const executePricing = defineOperation({
  name: 'price_quote',
  summary: 'Price the given products and lines. Nothing is read from the catalog, and nothing is stored.',
  path: '/api/dx/pricing/execute',
  permission: 'signed_in',
  body: 'bulk',
  input: z.object({
    currency_code: described('string', 'Required: an ISO 4217 code.'),
    sales_channel: described('string', 'DIRECT (the default), T1 or T2.'),
    contract_start_date: described('string', 'Required: YYYY-MM-DD.'),
    contract_length: described('integer', '1 to 60 months. Give this or contract_end_date.'),
    contract_end_date: described('string', 'The last day, YYYY-MM-DD.'),
    proration: described('string', 'MONTH_AND_DAY (the default), MONTH, DAY or CALENDAR_MONTH.'),
    price_adjustment: percent,
    discount_pct: percent,
    reseller_pct: percent,
    distributor_pct: percent,
    uplift_pct: percent,
    m_s_percentage: percent,
    adjustment: described('string', 'An amount of zero or less.'),
    free_months: described('integer', '0 (the default) to 12.'),
    billing_frequency: described('string', 'ANNUAL (the default), QUARTERLY, MONTHLY or UPFRONT.'),
    products: described('array', 'Required. docs/pricing.md lists the fields of a product.'),
    lines: described('array', 'Required, at most 10,000. docs/pricing.md lists the fields of a line.'),
  }),
  output: pricingResultSchema,
});
