import type { TaxRate } from '../../../src/core/reference/tax/tax-rates.ts';
import type { Context } from '../../../src/server/foundation/platform/context.ts';

const GENERAL = { state: '', delivery_type: 'ALL', buyers: 'ALL', effective_from: '2024-01-01', note: null } as const;

function rate(entity_id: string, country: string, name: string, rate_pct: string, rest?: Partial<TaxRate>): TaxRate {
  return { ...GENERAL, entity_id, country, name, rate_pct, ...rest };
}

const reverseCharge = (country: string, name: string, note: string): TaxRate =>
  rate('GMBH', country, name, '0', { buyers: 'WITH_TAX_ID', note });

/** Examples only. A company's finance team enters the rates that apply to it. */
const RATES = [
  rate('GMBH', 'DE', 'USt.', '19'),
  reverseCharge('NL', 'VAT', 'Reverse charge: the buyer accounts for the VAT.'),
  reverseCharge('FR', 'TVA', 'Autoliquidation : la TVA est due par le preneur.'),
  rate('LTD', 'SG', 'GST', '8', { effective_from: '2023-01-01' }),
  rate('LTD', 'SG', 'GST', '9'),
  rate('INC', 'US', 'Sales tax', '6.25', { state: 'MA' }),
  rate('INC', 'US', 'Sales tax', '0', { state: 'MA', delivery_type: 'SERVICE' }),
];

export async function seedTax({ db }: Context): Promise<void> {
  await db.insertInto('tax_rates').values(RATES).execute();
}
