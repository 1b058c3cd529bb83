// To add an action, add an entry to ACTIONS. It picks what to act on, or returns false if nothing suits. It then calls
// the server, expects success or the refusal that the model predicts, and brings the model up to date.
import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import {
  getAccountOverview,
  raiseMidTermQuote,
  raiseRenewal,
  raiseTrueUp,
  setRenewalScope,
} from '../../../../src/core/features/contracts/operations.ts';
import { suggestedCommonEnd } from '../../../../src/core/features/contracts/renewal.ts';
import { addDays, addMonths, daysBetween } from '../../../../src/core/foundation/time/dates.ts';
import { toPricingInput } from '../../../../src/core/quote/pricing-input.ts';
import { explainLines } from '../../../../src/core/reference/pricing/explain.ts';
import { priceQuote } from '../../../../src/core/reference/pricing/price-quote.ts';
import { solveTotal } from '../../../../src/core/reference/pricing/solve-total.ts';
import { termOf } from '../../../../src/core/reference/quote-fields/term.ts';
import { take } from '../../../support/contracts.ts';
import { addQuote, type LineDraft, linesOf, submit } from '../../../support/quotes.ts';
import {
  bySku,
  cents,
  type Contract,
  type Deal,
  heldOn,
  isBuiltOn,
  isOvertaken,
  isWaiting,
  openLines,
  successorOf,
  sum,
  turningDays,
  unitsOn,
} from './model.ts';
import type { World } from './world.ts';

const SUBSCRIPTIONS = ['NM-CLOUD', 'NM-WIFI', 'NM-FLOW', 'NM-API'];
const REFUSED = { code: 'CONFLICT' };

const draftsOf = ({ model }: World) => model.deals.filter(({ stage }) => stage === 'draft');
const dayWithin = ({ random }: World, { start, end }: Contract) =>
  addDays(start, random.between(0, daysBetween(start, end)));
const linesSeen = (contracts: Contract[]) => new Set(contracts.flatMap(({ lines }) => lines));

function addDeal({ model }: World, { id }: { id: string }, kind: Deal['kind'], contracts: Contract[], rest = {}) {
  const deal: Deal = {
    id,
    kind,
    stage: 'draft',
    contracts,
    saw: linesSeen(contracts),
    carries: new Set(),
    net: 0,
    yearlyNet: 0,
    ...rest,
  };
  model.deals.push(deal);
  return deal;
}

function someLines({ random }: World, years = 1): LineDraft[] {
  return Array.from({ length: random.between(1, 3) }, (): LineDraft[] => {
    const id = randomUUID();
    if (random.oneIn(6))
      return [
        { id, sku: 'NM-APP-300', quantity: random.between(1, 3) },
        { sku: 'SUP-STD', parent_id: id },
      ];
    const ramp = { quantities: Array.from({ length: years }, () => random.between(1, 60)) };
    const discount = random.oneIn(3) && { discount_pct: String(random.between(1, 30)) };
    return [
      {
        sku: random.pick(SUBSCRIPTIONS)!,
        ...(random.oneIn(2) ? ramp : { quantity: random.between(1, 60) }),
        ...discount,
      },
    ];
  }).flat();
}

async function pricingInputOf({ priced }: World, deal: Deal) {
  const detail = await priced(deal);
  return { ...detail, input: toPricingInput({ ...detail, fields: detail.quote.fields }) };
}

/** The editor removes an adjustment with any edit that moves the total. */
const editLines = ({ edit }: World, deal: Deal, ...commands) =>
  edit(deal, { type: 'set_fields', fields: { adjustment: null } }, ...commands);

