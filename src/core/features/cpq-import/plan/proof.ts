import { AppError } from '../../../foundation/api/errors.ts';
import { decimalsOf, isCurrency } from '../../../foundation/money/currencies.ts';
import { sumDecimals } from '../../../foundation/money/decimal.ts';
import type { PricingInput } from '../../../reference/pricing/model/types.ts';
import { priceQuote } from '../../../reference/pricing/price-quote.ts';
import type { Difference, Proof } from '../cpq-import.ts';
import { scaled } from './figures.ts';
import { inputOf, type QuoteLine } from './line-input.ts';
import { currencyOf, type Planning } from './planning.ts';
import { tiersBySchedule } from './tiers.ts';

type Parting = Pick<Difference, 'step' | 'salesforce' | 'headroom' | 'reason'>;

const NET = {
  field: 'NetPrice',
  level: 'net',
  step: 'Net price',
  reason: 'Look for a price rule, a script or a discount that is applied in another order.',
} as const;

/** Salesforce's waterfall, from the top. */
const STEPS = [
  {
    field: 'ProratedListPrice',
    level: 'list',
    step: 'Prorated list price',
    reason: 'The term is prorated in another way.',
  },
  {
    field: 'RegularPrice',
    level: 'regular',
    step: 'Regular price',
    reason: 'Look for a contracted or special price, a price rule, or tiers that count other lines.',
  },
  {
    field: 'CustomerPrice',
    level: 'customer',
    step: 'Customer price',
    reason: 'The additional discount is applied in another way.',
  },
  {
    field: 'PartnerPrice',
    level: 'reseller',
    step: 'Partner price',
    reason: 'The partner discount is applied in another way.',
  },
  NET,
] as const;

const unpriced = (reason: string): Parting => ({ step: 'Not priced', salesforce: null, headroom: null, reason });

/** Undefined when the net prices of one unit agree to the currency's smallest unit. */
function partingOf(line: QuoteLine, input: PricingInput): Parting | undefined {
  const decimals = decimalsOf(input.currency_code);
  const sign = line.ListPrice?.startsWith('-') ? -1 : 1;
  const perUnit = (amount: string): string =>
    sumDecimals([scaled(amount, sign, input.lines[0]?.quantity, decimals)], decimals);
  const stored = (amount = '0'): string => sumDecimals([scaled(amount, 1, 1, 8)], decimals);
  const { totals } = priceQuote(input);
  if (perUnit(totals.net) === stored(line.NetPrice)) return undefined;

  const levels = { ...totals, regular: priceQuote({ ...input, sales_channel: 'DIRECT' }).totals.standard };
  const { field, level, step, reason } =
    STEPS.find(({ field, level }) => line[field] && stored(line[field]) !== perUnit(levels[level])) ?? NET;
  const [salesforce, headroom] = [stored(line[field]), perUnit(levels[level])];
  const isRounding = Math.abs(Number(salesforce.replace('.', '')) - Number(headroom.replace('.', ''))) === 1;
  return {
    step,
    salesforce,
    headroom,
    reason: isRounding ? 'Headroom and Salesforce round at different steps.' : reason,
  };
}

/** Prices each of the org's quote lines with `priceQuote`, and compares the result with what Salesforce stored. */
export function provePrices(planning: Planning): Proof {
  const lines = planning.records.SBQQ__QuoteLine__c;
  const tierRecords = tiersBySchedule(planning.records);

  function compare(line: QuoteLine, currency: string): Parting | undefined {
    if (line.ListPrice === undefined || line.NetPrice === undefined)
      return unpriced('It has no list price or no net price.');
    if (!isCurrency(currency)) return unpriced('Its currency is not known.');
    try {
      return partingOf(line, inputOf(line, currency, tierRecords));
    } catch (error) {
      if (error instanceof AppError) return unpriced(`Headroom would refuse this line. ${error.message}`);
      throw error;
    }
  }

  const differences = lines.flatMap((line) => {
    const currency_code = currencyOf(planning, line.Quote);
    const parting = compare(line, currency_code);
    return parting
      ? [
          {
            quote: line.Quote?.Name ?? '',
            line: line.Name ?? line.place,
            product: line.Product?.Name ?? '',
            currency_code,
            ...parting,
          },
        ]
      : [];
  });
  return { lines: lines.length, equal: lines.length - differences.length, differences };
}
