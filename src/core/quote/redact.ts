import { AppError } from '../foundation/api/errors.ts';
import { pick } from '../foundation/collections/pick.ts';
import type { Actor } from '../reference/identity/user.ts';
import type { Opportunity } from '../reference/opportunities/opportunity.ts';
import type { FieldValues } from '../reference/quote-fields/fields.ts';
import { changeForPartner } from './changes/contract-change.ts';
import {
  BUYER_FIELDS,
  DISTRIBUTOR_FIELDS,
  LINE_PROPERTIES,
  OPPORTUNITY_PROPERTIES,
  PRODUCT_PROPERTIES,
  QUOTE_PROPERTIES,
  RATE_PROPERTIES,
  SHARED_FIELDS,
} from './partner-lists.ts';
import type { ChannelRates, PriceBasis } from './price-basis.ts';
import type { Quote, QuoteContent } from './quote.ts';
import { priceLevelFor, seesBuyersTerms } from './rights.ts';

// Staff get each record whole. A partner's user gets one that is built from the lists in `partner-lists.ts`.

type Viewed = Pick<Quote, 'distributor_account_id'>;

function fieldsShownTo(user: Actor, quote: Viewed, channel: unknown): string[] {
  return [
    ...SHARED_FIELDS,
    ...(user.partner_form_fields ?? []),
    ...(seesBuyersTerms(user, quote, channel) ? BUYER_FIELDS : []),
    ...(priceLevelFor(user, quote) === 'net' ? DISTRIBUTOR_FIELDS : []),
  ];
}

export function fieldsFor<Fields extends Record<string, unknown>>(user: Actor, quote: Viewed, fields: Fields): Fields {
  if (user.partner_account_id === null) return fields;
  return pick(fields, fieldsShownTo(user, quote, fields.sales_channel)) as Fields;
}

/**
 * Removes the blank values that a user's form sends for hidden fields. A real value for a hidden field is always
 * refused, even if it equals the stored one, so that a user cannot find the value by guessing.
 */
export function permittedChanges<Given extends Partial<FieldValues>>(
  user: Actor,
  quote: Viewed & { fields: Partial<FieldValues> },
  given: Given,
): Given {
  if (user.partner_account_id === null) return given;
  const shown = fieldsShownTo(user, quote, quote.fields.sales_channel);
  if (Object.entries(given).some(([name, value]) => value != null && !shown.includes(name))) {
    throw new AppError('FORBIDDEN', 'Only your channel manager can change one of these fields.');
  }
  return pick(given, shown) as Given;
}

/** A reseller's view of a two-tier quote has no distributor discount, so pricing it gives the reseller's own price. */
export function basisFor(user: Actor, quote: Viewed, basis: PriceBasis): PriceBasis {
  if (user.partner_account_id === null) return basis;
  const channelOf = ({ reseller_pct, distributor_pct }: ChannelRates): ChannelRates => ({
    reseller_pct,
    distributor_pct: priceLevelFor(user, quote) === 'net' ? distributor_pct : '0',
    source: null,
  });
  const { channel, negotiated } = basis.rates;
  return {
    rates: {
      ...pick(basis.rates, RATE_PROPERTIES),
      channel: channelOf(channel),
      // Their browser prices the quote, so it needs the terms of each promotion, but not its name or its code.
      promotions: basis.rates.promotions?.map((promotion) => ({
        ...pick(promotion, ['id', 'discount_pct', 'ends_on', 'condition']),
        name: 'Special offer',
      })),
      negotiated: negotiated && { discount_pct: negotiated.discount_pct, source: 'Agreed with the customer' },
    },
    products: basis.products.map((product) => ({
      ...pick(product, PRODUCT_PROPERTIES),
      channel: product.channel && channelOf(product.channel),
    })),
    change:
      basis.change &&
      changeForPartner(
        basis.change,
        priceLevelFor(user, quote),
        basis.products.map(({ sku }) => sku),
      ),
  };
}

/** The content as the user may know it. Every answer that holds a quote's content goes through this. */
export function contentFor(user: Actor, quote: Viewed, content: QuoteContent): QuoteContent {
  if (user.partner_account_id === null) return content;
  const shown =
    priceLevelFor(user, quote) === 'net' ? ([...LINE_PROPERTIES, 'distributor_pct'] as const) : LINE_PROPERTIES;
  return {
    fields: fieldsFor(user, quote, content.fields),
    basis: basisFor(user, quote, content.basis),
    lines: content.lines.map((line) => pick(line, shown)),
  };
}

export function quoteFor(user: Actor, quote: Quote): Quote {
  if (user.partner_account_id === null) return quote;
  return {
    ...pick(quote, QUOTE_PROPERTIES),
    purchase_order: seesBuyersTerms(user, quote, quote.fields.sales_channel) ? quote.purchase_order : null,
    fields: fieldsFor(user, quote, quote.fields),
    sources: {},
  };
}

export function opportunityFor(user: Actor, opportunity: Opportunity): Opportunity {
  if (user.partner_account_id === null) return opportunity;
  const shown = fieldsShownTo(user, opportunity, opportunity.fields.sales_channel);
  return {
    ...pick(opportunity, OPPORTUNITY_PROPERTIES),
    fields: pick(opportunity.fields, shown),
    // A question quotes the value that could not be read.
    questions: pick(opportunity.questions, shown),
    channel_terms: {},
    sources: {},
  };
}
