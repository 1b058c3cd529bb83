import assert from 'node:assert/strict';
import type { PricingInput } from '../../src/core/reference/pricing/model/types.ts';
import { priceQuote } from '../../src/core/reference/pricing/price-quote.ts';
import { referencePrice } from '../support/pricing/reference-model.ts';
import type { Lab } from './lab.ts';
import { interleave, millisecondsOf } from './measure.ts';
import { loadPeer } from './peers.ts';
import { times, timesAsFast } from './report.ts';

const dollars = (cents: number) => (cents / 100).toFixed(2);

function itemsOf(length: number) {
  return Array.from({ length }, (_, index) => ({
    id: `line-${index}`,
    sku: `SKU-${index}`,
    cents: 500 + ((index * 7919) % 250_000),
    quantity: 1 + ((index * 31) % 400),
    basisPoints: 1 + ((index * 173) % 4000),
  }));
}

function oneYear(length: number): PricingInput {
  const items = itemsOf(length);
  return {
    currency_code: 'USD',
    contract_start_date: '2027-02-01',
    contract_length: 12,
    products: items.map(({ sku, cents }) => ({ sku, calendar: 'ANNUAL', list_price: dollars(cents) })),
    lines: items.map(({ id, sku, quantity, basisPoints }) => ({
      id,
      sku,
      quantity,
      discount_pct: (basisPoints / 100).toFixed(2),
    })),
  };
}

function ramps(length: number): PricingInput {
  const input = oneYear(length);
  return {
    ...input,
    contract_length: 60,
    sales_channel: 'T2',
    reseller_pct: '12.5',
    distributor_pct: '4',
    uplift_pct: '3',
    lines: input.lines.map(({ quantity, ...line }) => ({
      ...line,
      quantities: [0, 1, 2, 3, 4].map((year) => quantity! + year * 25),
    })),
  };
}

/** The peer takes a discount as money, so that is worked out for it beforehand, with Headroom's rounding. */
function cartOf(length: number) {
  const items = itemsOf(length).map(({ id, cents, quantity, basisPoints }) => {
    const netCents = Math.round((Math.round((cents * (10_000 - basisPoints)) / 100) * quantity) / 100);
    return {
      id,
      unit_price: dollars(cents),
      quantity,
      adjustments: [{ amount: dollars(cents * quantity - netCents) }],
    };
  });
  return { currency_code: 'usd', items };
}

/** Each sample prices 10,000 lines, so that a short quote bears its share of garbage collection too. */
function priced(input: PricingInput) {
  const calls = 10_000 / input.lines.length;
  function priceRepeatedly() {
    for (let call = 0; call < calls; call++) priceQuote(input);
  }
  return async () => (await millisecondsOf(priceRepeatedly)) / calls;
}

export async function pricing(lab: Lab) {
  const { decorateCartTotals } = loadPeer(lab, '@medusajs/utils');
  const [ours, theirs] = [priceQuote(oneYear(1000)), decorateCartTotals(cartOf(1000))];
  assert.deepEqual(
    [ours.totals, ...ours.lines].map(({ list, net }) => [Number(list), Number(net)]),
    [theirs, ...theirs.items].map(({ subtotal, total }) => [Number(subtotal), Number(total)]),
  );
  assert.deepEqual(priceQuote(ramps(1000)).totals, referencePrice(ramps(1000)).totals);

  const ms = await interleave(
    { warmUps: 5, rounds: 31 },
    {
      peer() {
        // The peer writes into its input, so it gets a new one each time.
        const cart = cartOf(1000);
        return millisecondsOf(() => decorateCartTotals(cart));
      },
      year: priced(oneYear(1000)),
      ramps: priced(ramps(1000)),
      longYear: priced(oneYear(10_000)),
      longRamps: priced(ramps(10_000)),
    },
  );
  return [
    timesAsFast('Pricing 1,000 one-year lines', ms.year, [ms.peer, 'for Medusa'], 20),
    timesAsFast('Pricing 1,000 five-year, two-tier ramps', ms.ramps, [ms.peer, 'for Medusa, one year'], 2),
    times('Pricing 10,000 one-year lines', 'ms', [ms.longYear, ''], [ms.year, 'at 1,000'], 15),
    times('Pricing 10,000 ramps', 'ms', [ms.longRamps, ''], [ms.ramps, 'at 1,000'], 15),
  ];
}
