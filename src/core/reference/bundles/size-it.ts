import { compareDecimals, isZero } from '../../foundation/money/decimal.ts';
import { MAX_RESOURCE_AMOUNT, type Resources } from '../configurator/model.ts';
import { whyNotOnSale } from './bundle-catalog.ts';
import { selectionOf } from './choosing.ts';
import { amountOf, type BundleDefinition, type BundleQuestion, optionsIn } from './definition.ts';
import type { BundleShelf } from './open-bundle.ts';
import { partsOf, priceOfPart, priceOfSelection, type PricingTerms, type Selection } from './selection.ts';

/** By the question's label. A yes is 1. */
export type Answers = ReadonlyMap<string, number>;

export interface Proposal {
  selection: Selection;
  price: string;
}

/** The questions of these bundles, each once. */
export function questionsOf({ catalog }: BundleShelf, skus: readonly string[]): BundleQuestion[] {
  const all = skus.flatMap((sku) => catalog.bundles.get(sku)?.definition.questions ?? []);
  return [...new Map(all.map((question) => [question.label, question])).values()];
}

/** Null when the bundle cannot meet an answer at all, as when it does not ask that question. */
function needsOf({ questions }: BundleDefinition, answers: Answers): Resources | null {
  const needs = new Map<string, number>();
  for (const [label, answer] of answers) {
    if (answer === 0) continue;
    const question = questions.find((each) => each.label === label);
    if (!question) return null;
    const needed = (needs.get(question.resource) ?? 0) + answer * question.amount;
    if (needed > MAX_RESOURCE_AMOUNT) return null;
    needs.set(question.resource, needed);
  }
  return Object.fromEntries(needs);
}

function cheapestOf(shelf: BundleShelf, sku: string, terms: PricingTerms, needs?: Resources): Selection | null {
  const { catalog } = shelf;
  const { definition, engine, notOnSale, onSale, start } = shelf.open(sku);
  const nested = new Map<string, Selection>();
  const prices = new Map<string, string>();
  for (const option of optionsIn(definition).filter(({ id }) => !notOnSale.has(id))) {
    const inner = catalog.bundles.has(option.sku) ? cheapestOf(shelf, option.sku, terms) : null;
    if (inner) nested.set(option.id, inner);
    const part = { sku: option.sku, option, quantity: 1, parts: inner ? partsOf(inner, catalog) : undefined };
    const isSupport = catalog.products.get(option.sku)?.percent_of_parent;
    prices.set(option.id, isSupport ? '0' : priceOfPart(part, catalog, terms));
  }
  const cheapest = engine.cheapest(onSale(), Object.fromEntries(prices), needs);
  if (!cheapest || !start) return null;
  // Free options keep their default quantities.
  const paid = [...prices].filter(([, price]) => !isZero(price)).map(([id]) => [id, amountOf(cheapest, id)] as const);
  const configuration = engine.nearest(start, onSale(Object.fromEntries(paid)), { needs });
  return selectionOf(shelf, sku, configuration ?? cheapest, nested);
}

/** The cheapest way in which each of these bundles meets the answers, the cheapest first. */
export function sizeIt(shelf: BundleShelf, skus: readonly string[], answers: Answers, terms: PricingTerms): Proposal[] {
  return skus
    .filter((sku) => !whyNotOnSale(shelf.catalog, sku))
    .flatMap((sku) => {
      const needs = needsOf(shelf.open(sku).definition, answers);
      const selection = needs && cheapestOf(shelf, sku, terms, needs);
      return selection ? [{ selection, price: priceOfSelection(selection, shelf.catalog, terms) }] : [];
    })
    .sort((left, right) => compareDecimals(left.price, right.price));
}
