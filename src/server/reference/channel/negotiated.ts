import type { Selectable } from 'kysely';
import {
  type ChannelTerms,
  type Opportunity as Mirrored,
  takingTerms,
} from '../../../core/reference/opportunities/opportunity.ts';
import type { FieldValues } from '../../../core/reference/quote-fields/fields.ts';
import type { Context } from '../../foundation/platform/context.ts';
import type { ChannelTables } from './tables.ts';

export function globalAccountOf(
  ctx: Context,
  accountId: string,
): Promise<Selectable<ChannelTables['global_accounts']> | undefined> {
  return ctx.db
    .selectFrom('global_accounts')
    .innerJoin('global_account_members', 'global_account_id', 'global_accounts.id')
    .selectAll('global_accounts')
    .where('account_id', '=', accountId)
    .executeTakeFirst();
}

type Mapped = Pick<Mirrored, 'account_id' | 'fields' | 'sources' | 'channel_terms'>;

/**
 * An opportunity's fields with its global account's negotiated defaults. The negotiated payment term replaces only the
 * account's own. It does not replace the opportunity's, or that of a partner whom we invoice.
 */
export async function withNegotiatedDefaults<Opportunity extends Mapped>(
  ctx: Context,
  opportunity: Opportunity,
): Promise<Opportunity> {
  const account = await globalAccountOf(ctx, opportunity.account_id);
  if (!account) return opportunity;
  const negotiated = (fields: FieldValues): ChannelTerms => ({
    fields,
    sources: Object.fromEntries(Object.keys(fields).map((field) => [field, `Global account ${account.name}`])),
  });
  const days = opportunity.fields.opp_payment_term ? null : account.payment_term_days;
  const paymentTerm: FieldValues = days === null ? {} : { payment_term_days: days, payment_term_name: `Net ${days}` };
  const own: FieldValues = opportunity.fields.sales_channel === 'DIRECT' ? { ...paymentTerm } : {};
  if (account.agreement_name) own.agreement_name = account.agreement_name;
  const { DIRECT } = opportunity.channel_terms;
  return {
    ...opportunity,
    ...takingTerms(opportunity, negotiated(own)),
    channel_terms: {
      ...opportunity.channel_terms,
      ...(DIRECT && { DIRECT: takingTerms(DIRECT, negotiated(paymentTerm)) }),
    },
  };
}