/** A renewal that has just been worked out carries on exactly what is open, from the day after each contract's end. */
async function expectToCarryOn(world: World, deal: Deal) {
  const { quote, lines } = await world.priced(deal);
  const offered = lines.map(({ sku, quantity = 0, start_date = quote.fields.contract_start_date }) => ({
    sku: `${sku} from ${start_date}`,
    quantity,
  }));
  const open = deal.contracts.flatMap((contract) =>
    openLines(contract).map((line) => ({
      sku: `${line.sku.replace('SUP-STD', 'SUP-RENEW')} from ${addDays(contract.end, 1)}`,
      quantity: unitsOn(line, contract.end),
    })),
  );
  expect(bySku(offered)).toEqual(bySku(open));
  if (deal.joins) expect(termOf(quote.fields).end).toBe(deal.joins.end);
}

async function raiseRenewalOf(world: World, contracts: Contract[], scope: object) {
  const raising = world.renewals.call(raiseRenewal, { contract_ids: contracts.map(({ id }) => id), ...scope });
  if (contracts.some((contract) => openLines(contract).length === 0))
    return expect(raising).rejects.toMatchObject(REFUSED);
  await expectToCarryOn(
    world,
    addDeal(world, await raising, 'renewal', contracts, { joins: successorOf(contracts[0]!) }),
  );
}

/** A true-up is stale once the contract has gained units on days that it charges for, so either outcome may be right. */
async function attempt(world: World, deal: Deal, step: () => Promise<unknown>) {
  if (isOvertaken(deal, world.model)) {
    await expect(step()).rejects.toMatchObject(REFUSED);
    return false;
  }
  const unseen = deal.contracts.flatMap(({ lines }) => lines).filter((line) => !deal.saw.has(line));
  const mayBeStale = unseen.some(({ sku }) => sku === deal.measured?.sku);
  // The rest of a renewal may carry a line that a rival, with less to renew, has had booked since.
  const mayOverlap =
    deal.joins &&
    deal.contracts[0]!.renewals.slice(1).some((other) => [...other.carries].some((id) => deal.carries.has(id)));
  return step().then(
    () => true,
    (error) => {
      if (mayBeStale || mayOverlap) expect(error.message).toMatch(/Measure again|already been renewed/);
      else throw error;
      return false;
    },
  );
}

async function submitDraft(world: World, deal: Deal) {
  const { lines } = await world.priced(deal);
  deal.carries = new Set(lines.flatMap(({ contract_line_id }) => contract_line_id ?? []));
  if (await attempt(world, deal, () => submit(world.renewals, deal))) deal.stage = 'submitted';
}

async function noteBooking(world: World, deal: Deal) {
  const { quote, input } = await pricingInputOf(world, deal);
  const { totals, exit_recurring, adjustment } = priceQuote(input);
  const [net, exit, adjusted] = [cents(totals.net), cents(exit_recurring), -cents(adjustment)];
  Object.assign(deal, {
    stage: 'booked',
    net,
    yearlyNet: exit - (adjusted && Math.round((adjusted * exit) / (net + adjusted))),
  });

  let contract = deal.kind === 'renewal' ? deal.joins : deal.contracts[0];
  if (!contract) {
    const overview = await world.dealDesk.call(getAccountOverview, { account_id: world.account.id });
    const { contract_id } = overview.quotes.find(({ id, purpose }) => id === deal.id && purpose === null)!;
    const { id, number } = overview.contracts.find((made) => made.id === contract_id)!;
    if (deal.bookedInto) expect({ id, number }).toEqual({ id: deal.bookedInto.id, number: deal.bookedInto.number });
    contract = { id, number, ...termOf(quote.fields), lines: [], renewals: [] };
    world.model.contracts.push(contract);
  }
  deal.bookedInto = contract;
  const before = { ...contract, lines: [...contract.lines] };
  for (const { sku, calendar, periods } of explainLines(input)) {
    const granted = periods.map(({ start_date: start, end_date: end, quantity }) => ({ start, end, quantity }));
    contract.lines.push({ sku, isOneTime: calendar === 'ONE_TIME', periods: granted, bookedBy: deal });
  }
  if (deal.measured) expectNothingChargedTwice(world, before, contract, deal.measured);
  if (deal.kind !== 'renewal') return;
  for (const renewed of deal.contracts) {
    renewed.renewals.push(deal);
    for (const line of renewed.lines) if (deal.saw.has(line)) line.decidedBy ??= deal;
  }
}

