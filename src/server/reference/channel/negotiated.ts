import type { Selectable } from 'kysely';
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

interface Mapped {
  account_id: string;
  fields: FieldValues;
  sources: Record<string, string>;
}

/**
 * An opportunity's fields with what its global account negotiated. The payment term stands in for the member's own,
 * so it yields to the opportunity's, and does not bind a partner whom we invoice instead.
 */
export async function withNegotiatedDefaults<Opportunity extends Mapped>(
  ctx: Context,
  opportunity: Opportunity,
): Promise<Opportunity> {
  const account = await globalAccountOf(ctx, opportunity.account_id);
  if (!account) return opportunity;
  const { fields, sources } = opportunity;
  const negotiated: FieldValues = {};
  if (account.agreement_name) negotiated.agreement_name = account.agreement_name;
  if (account.payment_term_days !== null && fields.sales_channel === 'DIRECT' && !fields.opp_payment_term) {
    negotiated.payment_term_days = account.payment_term_days;
    negotiated.payment_term_name = `Net ${account.payment_term_days}`;
  }
  const origins = Object.keys(negotiated).map((field) => [field, `Global account ${account.name}`] as const);
  return {
    ...opportunity,
    fields: { ...fields, ...negotiated },
    sources: { ...sources, ...Object.fromEntries(origins) },
  };
}
