import { decimalsOf } from '../../foundation/money/currencies.ts';
import { divideHalfUp, formatDecimal, parseDecimal } from '../../foundation/money/decimal.ts';
import { sharesOf } from '../../foundation/money/shares.ts';
import type { BandDetail, LineDetail, PeriodDetail } from '../../reference/pricing/explain.ts';
import type { QuoteFields } from '../../reference/quote-fields/fields.ts';
import type { ContractLine, Entitlement } from './contract.ts';

/** 100% at the scale of percentages. */
export const HUNDRED = parseDecimal('100');

export type GrantedLine = Omit<
  ContractLine,
  'position' | 'name' | 'origin' | 'renewed_by' | 'decided_by' | 'credits' | 'booked'
>;

type BandPrice = (band: BandDetail) => string;

const offeredPrice: BandPrice = ({ unit_prices }) => unit_prices.offered;
/** A hand-entered price has already replaced the promotion, so it is used as it is. */
const priceBeforePromotion: BandPrice = ({ unit_prices: { offered, promoted, volume } }) =>
  offered === promoted ? volume : offered;

function averagePrice(periods: readonly PeriodDetail[], priceOf: BandPrice): bigint {
  const bands = periods.flatMap((period) => period.bands);
  const units = bands.reduce((sum, band) => sum + BigInt(band.units), 0n);
  if (units === 0n) return parseDecimal(bands.map(priceOf).at(-1) ?? '0');
  return divideHalfUp(
    bands.reduce((sum, band) => sum + parseDecimal(priceOf(band)) * BigInt(band.units), 0n),
    units,
  );
}

function supportPrice(support: LineDetail, parent: LineDetail, index: number, priceOf: BandPrice): bigint {
  const covered = parent.periods.slice(parent.calendar === 'ONE_TIME' ? 0 : index, index + 1);
  const yearly = averagePrice(covered, priceOf) * (parent.calendar === 'MONTHLY' ? 12n : 1n);
  return divideHalfUp(yearly * parseDecimal(support.m_s_percentage ?? '0'), HUNDRED);
}

type SaleFields = Pick<QuoteFields, 'currency_code' | 'sales_channel' | 'adjustment'>;
type Nets = Pick<Entitlement, 'net' | 'adjustment' | 'yearly_net'>;

/** Gives each period, in the quote's order, its nets after its share of the adjustment. */
function netsAfterAdjustment(lines: readonly LineDetail[], sale: SaleFields): (period: PeriodDetail) => Nets {
  const decimals = decimalsOf(sale.currency_code);
  const adjustment = parseDecimal(sale.adjustment ?? '0', decimals);
  if (adjustment === 0n) return ({ amounts, yearly_net }) => ({ net: amounts.net, yearly_net });
  const whole = lines.reduce((sum, { amounts }) => sum + parseDecimal(amounts.net, decimals), 0n);
  const shareOfNet = sharesOf(adjustment, whole);
  // Yearly nets are added up by the day on which they are in force, so each such sum is rounded once.
  const yearlyShares = new Map<string, (part: bigint) => bigint>();
  return ({ amounts, yearly_net, end_date }) => {
    const shareOfYearly = yearlyShares.get(end_date) ?? sharesOf(adjustment, whole);
    yearlyShares.set(end_date, shareOfYearly);
    const [net, yearly] = [parseDecimal(amounts.net, decimals), parseDecimal(yearly_net ?? '0', decimals)];
    const share = shareOfNet(net);
    return {
      net: formatDecimal(net + share, decimals),
      adjustment: formatDecimal(share, decimals),
      yearly_net: yearly_net && formatDecimal(yearly + shareOfYearly(yearly), decimals),
    };
  };
}

/** What a priced quote grants, line by line and year by year. The lines keep their ids, and their nets add up to its total. */
export function grantedBy(lines: readonly LineDetail[], sale: SaleFields): GrantedLine[] {
  return [...grantsOf(lines, sale)];
}

/** Gives the lines of `grantedBy` one at a time, so that a caller can pause between them. */
export function* grantsOf(lines: readonly LineDetail[], sale: SaleFields): Generator<GrantedLine> {
  const details = new Map(lines.map((detail) => [detail.id, detail]));
  const channel = sale.sales_channel;
  const netsOf = netsAfterAdjustment(lines, sale);
  for (const detail of lines) {
    const parent = details.get(detail.parent_id ?? '');
    const priceIn = (period: PeriodDetail, index: number, priceOf: BandPrice): string =>
      formatDecimal(parent ? supportPrice(detail, parent, index, priceOf) : averagePrice([period], priceOf));
    yield {
      id: detail.id,
      sku: detail.sku,
      calendar: detail.calendar,
      parent_id: detail.parent_id,
      discount_pct: detail.discount_pct,
      reseller_pct: channel === 'DIRECT' ? null : detail.reseller_pct,
      distributor_pct: channel === 'T2' ? detail.distributor_pct : null,
      entitlements: detail.periods.map((period, index) => ({
        start_date: period.start_date,
        end_date: period.end_date,
        quantity: period.quantity,
        unit_price: priceIn(period, index, offeredPrice),
        ...(detail.promotion_pct && { contracted_price: priceIn(period, index, priceBeforePromotion) }),
        ...((parent?.periods[index] ?? period).paid_factor && { has_free_months: true }),
        ...netsOf(period),
      })),
    };
  }
}

export function entitlementOn(line: GrantedLine, date: string): Entitlement | undefined {
  return line.entitlements.find(({ start_date, end_date }) => start_date <= date && date <= end_date);
}

/** The units owned on a day. A one-time purchase stays owned after its contract has ended. */
export function unitsOn(line: GrantedLine, date: string): number {
  if (line.calendar !== 'ONE_TIME') return entitlementOn(line, date)?.quantity ?? 0;
  return line.entitlements.reduce((units, { start_date, quantity }) => units + (start_date <= date ? quantity : 0), 0);
}

export function yearlyNetOn(line: GrantedLine, date: string): string {
  return entitlementOn(line, date)?.yearly_net ?? '0';
}