function expectNothingChargedTwice({ model }: World, before: Contract, after: Contract, { sku, from, quantity }) {
  for (const day of turningDays(model)) {
    const [had, has] = [heldOn(before.lines, day)[sku] ?? 0, heldOn(after.lines, day)[sku] ?? 0];
    expect(has, `${sku} on ${day}`).toBeLessThanOrEqual(day < from ? had : Math.max(had, quantity));
  }
}

export interface Action {
  /** How often it is chosen, relative to the others. */
  weight: number;
  run: (world: World) => Promise<unknown>;
}

export const ACTIONS: Record<string, Action> = {
  sell: {
    weight: 2,
    async run(world) {
      const { random, salesforce, account, app, model } = world;
      if (model.deals.filter(({ kind }) => kind === 'sale').length >= 3) return false;
      const partners = random.pick([
        {},
        {},
        { reseller: 'usReseller' },
        { reseller: 'reseller', distributor: 'distributor' },
      ] as const);
      const opportunity = await salesforce.addOpportunity({
        ...partners,
        team: ['renewals'],
        fields: { AccountId: account.id },
      });
      const contract_length = random.pick([7, 12, 12, 18, 24])!;
      const contract_start_date = addDays('2027-01-29', random.between(0, 100));
      const lines = someLines(world, Math.ceil(contract_length / 12));
      addDeal(
        world,
        await addQuote(app, {
          owner: 'renewals',
          opportunity,
          fields: { contract_start_date, contract_length },
          lines,
        }),
        'sale',
        [],
      );
    },
  },

  'true up': {
    weight: 2,
    async run(world) {
      const contract = world.random.pick(world.model.contracts);
      const sku = world.random.pick(contract?.lines.filter((line) => SUBSCRIPTIONS.includes(line.sku)) ?? [])?.sku;
      if (!contract || !sku) return false;
      const measured_on = dayWithin(world, contract);
      const quantity = (heldOn(contract.lines, contract.end)[sku] ?? 0) + world.random.between(1, 20);
      const quote = await world.renewals.call(raiseTrueUp, {
        contract_id: contract.id,
        measured_on,
        measured: [{ sku, quantity }],
      });
      addDeal(world, quote, 'true-up', [contract], { measured: { sku, from: measured_on, quantity } });
    },
  },

  upsell: {
    weight: 3,
    async run(world) {
      const contract = world.random.pick(world.model.contracts);
      if (!contract) return false;
      const start_date = dayWithin(world, contract);
      const quote = await world.renewals.call(raiseMidTermQuote, {
        contract_id: contract.id,
        deal_type: 'U',
        start_date,
      });
      await editLines(world, addDeal(world, quote, 'upsell', [contract]), {
        type: 'add_lines',
        lines: linesOf(someLines(world)),
      });
    },
  },

  renew: {
    weight: 4,
    async run(world) {
      const { random, model } = world;
      const withLinesLeft = model.contracts.filter((each) => successorOf(each) && openLines(each).length > 0);
      const contract = random.pick(withLinesLeft) ?? random.pick(model.contracts);
      return contract ? raiseRenewalOf(world, [contract], { months: random.pick([12, 24]) }) : false;
    },
  },

  'co-term': {
    weight: 3,
    async run(world) {
      const { random, model } = world;
      const [first, ...later] = model.contracts
        .filter((contract) => !successorOf(contract) && openLines(contract).length > 0)
        .sort((left, right) => left.end.localeCompare(right.end));
      const others = later.filter(({ end }) => end < addMonths(first!.end, 40));
      if (!first || others.length === 0) return false;
      const contracts = [first, ...others];
      const end_date = addDays(
        suggestedCommonEnd(contracts.map(({ end }) => ({ end_date: end }))),
        random.between(0, 40),
      );
      return raiseRenewalOf(world, contracts, { end_date, channel_contract_id: random.pick(contracts)!.id });
    },
  },

  'edit a renewal': {
    weight: 3,
    async run(world) {
      const deal = world.random.pick(draftsOf(world).filter(({ kind }) => kind === 'renewal'));
      if (!deal) return false;
      const { lines } = await world.priced(deal);
      const add = { type: 'add_lines', lines: linesOf([{ sku: world.random.pick(SUBSCRIPTIONS)!, quantity: 8 }]) };
      const remove = (some) => ({ type: 'remove_lines', ids: some.map(({ id }) => id) });
      const cut = { type: 'update_lines', lines: [{ id: lines[0]!.id, quantity: Math.ceil(lines[0]!.quantity! / 2) }] };
      await editLines(
        world,
        deal,
        ...world.random.pick([[add], [cut], [remove(lines.slice(0, 1)), add], [remove(lines), add]])!,
      );
    },
  },

  'bring a renewal up to date': {
    weight: 1,
    async run(world) {
      const isCurrent = (deal: Deal) =>
        deal.contracts.every((each) => successorOf(each) === deal.joins && openLines(each).length > 0);
      const deal = world.random.pick(draftsOf(world).filter((draft) => draft.kind === 'renewal' && isCurrent(draft)));
      if (!deal) return false;
      const { lines } = await world.priced(deal);
      await editLines(world, deal, { type: 'remove_lines', ids: lines.map(({ id }) => id) });
      const { version, is_coterm, fields } = (await world.priced(deal)).quote;
      const term = is_coterm ? { end_date: termOf(fields).end } : {};
      await world.renewals.call(setRenewalScope, {
        id: deal.id,
        version,
        contract_ids: deal.contracts.map(({ id }) => id),
        restores: true,
        ...term,
      });
      deal.saw = linesSeen(deal.contracts);
      await expectToCarryOn(world, deal);
    },
  },

  'set the total': {
    weight: 4,
    async run(world) {
      const deal = world.random.pick(draftsOf(world));
      if (!deal) return false;
      const { input, lines } = await pricingInputOf(world, deal);
      const target = (
        Math.floor(sum(lines.map(({ net }) => cents(net))) * (world.random.between(60, 99) / 100)) / 100
      ).toFixed(2);
      await world.edit(deal, { type: 'set_fields', fields: solveTotal({ ...input, adjustment: undefined }, target) });
      expect((await world.priced(deal)).net).toBe(target);
    },
  },

  submit: {
    weight: 2,
    async run(world) {
      const deal = world.random.pick(draftsOf(world));
      return deal ? submitDraft(world, deal) : false;
    },
  },

  book: {
    weight: 12,
    async run(world) {
      const deal = world.random.pick(world.model.deals.filter((each) => each.stage === 'draft' || isWaiting(each)));
      if (!deal) return false;
      if (deal.stage === 'draft') await submitDraft(world, deal);
      if (deal.stage === 'draft') {
        await take(world.renewals, deal, 'archive');
        deal.stage = 'archived';
        return;
      }
      if (deal.stage === 'submitted') await take(world.dealDesk, deal, 'accept');
      deal.stage = 'accepted';
      if (await attempt(world, deal, () => take(world.dealDesk, deal, 'book'))) await noteBooking(world, deal);
    },
  },

  reverse: {
    weight: 3,
    async run(world) {
      const { model } = world;
      const deal = world.random.pick(model.deals.filter(({ stage }) => stage === 'booked').slice(-3));
      if (!deal) return false;
      const reversing = take(world.dealDesk, deal, 'reverse_booking');
      if (isBuiltOn(deal, model)) return expect(reversing).rejects.toMatchObject(REFUSED);
      await reversing;
      deal.stage = 'accepted';
      for (const contract of model.contracts) {
        contract.lines = contract.lines.filter(({ bookedBy }) => bookedBy !== deal);
        contract.renewals = contract.renewals.filter((renewal) => renewal !== deal);
        for (const line of contract.lines) if (line.decidedBy === deal) line.decidedBy = undefined;
      }
      model.contracts = model.contracts.filter(({ lines }) => lines.length > 0);
    },
  },
};
