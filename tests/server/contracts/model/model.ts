// What the test believes about one account, worked out from its quotes alone and never from the server's contracts.
import { addDays } from '../../../../src/core/foundation/time/dates.ts';

export interface Period {
  start: string;
  end: string;
  /** Negative on a credit, like its amounts, which are in cents. */
  quantity: number;
  net: number;
  yearlyNet: number;
  bookedBy: Deal;
}

export interface Line {
  sku: string;
  isOneTime: boolean;
  periods: Period[];
  credits: Period[];
  bookedBy: Deal;
  /** The booked renewal that renewed or dropped it. */
  decidedBy?: Deal;
}

export interface Contract {
  id: string;
  number: string;
  start: string;
  end: string;
  /** Where it ends again if its early renewal is reversed. */
  agreedEnd: string;
  lines: Line[];
  /** The first is its renewal, and any others renewed what that one missed. */
  renewals: Deal[];
}

export interface Deal {
  id: string;
  kind: 'sale' | 'true-up' | 'upsell' | 'change' | 'renewal';
  /** The day on which a change or an early renewal takes effect. */
  from?: string;
  /** An early renewal carries steps that its contract had agreed for later. */
  hasSteps?: boolean;
  /** A change's quantity of each SKU in each contract year. */
  wanted?: { sku: string; quantities: (number | null)[] }[];
  stage: 'draft' | 'submitted' | 'accepted' | 'booked' | 'archived';
  /** Those that it renews, or the one that it adds to. */
  contracts: Contract[];
  /** The successor that it joins, when it renews what an earlier renewal missed. */
  joins?: Contract;
  /** The lines and credits that its contracts had when it was last worked out. */
  saw: Set<Line | Period>;
  /** The day on which its first contract then ended. */
  sawEnd?: string;
  /** The ids of the contract lines that it carries on, once it is submitted. */
  carries: Set<string>;
  measured?: { sku: string; from: string; quantity: number };
  /** Where its lines went when it was last booked. */
  bookedInto?: Contract;
  /** In cents, after the adjustment: its total, and a year of its lines that run on its last day. */
  net: number;
  yearlyNet: number;
}

export interface Model {
  contracts: Contract[];
  deals: Deal[];
}

export const cents = (amount: string | number | null | undefined) => Math.round(Number(amount ?? 0) * 100);
export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

const inForce = ({ periods, credits, isOneTime }: Line, day: string) =>
  [...periods, ...credits].filter(({ start, end }) => start <= day && (isOneTime || day <= end));

export const unitsOn = (line: Line, day: string) => sum(inForce(line, day).map(({ quantity }) => quantity));
export const yearlyNetOn = (lines: Line[], day: string) =>
  sum(lines.flatMap((line) => inForce(line, day)).map(({ yearlyNet }) => yearlyNet));
export const historyOf = (contracts: Contract[]) =>
  contracts.flatMap(({ lines }) => lines.flatMap((line) => [line, ...line.credits]));

/** Leaves out SKUs of which there are none. */
export function bySku(items: { sku: string; quantity: number }[]) {
  const totals: Record<string, number> = {};
  for (const { sku, quantity } of items) if (quantity > 0) totals[sku] = (totals[sku] ?? 0) + quantity;
  return totals;
}

export const heldOn = (lines: Line[], day: string) =>
  bySku(lines.map((line) => ({ sku: line.sku, quantity: unitsOn(line, day) })));

/** What lapses on the contract's last day unless someone decides about it. */
export const openLines = (contract: Contract) =>
  contract.lines.filter((line) => !line.isOneTime && !line.decidedBy && unitsOn(line, contract.end) > 0);

export const successorOf = (contract: Contract) => contract.renewals[0]?.bookedInto;
export const isLive = ({ stage }: Deal) => stage !== 'archived';
export const isWaiting = ({ stage }: Deal) => stage === 'submitted' || stage === 'accepted';
export const concerns = (deal: Deal, contract: Contract) =>
  deal.contracts.includes(contract) || deal.joins === contract;

/** The days on which what is owned can change, and the days before them. */
export function turningDays({ contracts }: Model) {
  const periods = contracts.flatMap(({ lines }) => lines.flatMap((line) => [...line.periods, ...line.credits]));
  const firstDays = periods.flatMap(({ start, end }) => [start, addDays(end, 1)]);
  return [...new Set(firstDays.flatMap((day) => [addDays(day, -1), day]))];
}

/** Whether the contracts have moved on in a way that must stop this quote from being submitted or booked. */
export function isOvertaken(deal: Deal, { deals }: Model) {
  const isRival = (other: Deal) =>
    other !== deal &&
    isWaiting(other) &&
    ([...other.carries].some((id) => deal.carries.has(id)) ||
      (deal.kind === 'renewal' &&
        other.kind === 'renewal' &&
        other.contracts.some((each) => deal.contracts.includes(each))));
  if (deals.some(isRival)) return true;
  if (deal.from && historyOf(deal.contracts).some((entry) => !deal.saw.has(entry))) return true;
  if (deal.kind !== 'renewal') return deal.sawEnd !== deal.contracts[0]?.end;
  const hasShrunk = ({ lines, end }: Contract) =>
    lines.some(
      ({ isOneTime, credits }) => !isOneTime && credits.some((each) => each.end === end && !deal.saw.has(each)),
    );
  if (deal.contracts.some(hasShrunk)) return true;
  if (!deal.joins) return deal.contracts.some(({ renewals }) => renewals.length > 0);
  return !openLines(deal.contracts[0]!).some((line) => deal.saw.has(line));
}

/** Whether another quote relies on what this booked one did. */
export function isBuiltOn(deal: Deal, { deals }: Model) {
  const contract = deal.bookedInto!;
  const others = deals.filter((other) => other !== deal && isLive(other));
  const [ended] = deal.from ? deal.contracts : [];
  const countsOnEarlyEnd = (other: Deal) =>
    ended && other.kind !== 'renewal' && other.contracts.includes(ended) && other.sawEnd === ended.end;
  if (deal.kind === 'sale' || (deal.kind === 'renewal' && !deal.joins))
    return others.some((other) => concerns(other, contract) || countsOnEarlyEnd(other));
  const sawIt = (other: Deal) => other.kind !== 'upsell' && [...other.saw].some(({ bookedBy }) => bookedBy === deal);
  const sawMore = (other: Deal) =>
    other.kind === 'renewal' && historyOf(deal.contracts).some((entry) => other.saw.has(entry) && !deal.saw.has(entry));
  return others.some((other) => sawIt(other) || (deal.joins && sawMore(other)));
}
