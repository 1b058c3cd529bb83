import type { ChannelRates } from '../../quote/price-basis.ts';

export const NO_CHANNEL_RATES: ChannelRates = { reseller_pct: '0', distributor_pct: '0', source: null };

interface Tier {
  name: string;
  reseller_pct: string;
  distributor_pct: string;
  registered_reseller_pct: string;
  registered_distributor_pct: string;
}

/** An exception in force. With neither a family nor a SKU it covers every product. */
export interface ExceptionRate {
  name: string;
  family: string | null;
  sku: string | null;
  discount_pct: string;
}

interface Product {
  sku: string;
  family: string;
}

export function programmeRates(tier: Tier, isRegistered: boolean): ChannelRates {
  return {
    reseller_pct: isRegistered ? tier.registered_reseller_pct : tier.reseller_pct,
    distributor_pct: isRegistered ? tier.registered_distributor_pct : tier.distributor_pct,
    source: `Partner programme: ${tier.name}${isRegistered ? ', registered deal' : ''}`,
  };
}

function narrowest(exceptions: readonly ExceptionRate[], product: Product): ExceptionRate | undefined {
  return (
    exceptions.find(({ sku }) => sku === product.sku) ??
    exceptions.find(({ family }) => family === product.family) ??
    exceptions.find(({ sku, family }) => sku === null && family === null)
  );
}

/** Each partner's exception replaces that partner's own rate. Undefined when none covers the product. */
export function exceptionRates(
  programme: ChannelRates,
  exceptions: Record<'reseller' | 'distributor', readonly ExceptionRate[]>,
  product: Product,
): ChannelRates | undefined {
  const reseller = narrowest(exceptions.reseller, product);
  const distributor = narrowest(exceptions.distributor, product);
  if (!reseller && !distributor) return undefined;
  const sourceOf = (exception?: ExceptionRate): string | null =>
    exception ? `Partner exception: ${exception.name}` : programme.source;
  return {
    reseller_pct: reseller?.discount_pct ?? programme.reseller_pct,
    distributor_pct: distributor?.discount_pct ?? programme.distributor_pct,
    source: `Partner exception: ${[reseller?.name, distributor?.name].filter(Boolean).join('; ')}`,
    sources: { reseller_pct: sourceOf(reseller), distributor_pct: sourceOf(distributor) },
  };
}
