import * as z from 'zod';
import { formatCount, listOf } from '../../foundation/text/words.ts';
import { holds } from '../conditions/holds.ts';
import type { Facts } from '../conditions/tree.ts';
import { describeBounds, type RuleValues } from './product-rule.ts';
import type { PricedProduct } from './product.ts';
import { unitsByYear, type Usage } from './usage.ts';

const dealField = z.string().max(40).nullish();
/** The quote's fields that rules can test. */
export const adviceFieldsSchema = z.object({ deal_type: dealField, quote_type: dealField, sales_channel: dealField });
export type AdviceFields = z.infer<typeof adviceFieldsSchema>;

const pointSchema = z.object({
  message: z.string(),
  /** Products that the seller can add to resolve it. */
  offers: z.array(z.object({ sku: z.string(), name: z.string() })),
  /** The SKU whose lines an offer takes the place of. */
  replaces: z.string().optional(),
});
type Point = z.infer<typeof pointSchema>;

/** A problem stops the quote from being submitted. A doubt or a suggestion does not. */
export const adviceSchema = z.object({
  problems: z.array(pointSchema),
  doubts: z.array(pointSchema),
  suggestions: z.array(pointSchema),
});
export type Advice = z.infer<typeof adviceSchema>;

export interface AdvisedProduct extends Pick<PricedProduct, 'sku' | 'name' | 'family' | 'delivery_type' | 'calendar'> {
  is_retired: boolean;
  is_withdrawn: boolean;
  replacement_sku: string | null;
  go_to_market: string;
}

type Products = ReadonlyMap<string, AdvisedProduct>;
type Units = ReadonlyMap<string, number[]>;

function offersOf(skus: readonly (string | null)[], products: Products): Point['offers'] {
  return skus.flatMap((sku) => {
    const product = products.get(sku ?? '');
    return product && !product.is_retired && !product.is_withdrawn ? [{ sku: product.sku, name: product.name }] : [];
  });
}

export function availabilityProblems(product: AdvisedProduct, products: Products): Point[] {
  const { sku, is_retired, is_withdrawn, replacement_sku, family } = product;
  if (is_withdrawn) return [{ message: `${sku} cannot be quoted: ${family} has been withdrawn.`, offers: [] }];
  if (!is_retired) return [];
  const remedy = replacement_sku ? `Replace it with ${replacement_sku}.` : 'Remove it.';
  return [{ message: `${sku} is retired. ${remedy}`, offers: offersOf([replacement_sku], products), replaces: sku }];
}

/** Go-to-market is only a description, so a mismatch raises a question. Only a product rule can refuse the quote. */
function channelDoubts({ sku, go_to_market }: AdvisedProduct, { sales_channel }: AdviceFields): Point[] {
  const isDirect = sales_channel === 'DIRECT';
  const otherWay = isDirect ? /^(channel|partners?)[ -]only$/i : /^direct([ -]only)?$/i;
  if (!sales_channel || !otherWay.test(go_to_market)) return [];
  const thisWay = isDirect ? 'is direct' : 'goes through a partner';
  return [{ message: `The catalog describes ${sku} as "${go_to_market}", but this quote ${thisWay}.`, offers: [] }];
}

function factsOf(units: Units, products: Products, deal: AdviceFields): Facts {
  const quoted = [...units.keys()].flatMap((sku) => products.get(sku) ?? []);
  const hardware = quoted.filter(({ delivery_type }) => delivery_type === 'HARDWARE');
  return {
    skus: quoted.map(({ sku }) => sku),
    families: quoted.map(({ family }) => family),
    delivery_types: quoted.map(({ delivery_type }) => delivery_type),
    hardware_units: hardware.reduce((sum, { sku }) => sum + Math.max(...(units.get(sku) ?? [0])), 0),
    deal_type: deal.deal_type ?? null,
    quote_type: deal.quote_type ?? null,
    sales_channel: deal.sales_channel ?? null,
  };
}

function quantityFault(rule: RuleValues, units: Units): string | undefined {
  const counted = rule.skus.flatMap((sku) => (units.has(sku) ? [units.get(sku) ?? []] : []));
  const totals = (counted[0] ?? []).map((_, year) => counted.reduce((sum, years) => sum + (years[year] ?? 0), 0));
  const wrong = totals.find((total) => total > 0 && (total < (rule.minimum ?? 0) || total > (rule.maximum ?? total)));
  return wrong ? `Quote ${describeBounds(rule)} of ${listOf(rule.skus)}, not ${formatCount(wrong)}.` : undefined;
}

/** The problem or the suggestion that an applicable rule produces, if any. */
function pointOf(rule: RuleValues, units: Units, products: Products): Point | undefined {
  const present = rule.skus.filter((sku) => units.has(sku));
  const absent = rule.skus.filter((sku) => !units.has(sku));
  const point = (demand: string, offers: Point['offers'] = []): Point => ({
    message: `${rule.explanation || `${rule.name}.`} ${demand}`.trim(),
    offers,
  });
  switch (rule.kind) {
    case 'REQUIRES':
      return present.length > 0 ? undefined : point(`Add ${listOf(absent, 'or')}.`, offersOf(absent, products));
    case 'EXCLUDES':
      return present.length > 0 ? point(`Remove ${listOf(present)}.`) : undefined;
    case 'QUANTITY': {
      const fault = quantityFault(rule, units);
      return fault ? point(fault) : undefined;
    }
    case 'SUGGESTS': {
      const offers = offersOf(absent, products);
      return offers.length > 0 ? point('', offers) : undefined;
    }
  }
}

/** `products` holds those on the quote, their replacements and those that the rules name. */
export function adviseOn(quoted: Usage, deal: AdviceFields, rules: readonly RuleValues[], products: Products): Advice {
  // A true-up bills what a contract has already sold, whatever the rules have become since.
  const usage = deal.deal_type === 'TU' ? quoted.filter(({ is_contracted }) => !is_contracted) : quoted;
  const counted = usage.map(
    (used) => [used.sku, unitsByYear(used, products.get(used.sku)?.calendar === 'ONE_TIME')] as const,
  );
  // A line of no units satisfies no rule.
  const units = new Map(counted.filter(([, years]) => years.some(Boolean)));
  const facts = factsOf(units, products, deal);
  const advice: Advice = { problems: [], doubts: [], suggestions: [] };
  if (usage.length === 0) return advice;

  const applying = rules.filter((rule) => holds(rule.condition, facts));
  const excluded = new Set(applying.flatMap(({ kind, skus }) => (kind === 'EXCLUDES' ? skus : [])));
  // What a contract grants can be renewed, even once it is off sale.
  for (const { sku } of usage.filter(({ is_contracted }) => !is_contracted)) {
    const product = products.get(sku);
    if (product) advice.problems.push(...availabilityProblems(product, products));
    if (product && !excluded.has(sku)) advice.doubts.push(...channelDoubts(product, deal));
  }
  for (const rule of applying) {
    const point = pointOf(rule, units, products);
    if (point) advice[rule.kind === 'SUGGESTS' ? 'suggestions' : 'problems'].push(point);
  }
  return advice;
}

/** The points that the earlier advice did not make. */
export function newAdvice(advice: Advice, earlier: Advice): Advice {
  const newIn = (kind: keyof Advice): Point[] =>
    advice[kind].filter(({ message }) => !earlier[kind].some((point) => point.message === message));
  return { problems: newIn('problems'), doubts: newIn('doubts'), suggestions: newIn('suggestions') };
}
