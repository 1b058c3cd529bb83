import { randomUUID } from 'node:crypto';
import { generateNKeysBetween } from 'fractional-indexing';
import { draftOf } from '../../src/core/features/line-editor/patch.ts';
import type { QuoteLine } from '../../src/core/quote/line.ts';
import type { PriceBasis, QuotedProduct } from '../../src/core/quote/price-basis.ts';
import { productsBySku } from '../../src/core/quote/pricing-input.ts';
import type { QuoteFields } from '../../src/core/reference/quote-fields/fields.ts';

// A small catalog and drafts in memory, for tests of the editor's rules that need no server.

const product = (sku: string, rest: Partial<QuotedProduct>): QuotedProduct => ({
  sku,
  name: sku,
  family: 'Test',
  delivery_type: 'SUBSCRIPTION',
  calendar: 'ANNUAL',
  discountable: true,
  is_free: false,
  is_retired: false,
  percent_of_parent: false,
  ...rest,
});

export const BASIS: PriceBasis = {
  rates: {
    price_adjustment: '0',
    proration: 'MONTH_AND_DAY',
    uplift_pct: '0',
    m_s_percentage: '20',
    channel: { reseller_pct: '0', distributor_pct: '0', source: null },
    negotiated: null,
  },
  products: [
    product('CLOUD', { list_price: '100', tiers: { mode: 'RANGE', bands: [{ from: 100, discount_pct: '10' }] } }),
    product('BOX', { list_price: '999.99', calendar: 'ONE_TIME', support_sku: 'CARE' }),
    product('CARE', { percent_of_parent: true }),
    product('OLD', { list_price: '5', is_retired: true }),
    ...['SA-LAP', 'SA-DEV-S', 'SA-DEV-M'].map((sku) => product(sku, { list_price: '10' })),
  ],
};

export const KNOWLEDGE = { products: productsBySku(BASIS), remembered: new Map() };

const FIELDS: QuoteFields = {
  quote_name: 'Test',
  quote_type: 'ELA',
  deal_type: 'NB',
  sales_channel: 'DIRECT',
  currency_code: 'USD',
  contracting_entity_id: 'INC',
  contract_start_date: '2027-01-01',
  contract_length: 36,
};

export function draftWith(drafts: (Partial<QuoteLine> & { sku: string })[], fields: Partial<QuoteFields> = {}) {
  const keys = generateNKeysBetween(null, null, drafts.length);
  const lines = drafts.map((line, index): QuoteLine => ({ id: randomUUID(), sort_key: keys[index]!, ...line }));
  return { draft: draftOf({ fields: { ...FIELDS, ...fields }, lines }), lines, ids: lines.map(({ id }) => id) };
}
