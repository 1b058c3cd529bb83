import type { QuoteFields } from '../reference/quote-fields/fields.ts';
import type { Quote } from './quote.ts';

export const PARTY_NAMES = {
  account_id: 'customer',
  partner_account_id: 'reseller',
  distributor_account_id: 'distributor',
} as const;

export type Parties = Pick<Quote, keyof typeof PARTY_NAMES>;

/** The opportunity's customer, and those of its partners that the quote's channel goes through. */
export function partiesOf(opportunity: Parties, { sales_channel }: Pick<QuoteFields, 'sales_channel'>): Parties {
  return {
    account_id: opportunity.account_id,
    partner_account_id: sales_channel === 'DIRECT' ? null : opportunity.partner_account_id,
    distributor_account_id: sales_channel === 'T2' ? opportunity.distributor_account_id : null,
  };
}
