// To add an action, add an entry to ACTIONS. It picks what to act on, or returns false if nothing suits. It then calls
// the server, expects success or the refusal that the model predicts, and brings the model up to date.
import { expect } from 'vitest';
import { raiseChange, setChange } from '../../../../src/core/features/contracts/changes/operations.ts';
import { raiseMidTermQuote, raiseTrueUp, setRenewalScope } from '../../../../src/core/features/contracts/operations.ts';
import { suggestedCommonEnd } from '../../../../src/core/features/contracts/renewal.ts';
import { addDays, addMonths } from '../../../../src/core/foundation/time/dates.ts';
import { priceQuote } from '../../../../src/core/reference/pricing/price-quote.ts';
import { solveTotal } from '../../../../src/core/reference/pricing/solve-total.ts';
import { termOf, yearsOf } from '../../../../src/core/reference/quote-fields/term.ts';
import { take } from '../../../support/contracts.ts';
import { addQuote, linesOf } from '../../../support/quotes.ts';
import {
  cents,
  type Contract,
  type Deal,
  heldOn,
  historyOf,
  isBuiltOn,
  isWaiting,
  openLines,
  successorOf,
} from './model.ts';
import {
  addDeal,
  attempt,
  dayWithin,
  draftsOf,
  editLines,
  expectToCarryOn,
  noteBooking,
  pricingInputOf,
  raiseRenewalOf,
  REFUSED,
  someLines,
  submitDraft,
  SUBSCRIPTIONS,
} from './steps.ts';
import type { World } from './world.ts';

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
      const sku = world.random.pick(
        contract?.lines.filter((line) => SUBSCRIPTIONS.includes(line.sku) && line.periods[0]!.start <= contract.end) ??
          [],
      )?.sku;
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

  change: {
    weight: 6,
    async run(world) {
      const { random } = world;
      const contract = random.pick(world.model.contracts);
      const skus = SUBSCRIPTIONS.filter((sku) => contract?.lines.some((line) => line.sku === sku) && !random.oneIn(4));
      if (!contract || skus.length === 0) return false;
      const from = random.oneIn(5) ? contract.start : dayWithin(world, contract);
      const years = yearsOf({ contract_start_date: contract.start, contract_end_date: contract.end });
      const quantity = () => random.pick([null, 0, random.between(1, 20), random.between(1, 150)]) ?? null;
      const wanted = skus.map((sku) => ({ sku, quantities: years.map(quantity) }));
      const raising = world.renewals.call(raiseChange, { contract_id: contract.id, effective_date: from, wanted });
      if (contract.end !== contract.agreedEnd) return expect(raising).rejects.toMatchObject(REFUSED);
      addDeal(world, await raising, 'change', [contract], { from, wanted });
    },
  },

  'renew early': {
    weight: 2,
    async run(world) {
      const contract = world.random.pick(world.model.contracts);
      const from = contract && dayWithin(world, contract);
      if (!from || from === contract.start) return false;
      const months = world.random.pick([12, 24]);
      const raising = world.renewals.call(raiseChange, {
        kind: 'early_renewal',
        contract_id: contract.id,
        effective_date: from,
        months,
      });
      if (successorOf(contract) || openLines({ ...contract, end: addDays(from, -1) }).length === 0)
        return expect(raising).rejects.toMatchObject(REFUSED);
      await expectToCarryOn(world, addDeal(world, await raising, 'renewal', [contract], { from }));
    },
  },

  'bring a change up to date': {
    weight: 2,
    async run(world) {
      const isRunning = ({ end, agreedEnd }: Contract) => end === agreedEnd;
      const deal = world.random.pick(
        draftsOf(world).filter(({ kind, contracts }) => kind === 'change' && contracts.every(isRunning)),
      );
      if (!deal) return false;
      await world.renewals.call(setChange, { id: deal.id, version: (await world.priced(deal)).quote.version });
      deal.saw = new Set(historyOf(deal.contracts));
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
      const deal = world.random.pick(
        draftsOf(world).filter((draft) => draft.kind === 'renewal' && !draft.from && isCurrent(draft)),
      );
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
      deal.saw = new Set(historyOf(deal.contracts));
      await expectToCarryOn(world, deal);
    },
  },

  'set the total': {
    weight: 4,
    async run(world) {
      const deal = world.random.pick(draftsOf(world));
      if (!deal) return false;
      const { input } = await pricingInputOf(world, deal);
      const net = cents(priceQuote({ ...input, adjustment: undefined }).totals.net);
      if (net <= 0) return false;
      const target = (Math.floor(net * (world.random.between(60, 99) / 100)) / 100).toFixed(2);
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
        if (deal.from && deal.contracts.includes(contract) && deal.kind === 'renewal')
          contract.end = contract.agreedEnd;
        for (const line of contract.lines) {
          if (line.decidedBy === deal) line.decidedBy = undefined;
          line.credits = line.credits.filter(({ bookedBy }) => bookedBy !== deal);
        }
      }
      model.contracts = model.contracts.filter(({ lines }) => lines.length > 0);
    },
  },
};
