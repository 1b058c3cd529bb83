import { priceLine } from './price-line.ts';
import { readQuote } from './read-quote.ts';
import type { PricedLine, PricingResult } from './result.ts';
import { addToTally, emptyTally, pricedLine, summarize } from './tally.ts';
import type { PricingInput } from './types.ts';

/** Prices a quote, leaving its input alone. Bad input throws a `VALIDATION` error that names the field and the line. */
export function priceQuote(input: PricingInput): PricingResult {
  const quote = readQuote(input);
  const tally = emptyTally(quote.terms);
  const lines: PricedLine[] = [];
  for (const line of quote.lines.values()) {
    const periods = priceLine(line, quote);
    addToTally(tally, periods);
    lines.push(pricedLine(line.id, periods, quote.terms.decimals));
  }
  return { ...summarize(tally, quote.terms), lines };
}
