import type { Generated } from 'kysely';
import type { TaxRate } from '../../../core/reference/tax/tax-rates.ts';

export interface TaxTables {
  tax_rates: TaxRate & { version: Generated<number> };
}
