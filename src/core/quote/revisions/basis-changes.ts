import { formatPercent, formatUnitPrice } from '../../foundation/money/format.ts';
import { countOf } from '../../foundation/text/words.ts';
import { PRORATION_LABELS } from '../../reference/settings/app-settings.ts';
import type { ChannelRates, PolicyRates, PriceBasis, QuotedProduct } from '../price-basis.ts';
import { productsBySku } from '../pricing-input.ts';
import { appliedPromotions, withPromotions } from '../promotions/line-promotions.ts';
import type { QuoteContent } from '../quote.ts';

/** One thing that differs between two states, in words. */
export interface Difference {
  label: string;
  before: string;
  after: string;
}

export const NOT_APPLIED = 'Does not apply';

export function differencesOf(before: Record<string, string>, after: Record<string, string>): Difference[] {
  return Object.keys({ ...before, ...after })
    .map((label) => ({ label, before: before[label] ?? '', after: after[label] ?? '' }))
    .filter((difference) => difference.before !== difference.after);
}

function channelInWords({ reseller_pct, distributor_pct }: ChannelRates): string {
  const distributor = distributor_pct === '0' ? '' : `, distributor ${formatPercent(distributor_pct)}`;
  return `reseller ${formatPercent(reseller_pct)}${distributor}`;
}

function ratesInWords(rates: PolicyRates): Record<string, string> {
  return {
    'Price adjustment': formatPercent(rates.price_adjustment),
    'Yearly uplift': formatPercent(rates.uplift_pct),
    'Support rate': formatPercent(rates.m_s_percentage),
    Proration: PRORATION_LABELS[rates.proration],
    'Channel discounts': channelInWords(rates.channel),
    'Negotiated discount': formatPercent(rates.negotiated?.discount_pct ?? '0'),
  };
}

function priceInWords(product: QuotedProduct | undefined, currency: string): string {
  if (product?.percent_of_parent) return 'A share of the covered line';
  if (product?.list_price === undefined) return 'No price';
  const bands = (product.tiers?.bands ?? []).map(
    ({ from, discount_pct = '0', unit_price }) =>
      `${unit_price ? formatUnitPrice(unit_price, currency) : `${formatPercent(discount_pct)} off`} from ${countOf(from, 'unit')}`,
  );
  return [
    formatUnitPrice(product.list_price, currency),
    ...bands,
    product.tiers?.mode === 'SLAB' && 'each unit in its own tier',
    product.channel && channelInWords(product.channel),
    !product.discountable && 'no discounts',
  ]
    .filter(Boolean)
    .join('; ');
}

/** The prices and rates that have moved since a quote took them. */
export function basisChanges(kept: PriceBasis, current: PriceBasis, currency: string): Difference[] {
  const todays = productsBySku(current);
  const pricesOf = (find: (product: QuotedProduct) => QuotedProduct | undefined): Record<string, string> =>
    Object.fromEntries(
      kept.products.map((product) => [`${product.name} (${product.sku})`, priceInWords(find(product), currency)]),
    );
  return [
    ...differencesOf(ratesInWords(kept.rates), ratesInWords(current.rates)),
    ...differencesOf(
      pricesOf((product) => product),
      pricesOf(({ sku }) => todays.get(sku)),
    ),
  ];
}

function promotionsInWords(content: QuoteContent): Record<string, string> {
  return Object.fromEntries(
    appliedPromotions(content).map(({ id, discount_pct, line_count }) => [
      id,
      `${formatPercent(discount_pct)} off ${countOf(line_count, 'line')}`,
    ]),
  );
}

/** The promotions that today's policy would apply differently to a draft's lines. One that no line has is left out. */
export function promotionChanges(content: QuoteContent, current: PriceBasis): Difference[] {
  const names = new Map(
    [content.basis, current].flatMap(({ rates }) => rates.promotions ?? []).map(({ id, name }) => [id, name]),
  );
  // A line that has just been added is not in the current basis yet.
  const repriced = { ...content, basis: withPromotions(content.basis, current.rates.promotions) };
  return differencesOf(promotionsInWords(content), promotionsInWords(repriced)).map(({ label, before, after }) => ({
    label: `Promotion: ${names.get(label)}`,
    before: before || NOT_APPLIED,
    after: after || NOT_APPLIED,
  }));
}
