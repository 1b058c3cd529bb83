import { scheduleOf } from '../billing-schedule.ts';
import { discretionaryAt } from '../discretionary.ts';
import { explainLine, type LineDetail } from '../explain.ts';
import { type Exposure, exposureFrom, stakesOf } from '../exposure.ts';
import { readAdjustment, readDiscount } from '../input/read-header.ts';
import { refuse } from '../input/read-values.ts';
import type { PaidLevel, PricingInput, PricingLine, PricingProduct } from '../model/types.ts';
import { type PricedPeriod, priceLine } from '../price-line.ts';
import type { Discretionary, Invoice, PricedLine, PricingSummary } from '../result.ts';
import { addToTally, emptyTally, pricedLine, summarize, takeFromTally } from '../tally.ts';
import {
  addProducts,
  applyChanges,
  checkChanges,
  type IndexedQuote,
  indexQuote,
  type LineChanges,
} from './indexed-quote.ts';
import { createStakesTree } from './stakes-tree.ts';

/** Lines to add or replace, and the products of any SKU that the quote did not have. */
export interface PricingParts {
  lines?: readonly PricingLine[];
  products?: readonly PricingProduct[];
}

/** Any other change to a quote's header, or to a price, needs a new `LivePricing`. */
export interface PricingChange {
  offer?: PricingParts;
  /** The same lines as the offer's, under policy. */
  baseline?: PricingParts;
  remove?: readonly string[];
  discount_pct?: string;
  adjustment?: string;
}

export interface LivePricing {
  /** Gives the ids of the lines repriced or removed. What `priceQuote` would refuse throws, and changes nothing. */
  apply: (change: PricingChange) => ReadonlySet<string> | 'all';
  summary: () => PricingSummary;
  /** The same object until the line is repriced. */
  line: (id: string) => PricedLine | undefined;
  explain: (id: string) => LineDetail | undefined;
  /** Goes through every line, so ask for it only while it is shown. */
  schedule: (level: PaidLevel) => Invoice[];
  /** Null without a baseline. */
  exposure: () => Exposure | null;
  discretionary: () => Discretionary | null;
}

interface Entry {
  periods: PricedPeriod[];
  shown?: PricedLine;
}

interface Step {
  offer: LineChanges;
  baseline: LineChanges;
  header: IndexedQuote['header'];
}

function undoing(quote: IndexedQuote | null, changes: LineChanges): LineChanges {
  return new Map(Array.from(changes.keys(), (id) => [id, quote?.lines.get(id) ?? null]));
}

function checkParts(quote: IndexedQuote | null, parts: PricingParts = {}, remove: readonly string[] = []): LineChanges {
  if (!quote) return new Map();
  addProducts(quote, parts.products ?? []);
  return checkChanges(quote, parts.lines ?? [], remove);
}

/** A priced quote that follows edits, repricing only the lines that they touch. */
export function createLivePricing(offerInput: PricingInput, baselineInput: PricingInput | null = null): LivePricing {
  const offer = indexQuote(offerInput);
  const baseline = baselineInput && indexQuote(baselineInput);
  const priced = new Map<string, Entry>();
  const stakes = createStakesTree();
  let tally = emptyTally(offer.header);

  function entryOf(id: string): Entry | undefined {
    const line = offer.lines.get(id);
    if (line && !priced.has(id)) priced.set(id, { periods: priceLine(line, offer) });
    return priced.get(id);
  }

  function reprice(id: string): void {
    takeFromTally(tally, priced.get(id)?.periods ?? []);
    priced.delete(id);
    addToTally(tally, entryOf(id)?.periods ?? []);
  }

  // Line prices are not kept here. Recomputing the few that are shown is cheaper than the garbage collection that
  // keeping all would cause.
  function repriceAll(): void {
    tally = emptyTally(offer.header);
    priced.clear();
    for (const line of offer.lines.values()) addToTally(tally, priceLine(line, offer));
  }

  // Stakes are taken before the quote's discount, so a change of that discount leaves them as they are.
  function restake(ids: Iterable<string>): void {
    if (!baseline) return;
    const kept: string[] = [];
    for (const id of ids) {
      if (offer.lines.has(id)) kept.push(id);
      else stakes.remove(id);
    }
    for (const id of kept) stakes.set(id, stakesOf(id, offer, baseline));
  }

  function take(step: Step): ReadonlySet<string> | 'all' {
    const movesAll = step.header.discount !== offer.header.discount;
    // Any line may be edited next, and its price from before that edit must then be subtracted from the tally.
    if (!movesAll && priced.size < offer.lines.size) for (const id of offer.lines.keys()) entryOf(id);
    offer.header = step.header;
    const touched = applyChanges(offer, step.offer);
    if (baseline) restake(new Set([...touched, ...applyChanges(baseline, step.baseline)]));
    if (movesAll) repriceAll();
    else touched.forEach(reprice);
    return movesAll ? 'all' : touched;
  }

  function check(change: PricingChange): Step {
    const header = { ...offer.header };
    if (change.discount_pct !== undefined) header.discount = readDiscount(change.discount_pct, 'discount_pct');
    if (change.adjustment !== undefined) header.adjustment = readAdjustment(change.adjustment, header.decimals);
    const step = {
      offer: checkParts(offer, change.offer, change.remove),
      baseline: checkParts(baseline, change.baseline, change.remove),
      header,
    };
    if (baseline && change.offer?.lines?.some(({ id }) => !step.baseline.get(id))) {
      refuse('baseline', 'must hold each line that the offer changes');
    }
    return step;
  }

  repriceAll();
  restake(offer.lines.keys());
  let summary = summarize(tally, offer.header);
  const exposure = (): Exposure | null => baseline && exposureFrom(stakes.total(), offer);

  return {
    apply(change) {
      const step = check(change);
      const undo = {
        offer: undoing(offer, step.offer),
        baseline: undoing(baseline, step.baseline),
        header: offer.header,
      };
      const touched = take(step);
      try {
        summary = summarize(tally, offer.header);
      } catch (error) {
        // Only the new total can show that the adjustment no longer fits.
        take(undo);
        throw error;
      }
      return touched;
    },
    summary: () => summary,
    line(id) {
      const entry = entryOf(id);
      return entry && (entry.shown ??= pricedLine(id, entry.periods, offer.header.decimals));
    },
    explain(id) {
      const line = offer.lines.get(id);
      return line && explainLine(line, offer);
    },
    schedule: (level) => scheduleOf(offer, level),
    exposure,
    discretionary() {
      const present = exposure();
      return present && discretionaryAt(present);
    },
  };
}
