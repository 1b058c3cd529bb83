import type { Address } from '../../foundation/api/schemas.ts';
import { languageOfCountry } from '../../foundation/languages/language-of-country.ts';
import type { Language } from '../../foundation/languages/language.ts';
import type { QuoteFields } from '../../reference/quote-fields/fields.ts';

// The buyer is the party that we invoice.

const PARTY_OF = { DIRECT: 'account', T1: 'partner', T2: 'distributor' } as const;

export function buyersAddress(fields: QuoteFields): Address | null | undefined {
  return fields[`${PARTY_OF[fields.sales_channel]}_billing_address`];
}

export function buyersTaxId(fields: QuoteFields): string | null {
  const id = fields[`${PARTY_OF[fields.sales_channel]}_tax_id`];
  return (typeof id === 'string' && id.trim()) || null;
}

/** The language of a quote's documents unless the seller chooses another. */
export function buyersLanguage(fields: QuoteFields): Language {
  return languageOfCountry(buyersAddress(fields)?.country);
}
