import type { Actor } from '../reference/identity/user.ts';
import type { Opportunity } from '../reference/opportunities/opportunity.ts';
import type { ChannelRates, PriceBasis } from './price-basis.ts';
import type { Quote, QuoteContent } from './quote.ts';
import { priceLevelFor } from './rights.ts';

// A reseller's view of a two-tier quote has no distributor discount, so pricing it gives the reseller's own price.

type Viewed = Pick<Quote, 'distributor_account_id'>;

/** What the sales team notes in the CRM about a deal is not for the partner. */
const INTERNAL_FIELD = /__c|^opp_team_members$|^opportunity_(created|lastmodified)/;

export function fieldsFor<Fields extends object>(user: Actor, quote: Viewed, fields: Fields): Fields {
  if (user.partner_account_id === null) return fields;
  const hidesDistributor = priceLevelFor(user, quote) === 'reseller';
  const isShown = (name: string): boolean =>
    !INTERNAL_FIELD.test(name) && !(hidesDistributor && name === 'distributor_pct');
  return Object.fromEntries(Object.entries(fields).filter(([name]) => isShown(name))) as Fields;
}

export function basisFor(user: Actor, quote: Viewed, basis: PriceBasis): PriceBasis {
  if (priceLevelFor(user, quote) === 'net') return basis;
  const hide = (channel: ChannelRates): ChannelRates => ({ ...channel, distributor_pct: '0', source: null });
  return {
    rates: { ...basis.rates, channel: hide(basis.rates.channel) },
    products: basis.products.map((product) =>
      product.channel ? { ...product, channel: hide(product.channel) } : product,
    ),
  };
}

/** The content as the user may know it. Every answer that holds a quote's content goes through this. */
export function contentFor(user: Actor, quote: Viewed, content: QuoteContent): QuoteContent {
  if (user.partner_account_id === null) return content;
  const hidesDistributor = priceLevelFor(user, quote) === 'reseller';
  return {
    fields: fieldsFor(user, quote, content.fields),
    basis: basisFor(user, quote, content.basis),
    lines: content.lines.map((line) => ({
      ...line,
      baseline_unit_price: undefined,
      distributor_pct: hidesDistributor ? undefined : line.distributor_pct,
    })),
  };
}

export function quoteFor(user: Actor, quote: Quote): Quote {
  return user.partner_account_id === null
    ? quote
    : { ...quote, fields: fieldsFor(user, quote, quote.fields), sources: {} };
}

export function opportunityFor(user: Actor, opportunity: Opportunity): Opportunity {
  if (user.partner_account_id === null) return opportunity;
  const { fields, questions } = opportunity;
  // A question quotes the value that could not be read.
  return {
    ...opportunity,
    fields: fieldsFor(user, opportunity, fields),
    questions: fieldsFor(user, opportunity, questions),
    channel_terms: {},
    sources: {},
  };
}
