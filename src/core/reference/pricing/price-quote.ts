import type { Line } from './input/read-line.ts';
import { openQuote, scanLines } from './input/read-quote.ts';
import type { PricingInput } from './model/types.ts';
import { type PricedPeriod, priceLine, priceListedLine } from './price-line.ts';
import type { PricedLine, PricingResult } from './result.ts';
import { addToTally, emptyTally, pricedLine, summarize } from './tally.ts';

/** Prices a quote, leaving its input alone. Bad input throws a `VALIDATION` error that names the field and the line. */
export function priceQuote(input: PricingInput): PricingResult {
  const quote = openQuote(input);
  const { header } = quote;
  const tally = emptyTally(header);
  const priced = Array.from<PricedLine>({ length: quote.given.length });
  function settle(line: Line, index: number, periods: PricedPeriod[]): void {
    addToTally(tally, periods);
    priced[index] = pricedLine(line.id, periods, header.decimals);
  }

  // A line that depends on no other is priced as soon as it is read. Keeping every line in memory would make the
  // garbage collector copy them repeatedly, and the time would grow faster than the number of lines.
  const waiting: [Line, number][] = [];
  const lines = scanLines(quote, (line, index) => {
    if (line.parentId !== null || line.product.mode === 'RANGE') waiting.push([line, index]);
    else settle(line, index, priceListedLine(line, header));
  });
  for (const [line, index] of waiting) settle(line, index, priceLine(line, { lines, header }));
  return { ...summarize(tally, header), lines: priced };
}
