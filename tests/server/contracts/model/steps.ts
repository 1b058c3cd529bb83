// The steps that several actions share.
import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { grantedBy } from '../../../../src/core/features/contracts/entitlements.ts';
import { getAccountOverview, raiseRenewal } from '../../../../src/core/features/contracts/operations.ts';
import { addDays, daysBetween } from '../../../../src/core/foundation/time/dates.ts';
import { toPricingInput } from '../../../../src/core/quote/pricing-input.ts';
import { explainLines } from '../../../../src/core/reference/pricing/explain.ts';
import { priceQuote } from '../../../../src/core/reference/pricing/price-quote.ts';
import { termOf, yearsOf } from '../../../../src/core/reference/quote-fields/term.ts';
import { type LineDraft, submit } from '../../../support/quotes.ts';
import {
  bySku,
  cents,
  type Contract,
  type Deal,
  heldOn,
  historyOf,
  isOvertaken,
  openLines,
  type Period,
  successorOf,
  sum,
  turningDays,
  unitsOn,
  yearlyNetOn,
} from './model.ts';
import type { World } from './world.ts';

export const SUBSCRIPTIONS = ['NM-CLOUD', 'NM-WIFI', 'NM-FLOW', 'NM-API'];
export const REFUSED = { code: 'CONFLICT' };

export const draftsOf = ({ model }: World) => model.deals.filter(({ stage }) => stage === 'draft');
export const dayWithin = ({ random }: World, { start, end }: Contract) =>
  addDays(start, random.between(0, daysBetween(start, end)));

export function addDeal(
  { model }: World,
  { id }: { id: string },
  kind: Deal['kind'],
  contracts: Contract[],
  rest = {},
) {
  const deal: Deal = {
    id,
    kind,
    stage: 'draft',
    contracts,
    saw: new Set(historyOf(contracts)),
    sawEnd: contracts[0]?.end,
    carries: new Set(),
    net: 0,
    yearlyNet: 0,
    ...rest,
  };
  model.deals.push(deal);
  return deal;
}

