import { divideHalfUp, formatDecimal, parseDecimal } from '../../foundation/money/decimal.ts';
import { explainLines, type LineDetail, type PeriodDetail } from '../../reference/pricing/explain.ts';
import type { PricingInput } from '../../reference/pricing/model/types.ts';
import type { ContractLine, Entitlement } from './contract.ts';

/** 100% at the scale of percentages. */
export const HUNDRED = parseDecimal('100');

export type GrantedLine = Omit<ContractLine, 'name' | 'origin' | 'renewed_by'>;

function averagePrice(periods: readonly PeriodDetail[]): bigint {
  const bands = periods.flatMap((period) => period.bands);
  const units = bands.reduce((sum, band) => sum + BigInt(band.units), 0n);
  if (units === 0n) return parseDecimal(bands.at(-1)?.unit_prices.offered ?? '0');
  return divideHalfUp(
    bands.reduce((sum, band) => sum + parseDecimal(band.unit_prices.offered) * BigInt(band.units), 0n),
    units,
  );
}

function supportPrice(support: LineDetail, parent: LineDetail, index: number): bigint {
  const covered = parent.periods.slice(parent.calendar === 'ONE_TIME' ? 0 : index, index + 1);
  const yearly = averagePrice(covered) * (parent.calendar === 'MONTHLY' ? 12n : 1n);
  return divideHalfUp(yearly * parseDecimal(support.m_s_percentage ?? '0'), HUNDRED);
}

/** What a priced quote grants, line by line and year by year. The lines keep their ids. */
export function grantedBy(input: PricingInput): GrantedLine[] {
  const details = new Map(explainLines(input).map((detail) => [detail.id, detail]));
  const channel = input.sales_channel ?? 'DIRECT';
  return [...details.values()].map((detail) => {
    const parent = details.get(detail.parent_id ?? '');
    return {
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
        unit_price: formatDecimal(parent ? supportPrice(detail, parent, index) : averagePrice([period])),
        net: period.amounts.net,
        yearly_net: period.yearly_net,
      })),
    };
  });
}

export function entitlementOn(line: GrantedLine, date: string): Entitlement | undefined {
  return line.entitlements.find(({ start_date, end_date }) => start_date <= date && date <= end_date);
}

/** What was bought once stays owned after its contract has ended. */
export function unitsOn(line: GrantedLine, date: string): number {
  if (line.calendar !== 'ONE_TIME') return entitlementOn(line, date)?.quantity ?? 0;
  return line.entitlements.reduce((units, { start_date, quantity }) => units + (start_date <= date ? quantity : 0), 0);
}

export function yearlyNetOn(line: GrantedLine, date: string): string {
  return entitlementOn(line, date)?.yearly_net ?? '0';
}
