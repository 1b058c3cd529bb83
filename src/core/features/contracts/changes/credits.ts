import { groupBy } from '../../../foundation/collections/group-by.ts';
import { decimalsOf } from '../../../foundation/money/currencies.ts';
import { formatDecimal, parseDecimal, divideHalfUp } from '../../../foundation/money/decimal.ts';
import type { ContractTerms, Credit } from '../../../quote/changes/contract-change.ts';
import { explainLines, type PeriodDetail } from '../../../reference/pricing/explain.ts';
import type { Amounts } from '../../../reference/pricing/model/types.ts';
import { channelOf, type ContractLine, type ContractWithLines, type Entitlement } from '../contract.ts';
import { afterDiscount } from '../contracted-price.ts';
import { entitlementOn, unitsOn } from '../entitlements.ts';
import { bookedPeriodOn, cutAtEdges, shareOfUnits, startsWithin } from '../net-of-credits.ts';
import type { Units } from './differences.ts';

/** A credit, without the product details that come from the catalog. */
export type PricedCredit = Omit<Credit, 'delivery_type'>;

/** What was booked for the period that some units come from, and how much of that has not been credited yet. */
interface Source {
  booked: Entitlement;
  units: number;
  net: bigint;
  adjustment: bigint;
  left: bigint;
}

/** One-time purchases are pooled, because a return does not say which purchase it undoes. */
function sourceOf({ line, start_date }: Units, decimals: number): Source {
  const isOneTime = line.calendar === 'ONE_TIME';
  const periods = (line.booked ?? line.entitlements).filter((each) =>
    isOneTime ? each.start_date <= start_date && each.quantity > 0 : startsWithin({ start_date }, each),
  );
  const booked = periods.at(-1);
  if (!booked) throw new Error(`${line.sku} grants nothing on ${start_date}.`);
  const total = (amounts: (string | undefined)[]): bigint =>
    amounts.reduce((sum, amount) => sum + parseDecimal(amount ?? '0', decimals), 0n);
  const credits = (line.credits ?? []).filter((credit) => isOneTime || startsWithin(credit, booked));
  return {
    booked,
    units: periods.reduce((sum, { quantity }) => sum + quantity, 0),
    net: total(periods.map(({ net }) => net)),
    adjustment: total(periods.map(({ adjustment }) => adjustment)),
    left: total([...periods, ...credits].map(({ net }) => net)),
  };
}

/** The units as a credit line at their booked price, on the contract's terms. Support is priced as an annual product. */
function byFormula(
  contract: ContractWithLines,
  terms: ContractTerms,
  { line, quantity, start_date, end_date }: Units,
  booked: Entitlement,
): PeriodDetail {
  const { id, sku, calendar, discount_pct, reseller_pct, distributor_pct } = line;
  const [detail] = explainLines({
    ...terms,
    currency_code: contract.currency_code,
    sales_channel: channelOf(contract),
    uplift_pct: '0',
    free_months: booked.has_free_months ? terms.free_months : 0,
    products: [{ sku, calendar: calendar ?? 'ANNUAL', list_price: booked.unit_price }],
    lines: [
      {
        id,
        sku,
        quantity,
        start_date,
        end_date,
        credit: true,
        unit_list_price: booked.unit_price,
        baseline_unit_price: formatDecimal(afterDiscount(line, parseDecimal(booked.unit_price))),
        discount_pct,
        reseller_pct: reseller_pct ?? undefined,
        distributor_pct: distributor_pct ?? undefined,
      },
    ],
  });
  if (!detail?.periods[0]) throw new Error(`The credit for ${sku} has no period.`);
  return detail.periods[0];
}

/** Whether nothing is left of the booked period once all these units have been given back. */
function emptiesPeriod(line: ContractLine, { booked }: Source, parts: readonly Units[]): boolean {
  const unitsOf = (some: readonly Units[]): number => some.reduce((sum, { quantity }) => sum + quantity, 0);
  if (line.calendar === 'ONE_TIME')
    return line.entitlements.reduce((sum, { quantity }) => sum + quantity, 0) === unitsOf(parts);
  return cutAtEdges(booked, [...line.entitlements, ...parts]).every(
    (dates) => unitsOn(line, dates.start_date) === unitsOf(parts.filter((part) => startsWithin(dates, part))),
  );
}

/** The formula's net less its share of the adjustment, but never more than was booked for these units. */
function cappedNet(formula: bigint, quantity: number, { units, net, adjustment }: Source): bigint {
  const adjusted = adjustment === 0n ? formula : divideHalfUp(formula * net, net - adjustment);
  const forUnits = shareOfUnits(net, quantity, units);
  return adjusted < forUnits ? adjusted : forUnits;
}

/**
 * Lowers the customer, reseller and net amounts by the same sum, as an adjustment does, so that the credit has the
 * given net.
 */
function withNet(amounts: Amounts, net: bigint, decimals: number): Amounts {
  const shift = net - parseDecimal(amounts.net, decimals);
  const moved = (amount: string): string => formatDecimal(parseDecimal(amount, decimals) + shift, decimals);
  return { ...amounts, customer: moved(amounts.customer), reseller: moved(amounts.reseller), net: moved(amounts.net) };
}

function creditsOfPeriod(contract: ContractWithLines, terms: ContractTerms, parts: readonly Units[]): PricedCredit[] {
  const decimals = decimalsOf(contract.currency_code);
  let returned = 0n;
  return parts.map((part, index): PricedCredit => {
    const { line, quantity, start_date, end_date } = part;
    const source = sourceOf(part, decimals);
    const period = byFormula(contract, terms, part, source.booked);
    const formula = -parseDecimal(period.amounts.net, decimals);
    const [capped, left] = [cappedNet(formula, quantity, source), source.left - returned];
    const isTheRest = index === parts.length - 1 && emptiesPeriod(line, source, parts);
    const net = isTheRest || capped > left ? left : capped;
    returned += net;
    const held = entitlementOn(line, end_date);
    const yearly = shareOfUnits(parseDecimal(held?.yearly_net ?? '0', decimals), quantity, held?.quantity ?? 0);
    const {
      list = '0',
      standard = '0',
      customer = '0',
      reseller = '0',
      net: price = '0',
    } = period.bands[0]?.unit_prices ?? {};
    return {
      contract_line_id: line.id,
      sku: line.sku,
      name: line.name,
      calendar: line.calendar ?? 'ANNUAL',
      quantity,
      start_date,
      end_date,
      unit_prices: { list, standard, customer, reseller, net: price },
      factor: (period.paid_factor ?? period.factor).formula,
      has_free_months: period.paid_factor !== undefined,
      amounts: withNet(period.amounts, -net, decimals),
      yearly_net: line.calendar === 'ONE_TIME' ? null : formatDecimal(-yearly, decimals),
      is_as_booked: net !== formula,
    };
  });
}

/** Credits units at the price that they were booked at. Giving back all of a period returns exactly what is left of its net. */
export function creditsFor(
  contract: ContractWithLines,
  terms: ContractTerms,
  givenBack: readonly Units[],
): PricedCredit[] {
  const byPeriod = groupBy(givenBack, ({ line, start_date }) =>
    line.calendar === 'ONE_TIME' ? line : bookedPeriodOn(line, start_date),
  );
  return [...byPeriod.values()].flatMap((parts) => creditsOfPeriod(contract, terms, parts));
}
