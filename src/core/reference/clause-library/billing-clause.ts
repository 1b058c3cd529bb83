import { isBilledYearly, type QuoteFields } from '../quote-fields/fields.ts';
import type { OfferedClause } from './select-clauses.ts';

/** The documents' message catalogues hold its translations. */
export const BILLING_CLAUSE: OfferedClause = {
  id: '5f0c1b1e-6a53-4c57-9d0e-b111c1a05e00',
  title: 'Billing',
  wording:
    'Subscriptions and support are invoiced {{billing_period}} in advance, as the invoice schedule shows. ' +
    'This replaces any other billing period in these terms.',
  version: null,
  printed_for: 'BUYER',
  is_non_standard: false,
  reason: 'The quote is not billed yearly, and no clause of the library states its billing period.',
};

/** A company's own payment clause may assume yearly invoices, so a quote that is billed otherwise says so itself. */
export function billingClause(fields: QuoteFields, library: readonly OfferedClause[]): OfferedClause[] {
  const isStated = library.some(
    ({ reason, wording }) => reason !== null && /\{\{\s*billing_period\s*\}\}/.test(wording),
  );
  return isStated || isBilledYearly(fields) ? [] : [BILLING_CLAUSE];
}
