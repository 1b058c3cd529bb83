import { AppError } from '../../foundation/api/errors.ts';
import { compareDecimals, divideHalfUp, parseDecimal } from '../../foundation/money/decimal.ts';
import { addDays } from '../../foundation/time/dates.ts';
import { lastDayOf } from '../../reference/pricing/model/periods.ts';
import { type Calendar, MAX_MONTHS } from '../../reference/pricing/model/types.ts';
import { type TermFields, termOf, yearsOf } from '../../reference/quote-fields/term.ts';
import type { Contract, ContractLine, ContractWithLines } from './contract.ts';
import { atContractedPrice, contractedPriceOf, type NewLine, type Uplifts } from './contracted-price.ts';
import { entitlementOn, HUNDRED, unitsOn } from './entitlements.ts';

export interface Successor {
  sku: string;
  calendar: Calendar;
}

export interface RenewalPolicy {
  renewalUpliftPct: string;
  yearlyUplifts: Uplifts;
  /** By the SKU that has been retired. */
  replacements: ReadonlyMap<string, Successor>;
  /** The product under which support on owned hardware goes on. */
  ownedSupportSku: string | null;
}

export function renewalUplift({ uplift_cap_pct: cap }: Pick<Contract, 'uplift_cap_pct'>, standard: string): string {
  return cap !== null && compareDecimals(cap, standard) < 0 ? cap : standard;
}

export function renewalStart(contracts: readonly Pick<Contract, 'end_date'>[]): string {
  return addDays(
    contracts.map(({ end_date }) => end_date).reduce((first, end) => (end < first ? end : first)),
    1,
  );
}

export function runsToTheEnd(line: ContractLine, { end_date }: Pick<Contract, 'end_date'>): boolean {
  return line.calendar !== 'ONE_TIME' && unitsOn(line, end_date) > 0;
}

/** The recurring lines in force on the contract's last day, except those that another quote has renewed or dropped. */
export function renewableLines(contract: ContractWithLines, quoteId?: string): ContractLine[] {
  return contract.lines.filter((line) => runsToTheEnd(line, contract) && (line.decided_by ?? quoteId) === quoteId);
}

function successorOf(line: ContractLine, policy: RenewalPolicy): Successor {
  if (line.calendar) return policy.replacements.get(line.sku) ?? { sku: line.sku, calendar: line.calendar };
  if (policy.ownedSupportSku) return { sku: policy.ownedSupportSku, calendar: 'ANNUAL' };
  throw new AppError(
    'REFUSED',
    'Support on owned hardware renews under an annual support product whose list price is 0. Ask a catalog admin to add one in this currency.',
  );
}

const timesAYear = (calendar: Calendar | null): bigint => (calendar === 'MONTHLY' ? 12n : 1n);

/** The lines that carry a contract on from the day after its end, in a quote with the given term. */
export function renewalLines(
  contract: ContractWithLines,
  term: TermFields,
  policy: RenewalPolicy,
  newId: () => string,
): NewLine[] {
  const start = addDays(contract.end_date, 1);
  const year = yearsOf(term).findLastIndex((each) => each.start <= start);
  const raised = HUNDRED + parseDecimal(renewalUplift(contract, policy.renewalUpliftPct));
  const renewable = renewableLines(contract);
  const ids = new Map(renewable.map((line) => [line.id, newId()]));
  const hardware = new Map(contract.lines.flatMap((line) => (line.calendar === 'ONE_TIME' ? [[line.id, line]] : [])));
  /** A bundle's discount lasts while the bundle renews, or is hardware that the customer keeps. */
  const lastingDiscountOf = ({ bundle_id, bundle_discount_pct }: ContractLine): string | undefined =>
    !bundle_id || ids.has(bundle_id) || hardware.has(bundle_id) ? (bundle_discount_pct ?? undefined) : undefined;

  return renewable.flatMap((line): NewLine[] => {
    const common = { id: ids.get(line.id) ?? newId(), section: `Renews ${contract.number}`, contract_line_id: line.id };
    if (line.parent_id && !hardware.has(line.parent_id)) {
      const parent_id = ids.get(line.parent_id);
      return parent_id ? [{ ...common, sku: policy.replacements.get(line.sku)?.sku ?? line.sku, parent_id }] : [];
    }
    const { sku, calendar } = successorOf(line, policy);
    const last = entitlementOn(line, contract.end_date);
    const yearly = contractedPriceOf(last) * timesAYear(line.calendar);
    const inBundle = lastingDiscountOf(hardware.get(line.parent_id ?? '') ?? line);
    const kept = HUNDRED - parseDecimal(inBundle ?? '0');
    const price = divideHalfUp(yearly * raised * kept, HUNDRED * HUNDRED * timesAYear(calendar));
    const start_date = start === term.contract_start_date ? undefined : start;
    const extent = { quantity: last?.quantity ?? 0, start_date: start, end_date: termOf(term).end };
    return [
      {
        ...common,
        sku,
        quantity: extent.quantity,
        start_date,
        ...atContractedPrice(line, price, year, policy.yearlyUplifts, extent),
        // An included option renews with its bundle discount. A price of zero would wrongly become the next contract's
        // price.
        ...(kept === 0n && { unit_list_price: undefined, bundle_discount_pct: inBundle }),
      },
    ];
  });
}

/** The end date that a co-term proposes: the end of the renewal's first full year that ends after every contract. */
export function suggestedCommonEnd(contracts: readonly Pick<Contract, 'end_date'>[]): string {
  const start = renewalStart(contracts);
  const ends = [12, 24, 36, 48].map((months) => lastDayOf(start, months));
  return ends.find((end) => contracts.every(({ end_date }) => end_date < end)) ?? lastDayOf(start, MAX_MONTHS);
}
