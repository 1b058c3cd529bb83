import type { ChannelRates, PolicyRates, QuotedProduct } from '../../../core/quote/price-basis.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import type { PricedProduct } from '../../../core/reference/catalog/product.ts';
import {
  type ExceptionRate,
  exceptionRates,
  NO_CHANNEL_RATES,
  programmeRates,
} from '../../../core/reference/channel/rates.ts';
import type { QuoteFields } from '../../../core/reference/quote-fields/fields.ts';
import { type Context, today } from '../../foundation/platform/context.ts';
import { globalAccountOf } from './negotiated.ts';

export interface ChannelParties extends Pick<Quote, 'account_id' | 'partner_account_id' | 'distributor_account_id'> {
  fields: Pick<QuoteFields, 'sales_channel' | 'partner_type' | 'opportunity_is_registered_deal'>;
}

export interface ChannelPricing extends Pick<PolicyRates, 'channel' | 'negotiated'> {
  /** The given products, each with `channel` where an exception covers it. */
  products: QuotedProduct[];
}

/**
 * A partner type that is not in the programme gets no discount, so any rate that a seller types counts as
 * discretionary.
 */
async function loadProgrammeRates(ctx: Context, fields: ChannelParties['fields']): Promise<ChannelRates> {
  if (fields.sales_channel === 'DIRECT' || !fields.partner_type) return NO_CHANNEL_RATES;
  const tier = await ctx.db
    .selectFrom('partner_tiers')
    .selectAll()
    .where('partner_type', '=', fields.partner_type.toUpperCase())
    .executeTakeFirst();
  return tier ? programmeRates(tier, fields.opportunity_is_registered_deal === true) : NO_CHANNEL_RATES;
}

async function loadExceptions(ctx: Context, partnerId: string | null): Promise<ExceptionRate[]> {
  if (!partnerId) return [];
  return ctx.db
    .selectFrom('partner_exceptions')
    .select(['name', 'family', 'sku', 'discount_pct'])
    .where('partner_account_id', '=', partnerId)
    .where('is_withdrawn', '=', false)
    .where('starts_on', '<=', today(ctx))
    .where('ends_on', '>=', today(ctx))
    .execute();
}

/** What the partner programme, its exceptions and the customer's global account grant a deal today. */
export async function channelPricing(
  ctx: Context,
  deal: ChannelParties,
  products: readonly PricedProduct[],
): Promise<ChannelPricing> {
  const { sales_channel } = deal.fields;
  const channel = await loadProgrammeRates(ctx, deal.fields);
  const exceptions = {
    reseller: await loadExceptions(ctx, sales_channel === 'DIRECT' ? null : deal.partner_account_id),
    distributor: await loadExceptions(ctx, sales_channel === 'T2' ? deal.distributor_account_id : null),
  };
  const account = await globalAccountOf(ctx, deal.account_id);
  return {
    channel,
    negotiated: account?.discount_pct
      ? { discount_pct: account.discount_pct, source: `Global account ${account.name}` }
      : null,
    products: products.map((product) => ({
      ...product,
      // Support follows the line that it covers, and services take no channel discount.
      channel:
        product.discountable && !product.percent_of_parent ? exceptionRates(channel, exceptions, product) : undefined,
    })),
  };
}
