import { expect, test } from 'vitest';
import type { PricingResult } from '../../reference/pricing/result.ts';
import type { TaxRate } from '../../reference/tax/tax-rates.ts';
import type { QuoteContent } from '../quote.ts';
import { taxOf } from './tax.ts';

const VAT = { country: 'DE', state: '', delivery_type: 'ALL', buyers: 'ALL', name: 'USt.', rate_pct: '19' } as TaxRate;

test.each([
  ['-400.00', '114.00', '714.00'],
  ['-1000.00', '0.00', '0.00'],
  ['-1500.00', '-95.00', '-595.00'],
])("a change's credit of %s lowers the tax on its charge of 1,000", (net, tax, total_with_tax) => {
  const content = {
    fields: { sales_channel: 'DIRECT', account_billing_address: { country: 'Germany' } },
    lines: [{ id: 'more', sku: 'CLOUD' }],
    basis: {
      products: [{ sku: 'CLOUD', delivery_type: 'SUBSCRIPTION' }],
      change: { credits: [{ delivery_type: 'SUPPORT', amounts: { net } }] },
    },
  } as QuoteContent;
  const result = { currency_code: 'EUR', adjustment: '0.00', lines: [{ id: 'more', net: '1000.00' }] } as PricingResult;
  expect(taxOf(content, result, [VAT])).toMatchObject({ tax, total_with_tax });
});
