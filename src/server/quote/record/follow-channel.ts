import type { Quote } from '../../../core/quote/quote.ts';
import type { ChannelTerms } from '../../../core/reference/opportunities/opportunity.ts';
import { changedFields } from '../../../core/reference/quote-fields/field-rules.ts';
import type { QuoteFields } from '../../../core/reference/quote-fields/fields.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { withNegotiatedDefaults } from '../../reference/channel/negotiated.ts';

/** Each term, with the field that names it. */
const TERMS = [
  ['payment_term_days', 'payment_term_name'],
  ['sla', 'sla_name'],
];

/**
 * When an edit changes the channel, another party is invoiced. Gives that party's payment term and SLA, less any that
 * the same edit sets itself. A payment term that the CRM lacks is empty, so the seller must choose one.
 */
export async function termsFollowingChannel(ctx: Context, quote: Quote, edited: QuoteFields): Promise<ChannelTerms> {
  const changed = changedFields(quote.fields, edited);
  if (!changed.includes('sales_channel')) return { fields: {}, sources: {} };
  const mirrored = await ctx.db
    .selectFrom('opportunities')
    .select(['account_id', 'fields', 'sources', 'channel_terms'])
    .where('id', '=', quote.opportunity_id)
    .executeTakeFirstOrThrow();
  const terms = (await withNegotiatedDefaults(ctx, mirrored)).channel_terms[edited.sales_channel];
  const following = TERMS.filter(([term = '']) => !changed.includes(term)).flat();
  const only = <Value>(values: Record<string, Value> = {}): Record<string, Value> =>
    Object.fromEntries(Object.entries(values).filter(([name]) => following.includes(name)));
  return { fields: only(terms?.fields), sources: only(terms?.sources) };
}
