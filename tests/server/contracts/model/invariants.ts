// What must hold after every step. To add one, add an entry to INVARIANTS.
import { expect } from 'vitest';
import type { ContractWithLines } from '../../../../src/core/features/contracts/contract.ts';
import { getRenewal, listContracts } from '../../../../src/core/features/contracts/operations.ts';
import { runReport } from '../../../../src/core/features/reports/operations.ts';
import { addDays } from '../../../../src/core/foundation/time/dates.ts';
import {
  cents,
  type Contract,
  type Deal,
  heldOn,
  openLines,
  successorOf,
  sum,
  turningDays,
  unitsOn,
  yearlyNetOn,
} from './model.ts';
import type { Stage, World } from './world.ts';

/** The server's contracts, and the report's totals from before this account had any. */
export interface Observed {
  stored: ContractWithLines[];
  reportBefore: Awaited<ReturnType<typeof reportTotals>>;
  /** Whether this step booked or reversed anything. */
  hasBookingChanged: boolean;
}

export async function reportTotals({ dealDesk }: Stage) {
  const { series, bars } = await dealDesk.call(runReport, { chart: 'renewals_by_quarter' });
  const total = (name: string) => sum(bars.map(({ values }) => cents(values[series.indexOf(name)])));
  return { due: total('Due'), retained: total('Retained') };
}

const bookedDeals = ({ model }: World) => model.deals.filter(({ stage }) => stage === 'booked');
const yearlyNetOf = (deals: Deal[]) => sum(deals.map(({ yearlyNet }) => yearlyNet));
const storedAs = ({ stored }: Observed, { id }: Contract) => stored.find((contract) => contract.id === id)!;
const openNetOf = (contract: Contract) => yearlyNetOn(openLines(contract), contract.end);
const valueOf = ({ lines, end }: Contract) => yearlyNetOn(lines, end);
const netOf = (periods: { net: string | number }[], toCents = cents) => sum(periods.map(({ net }) => toCents(net)));

