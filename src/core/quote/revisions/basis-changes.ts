import { formatPercent, formatUnitPrice } from '../../foundation/money/format.ts';
import { countOf } from '../../foundation/text/words.ts';
import { PRORATION_LABELS } from '../../reference/settings/app-settings.ts';
import type { ChannelRates, PolicyRates, PriceBasis, QuotedProduct } from '../price-basis.ts';
import { productsBySku } from '../pricing-input.ts';

/** One thing that differs between two states, in words. */
export interface Difference {
  label: string;
  before: string;
  after: string;
}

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
