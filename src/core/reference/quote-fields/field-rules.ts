import { AppError, invalidField } from '../../foundation/api/errors.ts';
import { isSame } from '../../foundation/collections/is-same.ts';
import type { Quote } from '../../quote/quote.ts';
import { can } from '../identity/capabilities.ts';
import type { Actor } from '../identity/user.ts';
import type { FieldValue, QuoteFields } from './fields.ts';

/** These decide the partner's discount and who approves, so only the CRM sets them. */
const SET_BY_CRM = /^(opportunity_|partner_(type|account_id)$|(reseller|distributor|end_customer)_name$)/;
const RATES = ['reseller_pct', 'distributor_pct', 'uplift_pct', 'm_s_percentage', 'proration', 'sales_channel'];

/** A change to one of these brings in another price list or other channel rates. */
export const FIELDS_THAT_REPRICE: readonly string[] = ['currency_code', 'sales_channel'];

type Values = Record<string, FieldValue | undefined>;

export function changedFields(before: Values, after: Values): string[] {
  return Object.keys({ ...before, ...after }).filter((name) => !isSame(before[name], after[name]));
}

export function ratesAreNotYours(): AppError {
  return new AppError('FORBIDDEN', 'Only your channel manager can change the channel and its rates.');
}

/** Refuses a user's change to a field that is not theirs to set. */
export function checkFieldChanges(user: Actor, before: Values, after: Values): void {
  // An unset checkbox and a cleared one mean the same.
  for (const name of changedFields(before, after).filter((changed) => before[changed] || after[changed])) {
    if (SET_BY_CRM.test(name)) throw invalidField(name, 'This comes from the opportunity. Change it in the CRM.');
    if (user.partner_account_id !== null && RATES.includes(name)) throw ratesAreNotYours();
  }
}

/** A channel earns discounts, so the opportunity must have the partners that it implies. */
export function checkChannel(
  fields: QuoteFields,
  deal: Pick<Quote, 'partner_account_id' | 'distributor_account_id'>,
): void {
  if (fields.sales_channel !== 'DIRECT' && !deal.partner_account_id) {
    throw invalidField('sales_channel', 'The opportunity has no reseller. Add one in the CRM, or quote direct.');
  }
  if (fields.sales_channel === 'T2' && !deal.distributor_account_id) {
    throw invalidField(
      'sales_channel',
      'The opportunity has no distributor. Add one in the CRM, or choose another channel.',
    );
  }
}

export function checkMayQuoteChannel(user: Actor, fields: QuoteFields): void {
  if (fields.sales_channel === 'DIRECT' && !can(user, 'create_direct_quote')) {
    throw new AppError(
      'FORBIDDEN',
      'Your roles allow quotes through a partner only. Ask a seller or deal desk for a direct quote.',
    );
  }
}
