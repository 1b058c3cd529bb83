import { AppError } from '../../foundation/api/errors.ts';
import { groupBy } from '../../foundation/collections/group-by.ts';
import { compareDecimals, divideHalfUp, parseDecimal } from '../../foundation/money/decimal.ts';
import { addDays } from '../../foundation/time/dates.ts';
import { lastDayOf } from '../../reference/pricing/model/periods.ts';
import { type Calendar, MAX_MONTHS } from '../../reference/pricing/model/types.ts';
import { type TermFields, termOf, yearIndexOf, yearsOf } from '../../reference/quote-fields/term.ts';
import type { Growth } from './changes/later-steps.ts';
import type { Contract, ContractLine, ContractWithLines } from './contract.ts';
import { atContractedPrice, contractedPriceOf, type Extent, type NewLine, type Uplifts } from './contracted-price.ts';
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

/**
 * The lines that carry a contract on from the day after its end, in a quote with the given term. An early renewal also
 * gets a line for each `growth` that the contract had agreed for later.
 */
export function renewalLines(
  contract: ContractWithLines,
  term: TermFields,
  policy: RenewalPolicy,
  newId: () => string,
  growth: readonly Growth[] = [],
): NewLine[] {
  const [years, { end }] = [yearsOf(term), termOf(term)];
  const raised = HUNDRED + parseDecimal(renewalUplift(contract, policy.renewalUpliftPct));
  const renewable = renewableLines(contract);
  const ids = new Map(renewable.map((line) => [line.id, newId()]));
  const hardware = new Map(contract.lines.flatMap((line) => (line.calendar === 'ONE_TIME' ? [[line.id, line]] : [])));
  const lasting = new Set([...ids.keys(), ...hardware.keys(), ...growth.map(({ line }) => line.id)]);
  /** A bundle's discount lasts while the bundle renews, or is hardware that the customer keeps. */
  const lastingDiscountOf = ({ bundle_id, bundle_discount_pct }: ContractLine): string | undefined =>
    !bundle_id || lasting.has(bundle_id) ? (bundle_discount_pct ?? undefined) : undefined;
  const supportLine = ({ id, sku }: ContractLine, parent_id: string): Omit<NewLine, 'id'> => ({
    sku: policy.replacements.get(sku)?.sku ?? sku,
    parent_id,
    contract_line_id: id,
  });

  /** Units at the price that the contract has on `pricedOn`, with one renewal uplift. */
  function carried(line: ContractLine, pricedOn: string, extent: Extent): Omit<NewLine, 'id'> {
    const { sku, calendar } = successorOf(line, policy);
    const yearly = contractedPriceOf(entitlementOn(line, pricedOn)) * timesAYear(line.calendar);
    const inBundle = lastingDiscountOf(hardware.get(line.parent_id ?? '') ?? line);
    const kept = HUNDRED - parseDecimal(inBundle ?? '0');
    const price = divideHalfUp(yearly * raised * kept, HUNDRED * HUNDRED * timesAYear(calendar));
    const year = yearIndexOf(years, extent.start_date);
    return {
      sku,
      quantity: extent.quantity,
      start_date: extent.start_date === term.contract_start_date ? undefined : extent.start_date,
      end_date: extent.end_date === end ? undefined : extent.end_date,
      ...atContractedPrice(line, price, year, policy.yearlyUplifts, extent),
      // An included option renews with its bundle discount. A price of zero would wrongly become the next contract's
      // price.
      ...(kept === 0n && { unit_list_price: undefined, bundle_discount_pct: inBundle }),
    };
  }

  const renewed = renewable.flatMap((line): NewLine[] => {
    const common = { id: ids.get(line.id) ?? newId(), section: `Renews ${contract.number}` };
    if (line.parent_id && !hardware.has(line.parent_id)) {
      const parent_id = ids.get(line.parent_id);
      return parent_id ? [{ ...common, ...supportLine(line, parent_id) }] : [];
    }
    const extent = { quantity: unitsOn(line, contract.end_date), start_date: renewalStart([contract]), end_date: end };
    return [{ ...common, ...carried(line, contract.end_date, extent) }];
  });
  const supportOf = groupBy(contract.lines, ({ parent_id }) => parent_id);
  const steps = growth.flatMap(({ line, quantity, start_date, end_date = end }): NewLine[] => {
    const [id, section] = [newId(), `Later steps of ${contract.number}`];
    const support = (supportOf.get(line.id) ?? []).filter((each) => unitsOn(each, start_date) > 0);
    return [
      { id, section, ...carried(line, start_date, { quantity, start_date, end_date, is_step: true }) },
      ...support.map((each) => ({ id: newId(), section, ...supportLine(each, id) })),
    ];
  });
  return [...renewed, ...steps];
}

/**
 * Gives each line of a renewal a key that it keeps when the renewal is worked out again. That is the id of the contract
 * line that it carries on, followed for a later step by the step's first day. The seller's own lines have no key.
 */
export function renewalKeys(lines: readonly NewLine[]): (line: NewLine) => string | undefined {
  const stepDays = new Map(lines.map(({ id, contracted }) => [id, contracted?.is_step && contracted.start_date]));
  return ({ id, parent_id, contract_line_id }) => {
    const day = stepDays.get(parent_id ?? id);
    return contract_line_id && day ? `${contract_line_id} ${day}` : contract_line_id;
  };
}

/** The end date that a co-term proposes: the end of the renewal's first full year that ends after every contract. */
export function suggestedCommonEnd(contracts: readonly Pick<Contract, 'end_date'>[]): string {
  const start = renewalStart(contracts);
  const ends = [12, 24, 36, 48].map((months) => lastDayOf(start, months));
  return ends.find((end) => contracts.every(({ end_date }) => end_date < end)) ?? lastDayOf(start, MAX_MONTHS);
}