export const INVARIANTS: Record<string, (world: World, observed: Observed) => Promise<void> | void> = {
  async 'the account owns what its booked quotes grant, and nothing else'(world, { stored }) {
    const { model, random } = world;
    expect(stored.map(({ id }) => id).sort()).toEqual(model.contracts.map(({ id }) => id).sort());
    const lines = model.contracts.flatMap((contract) => contract.lines);
    for (const day of [random.pick(turningDays(model)), random.pick(turningDays(model))])
      if (day) expect(await world.unitsOwned(world.account.id, day), day).toEqual(heldOn(lines, day));
  },

  'no day is covered twice: a contract has one renewal, and a line is carried on once, from the next day'(
    { model },
    observed,
  ) {
    for (const contract of model.contracts) {
      expect(contract.renewals.filter(({ joins }) => !joins).length).toBeLessThanOrEqual(1);
      expect(storedAs(observed, contract).successor_id).toBe(successorOf(contract)?.id ?? null);
      const carried = contract.renewals.flatMap(({ carries }) => [...carries]);
      expect(new Set(carried).size).toBe(carried.length);
      for (const renewal of contract.renewals) {
        expect(renewal.bookedInto).toBe(successorOf(contract));
        expect(renewal.bookedInto!.start <= addDays(contract.end, 1) && renewal.bookedInto!.end > contract.end).toBe(
          true,
        );
      }
    }
  },

  'nothing is dropped silently: a contract says Renewed only once every line has been renewed or dropped'(
    { model },
    observed,
  ) {
    for (const contract of model.contracts) {
      const { renewal_state, open_net, has_late_lines, lines } = storedAs(observed, contract);
      const [isRenewed, isOpen] = [contract.renewals.length > 0, openLines(contract).length > 0];
      expect(renewal_state === 'renewed', contract.number).toBe(isRenewed && !isOpen);
      expect(open_net && cents(open_net), contract.number).toBe(isOpen ? openNetOf(contract) : null);
      expect(lines.map(({ decided_by }) => decided_by)).toEqual(
        contract.lines.map(({ decidedBy }) => decidedBy?.id ?? null),
      );
      if (renewal_state === 'partly_renewed') expect(has_late_lines).toBe(true);
    }
  },

  'a contract is worth what was booked, after adjustments and credits'(world, observed) {
    for (const contract of world.model.contracts) {
      const { recurring_net, end_date, lines } = storedAs(observed, contract);
      expect([end_date, cents(recurring_net)]).toEqual([contract.end, valueOf(contract)]);
      expect(lines.map(({ entitlements }) => netOf(entitlements))).toEqual(
        contract.lines.map(({ periods, credits }) => netOf([...periods, ...credits], Number)),
      );
    }
    const granted = observed.stored.flatMap(({ lines }) => lines.flatMap(({ entitlements }) => entitlements));
    expect(netOf(granted)).toBe(netOf(bookedDeals(world), Number));
  },

  'credits never take more units or money than were booked, and the last one takes the rest'({ model }) {
    for (const line of model.contracts.flatMap(({ lines }) => lines).filter(({ credits }) => credits.length > 0)) {
      const days = turningDays(model);
      expect(Math.min(...days.map((day) => unitsOn(line, day)))).toBe(0);
      for (const period of line.isOneTime ? [] : line.periods) {
        const isWithin = (day: string) => period.start <= day && day <= period.end;
        const left = netOf([period, ...line.credits.filter(({ start }) => isWithin(start))], Number);
        expect(left).toBeGreaterThanOrEqual(0);
        if (days.filter(isWithin).every((day) => unitsOn(line, day) === 0)) expect(left).toBe(0);
      }
    }
  },

  async 'the report and the tiles agree with the contracts'(world, { reportBefore }) {
    const { contracts } = world.model;
    const { due, retained } = await reportTotals(world);
    expect(due).toBe(reportBefore.due + sum(contracts.map(valueOf)));
    // The report leaves out a contract that was cancelled, and with it that contract's share of a renewal.
    if (contracts.every((contract) => valueOf(contract) > 0 || contract.renewals.length === 0))
      expect(retained).toBe(
        reportBefore.retained + yearlyNetOf(bookedDeals(world).filter(({ kind }) => kind === 'renewal')),
      );
    const { views } = await world.dealDesk.call(listContracts, { view: '30', text: world.account.name });
    expect(cents(views.all.recurring_usd)).toBe(sum(world.model.contracts.map(openNetOf)));
  },

  async 'a booked renewal bridges from its contracts to what it booked'(world, { hasBookingChanged }) {
    for (const deal of hasBookingChanged ? bookedDeals(world).filter(({ kind }) => kind === 'renewal') : []) {
      const { bridge, notes } = await world.dealDesk.call(getRenewal, { id: deal.id });
      const ownNet = ({ lines, end }: Contract) =>
        yearlyNetOn(
          lines.filter(({ decidedBy = deal }) => decidedBy === deal),
          end,
        );
      expect(cents(bridge.previous)).toBe(sum(deal.contracts.map(ownNet)));
      expect(cents(bridge.renewed)).toBe(deal.yearlyNet);
      expect(notes.some(({ kind }) => kind === 'late')).toBe(deal.contracts.some((each) => openLines(each).length > 0));
    }
  },

  async 'Salesforce shows what was booked'(world, { hasBookingChanged }) {
    if (!hasBookingChanged) return;
    await world.app.runJobs();
    const quotes = await world.app.ctx.db
      .selectFrom('quotes')
      .select(['id', 'opportunity_id', 'fields'])
      .where('status_id', '=', 'COMPLETED')
      .execute();
    for (const deal of bookedDeals(world)) {
      const { opportunity_id, fields } = quotes.find(({ id }) => id === deal.id)!;
      const { Amount, Headroom_ACV__c } = world.salesforce.opportunity(opportunity_id);
      expect(cents(Amount as number)).toBe(deal.net);
      if (fields.contract_length !== 12) continue;
      // The later steps of an early renewal run for only part of its year.
      const booked = deal
        .bookedInto!.lines.filter(({ bookedBy }) => bookedBy === deal)
        .flatMap(({ periods }) => periods);
      expect(cents(Headroom_ACV__c as number)).toBe(deal.hasSteps ? netOf(booked, Number) : deal.yearlyNet);
    }
  },
};