export function someLines({ random }: World, years = 1): LineDraft[] {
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

export async function pricingInputOf({ priced }: World, deal: Deal) {
  const detail = await priced(deal);
  return { ...detail, input: toPricingInput({ ...detail, fields: detail.quote.fields }) };
}

/** The editor removes an adjustment with any edit that moves the total. */
export const editLines = ({ edit }: World, deal: Deal, ...commands) =>
  edit(deal, { type: 'set_fields', fields: { adjustment: null } }, ...commands);

/** A renewal that has just been worked out carries on exactly what is open, from the day after each contract's end. */
export async function expectToCarryOn(world: World, deal: Deal) {
  const { quote, lines } = await world.priced(deal);
  const steps = lines.filter(({ contracted }) => contracted?.is_step);
  const offered = lines
    .filter((line) => !steps.includes(line))
    .map(({ sku, quantity = 0, start_date = quote.fields.contract_start_date }) => ({
      sku: `${sku} from ${start_date}`,
      quantity,
    }));
  const ending = deal.contracts.map((contract) =>
    deal.from ? { ...contract, end: addDays(deal.from, -1) } : contract,
  );
  const open = ending.flatMap((contract) =>
    openLines(contract).map((line) => ({
      sku: `${line.sku.replace('SUP-STD', 'SUP-RENEW')} from ${addDays(contract.end, 1)}`,
      quantity: unitsOn(line, contract.end),
    })),
  );
  expect(bySku(offered)).toEqual(bySku(open));
  if (deal.from) expectToKeepSteps(world, deal, steps, termOf(quote.fields));
  if (deal.joins) expect(termOf(quote.fields).end).toBe(deal.joins.end);
}

/** On each day of its term, an early renewal adds what the contract granted beyond the quantities that are renewed. */
function expectToKeepSteps({ model }: World, { contracts: [contract] }: Deal, steps, { start, end }) {
  const recurring = contract!.lines.filter(({ isOneTime }) => !isOneTime);
  const renewed = heldOn(recurring, addDays(start, -1));
  for (const day of [start, end, ...turningDays(model)].filter((each) => start <= each && each <= end)) {
    const agreed = Object.entries(heldOn(recurring, day < contract!.end ? day : contract!.end)).map(([sku, units]) => ({
      sku: sku.replace('SUP-STD', 'SUP-RENEW'),
      quantity: units - (renewed[sku] ?? 0),
    }));
    const running = steps.filter(({ start_date = start, end_date = end }) => start_date <= day && day <= end_date);
    expect(bySku(running), day).toEqual(bySku(agreed));
  }
}

export async function raiseRenewalOf(world: World, contracts: Contract[], scope: object) {
  const raising = world.renewals.call(raiseRenewal, { contract_ids: contracts.map(({ id }) => id), ...scope });
  if (contracts.some((contract) => openLines(contract).length === 0))
    return expect(raising).rejects.toMatchObject(REFUSED);
  await expectToCarryOn(
    world,
    addDeal(world, await raising, 'renewal', contracts, { joins: successorOf(contracts[0]!) }),
  );
}

/** A true-up is stale once the contract has gained units on days that it charges for, so either outcome may be right. */
export async function attempt(world: World, deal: Deal, step: () => Promise<unknown>) {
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

export async function submitDraft(world: World, deal: Deal) {
  const { lines, basis } = await world.priced(deal);
  if (lines.length === 0 && basis.change?.credits.length === 0)
    return expect(submit(world.renewals, deal)).rejects.toThrow('changes nothing');
  deal.carries = new Set(lines.flatMap(({ contract_line_id }) => contract_line_id ?? []));
  if (await attempt(world, deal, () => submit(world.renewals, deal))) deal.stage = 'submitted';
}

export async function noteBooking(world: World, deal: Deal) {
  const { quote, input, basis, lines } = await pricingInputOf(world, deal);
  const { totals, exit_recurring, adjustment } = priceQuote({ ...input, settled_credits: undefined });
  const [net, exit, adjusted] = [cents(totals.net), cents(exit_recurring), -cents(adjustment)];
  const credits = basis.change?.credits ?? [];
  Object.assign(deal, {
    stage: 'booked',
    hasSteps: lines.some(({ contracted }) => contracted?.is_step),
    net: net + sum(credits.map(({ amounts }) => cents(amounts.net))),
    yearlyNet: exit - (adjusted && Math.round((adjusted * exit) / (net + adjusted))),
  });

  let contract = deal.kind === 'renewal' ? deal.joins : deal.contracts[0];
  if (!contract) {
    const overview = await world.dealDesk.call(getAccountOverview, { account_id: world.account.id });
    const { contract_id } = overview.quotes.find(({ id, purpose }) => id === deal.id && purpose === null)!;
    const { id, number } = overview.contracts.find((made) => made.id === contract_id)!;
    if (deal.bookedInto) expect({ id, number }).toEqual({ id: deal.bookedInto.id, number: deal.bookedInto.number });
    const { start, end } = termOf(quote.fields);
    contract = { id, number, start, end, agreedEnd: end, lines: [], renewals: [] };
    world.model.contracts.push(contract);
  }
  deal.bookedInto = contract;
  const changed = deal.from ? deal.contracts[0]! : contract;
  const before = { ...changed, lines: changed.lines.map((line) => ({ ...line, credits: [...line.credits] })) };
  const periodOf = ({ start_date: start, end_date: end, quantity, net, yearly_net }): Period => ({
    start,
    end,
    quantity,
    net: cents(net),
    yearlyNet: cents(yearly_net),
    bookedBy: deal,
  });
  const stored = credits.length > 0 ? await world.contractsOf(world.account.id) : [];
  const lineIds = stored.find(({ id }) => id === changed.id)?.lines.map(({ id }) => id) ?? [];
  for (const credit of credits) {
    const given = periodOf({ ...credit, quantity: -credit.quantity, net: credit.amounts.net });
    changed.lines[lineIds.indexOf(credit.contract_line_id)]!.credits.push(given);
  }
  const added = grantedBy(explainLines(input), quote.fields).map(({ sku, calendar, entitlements }) => ({
    sku,
    isOneTime: calendar === 'ONE_TIME',
    periods: entitlements.map(periodOf),
    credits: [],
    bookedBy: deal,
  }));
  expect(yearlyNetOn(added, contract.end)).toBe(deal.yearlyNet);
  contract.lines.push(...added);
  if (deal.from) expectAsAsked(world, deal, before, changed);
  if (deal.from && deal.kind === 'renewal') changed.end = addDays(deal.from, -1);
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

/** From its day a change gives what was asked for, and an early renewal leaves nothing that recurs. All else stays. */
function expectAsAsked({ model }: World, { kind, from = '', wanted = [] }: Deal, before: Contract, after: Contract) {
  const years = yearsOf({ contract_start_date: after.start, contract_end_date: after.end });
  const recurring = ({ lines }: Contract) => lines.filter(({ isOneTime }) => !isOneTime);
  for (const day of [...turningDays(model), ...years.map(({ start }) => start)]) {
    const [had, has] = [heldOn(recurring(before), day), heldOn(recurring(after), day)];
    const year = years.findIndex(({ start, end }) => start <= day && day <= end);
    const asked = Object.fromEntries(
      wanted.flatMap(({ sku, quantities }) => (quantities[year] == null ? [] : [[sku, quantities[year]]])),
    );
    const expected = day < from ? had : kind === 'renewal' ? {} : { ...had, ...asked };
    expect(has, day).toEqual(bySku(Object.entries(expected).map(([sku, quantity]) => ({ sku, quantity }))));
  }
}
