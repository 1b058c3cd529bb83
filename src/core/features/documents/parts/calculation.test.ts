import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decimalsOf } from '../../../foundation/money/currencies.ts';
import { divideHalfUp, parseDecimal, powerOfTen } from '../../../foundation/money/decimal.ts';
import { addDays } from '../../../foundation/time/dates.ts';
import { toPricingInput } from '../../../quote/pricing-input.ts';
import type { Snapshot } from '../../../quote/revisions/revision.ts';
import { explainLines } from '../../../reference/pricing/explain.ts';
import { CALENDARS, PRORATIONS } from '../../../reference/pricing/model/types.ts';
import { priceQuote } from '../../../reference/pricing/price-quote.ts';
import type { Charge } from '../model.ts';
import { sectionsOf } from './calculation.ts';
import { type DocumentSource, readingOf } from './reading.ts';

type Fraction = [numerator: bigint, denominator: bigint];

/** Works a printed factor out as a reader with a calculator would. */
function evaluate(formula: string): Fraction {
  const tokens = formula.match(/\d+|\S/g)!;
  function operand(): Fraction {
    const token = tokens.shift()!;
    if (token !== '(') return [BigInt(token), 1n];
    const inner = sum();
    tokens.shift();
    return inner;
  }
  function product(): Fraction {
    let [top, bottom] = operand();
    while (tokens[0] === '×' || tokens[0] === '/') {
      const [over, under] = tokens.shift() === '×' ? operand() : operand().toReversed();
      [top, bottom] = [top * over!, bottom * under!];
    }
    return [top, bottom];
  }
  function sum(): Fraction {
    const [top, bottom] = product();
    if (tokens[0] !== '+') return [top, bottom];
    tokens.shift();
    const [over, under] = sum();
    return [top * under + over * bottom, bottom * under];
  }
  return sum();
}

const figure = (text: string, scale: number) => parseDecimal(text.replace(/[,%]/g, ''), scale);

function recompute({ bands, factor }: Charge, decimals: number) {
  const extended = bands.reduce(
    (sum, { quantity, unit_price }) => sum + figure(quantity, quantity.endsWith('%') ? 4 : 6) * figure(unit_price, 4),
    0n,
  );
  const [top, bottom] = evaluate(factor);
  return divideHalfUp(extended * top, bottom * powerOfTen(10 - decimals));
}

const decimal = (most: number) =>
  fc.integer({ min: 0, max: most * 10_000 }).map((digits) => (digits / 10_000).toFixed(4));
const quotes = fc.record({
  currency_code: fc.constantFrom('USD', 'JPY', 'KWD'),
  contract_length: fc.integer({ min: 3, max: 60 }),
  proration: fc.constantFrom(...PRORATIONS),
  rates: fc.tuple(decimal(60), decimal(40), decimal(20), decimal(9), decimal(30)),
  lines: fc.array(
    fc.record({
      calendar: fc.constantFrom(...CALENDARS),
      mode: fc.constantFrom('RANGE', 'SLAB'),
      list_price: decimal(5000),
      quantity: fc.nat(3000),
      delay: fc.nat(80),
      section: fc.constantFrom(undefined, 'A', 'B'),
    }),
    { minLength: 1, maxLength: 4 },
  ),
});

test('every amount follows from the printed figures, and they add up to the total', () => {
  fc.assert(
    fc.property(quotes, fc.constantFrom('customer', 'reseller', 'net'), ({ lines, rates, ...header }, level) => {
      const [discount_pct, reseller_pct, distributor_pct, uplift_pct, m_s_percentage] = rates;
      const start = '2027-01-31';
      const bands = [
        { from: 100, discount_pct: '7.5' },
        { from: 1000, discount_pct: '13' },
      ];
      const content = {
        fields: { ...header, sales_channel: 'T2', contract_start_date: start, discount_pct },
        lines: lines.flatMap(({ quantity, delay, section }, index) => [
          { id: `line ${index}`, sku: `P${index}`, quantity, section, start_date: addDays(start, delay) },
          { id: `support ${index}`, sku: 'SUPPORT', parent_id: `line ${index}` },
        ]),
        basis: {
          rates: { uplift_pct, m_s_percentage, channel: { reseller_pct, distributor_pct } },
          products: [
            { sku: 'SUPPORT', percent_of_parent: true },
            ...lines.map(({ calendar, list_price, mode }, index) => ({
              sku: `P${index}`,
              calendar,
              list_price,
              tiers: { mode, bands },
            })),
          ],
        },
      } as Snapshot;
      const result = priceQuote(toPricingInput(content));
      const explained = explainLines(toPricingInput(content));
      const decimals = decimalsOf(header.currency_code);

      const audience = { customer: 'CUSTOMER', reseller: 'RESELLER', net: 'DISTRIBUTOR' }[level];
      const source = { snapshot: { ...content, result }, explained, audience };
      const reading = readingOf(source as unknown as DocumentSource);

      let total = 0n;
      for (const { items, subtotal } of sectionsOf(reading)) {
        const charges = items.flatMap((item) => item.charges);
        for (const charge of charges) expect(figure(charge.amount, decimals)).toBe(recompute(charge, decimals));
        expect(figure(subtotal, decimals)).toBe(
          charges.reduce((sum, { amount }) => sum + figure(amount, decimals), 0n),
        );
        total += figure(subtotal, decimals);
      }
      expect(total).toBe(figure(result.totals[level], decimals));
    }),
    { seed: 7, numRuns: 150 },
  );
});
