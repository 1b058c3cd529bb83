import { compareDecimals } from '../../foundation/money/decimal.ts';
import type { Choices, Configuration } from '../configurator/model.ts';
import type { PricingInput, PricingLine, PricingProduct } from '../pricing/model/types.ts';
import { priceQuote } from '../pricing/price-quote.ts';
import type { BundleCatalog, BundleProduct } from './bundle-catalog.ts';
import { amountOf, type BundleOption, optionsIn } from './definition.ts';

/** A bundle as someone is configuring it. Its configuration is always valid. */
export interface Selection {
  sku: string;
  /** What the user picked. The configuration is the default, changed as little as these picks allow. */
  choices: Choices;
  configuration: Configuration;
  /** For each chosen option that is itself a bundle, by the option's id. */
  nested: ReadonlyMap<string, Selection>;
}

/** A product of a selection: the bundle itself, or an option at any level. */
export interface Part {
  sku: string;
  /** Absent for the outermost bundle. */
  option?: BundleOption;
  /** For one of the bundle that holds it. */
  quantity: number;
  /** Present when the part is a bundle. */
  parts?: Part[];
}

export function partsOf({ sku, configuration, nested }: Selection, catalog: BundleCatalog): Part[] {
  const definition = catalog.bundles.get(sku)?.definition;
  return (definition ? optionsIn(definition) : []).flatMap((option): Part[] => {
    const [quantity, inner] = [amountOf(configuration, option.id), nested.get(option.id)];
    return quantity === 0 ? [] : [{ sku: option.sku, option, quantity, parts: inner && partsOf(inner, catalog) }];
  });
}

export function isIncluded({ promotion_pct }: Pick<BundleOption, 'promotion_pct'>): boolean {
  return compareDecimals(promotion_pct, '100') === 0;
}

/** The support that a part brings along. An included part has none, and chosen support replaces the usual one. */
export function supportOf({ sku, option, parts = [] }: Part, { products }: BundleCatalog): BundleProduct | undefined {
  const support = products.get(products.get(sku)?.support_sku ?? '');
  if (!support?.percent_of_parent || support.is_retired || (option && isIncluded(option))) return undefined;
  return parts.some((part) => products.get(part.sku)?.percent_of_parent) ? undefined : support;
}

export type PricingTerms = Omit<PricingInput, 'products' | 'lines'>;

/** The net price of a part, with its support and the parts inside it. */
export function priceOfPart(root: Part, catalog: BundleCatalog, terms: PricingTerms): string {
  const lines: PricingLine[] = [];
  const products = new Map<string, PricingProduct>();

  function addLine(product: BundleProduct, values: Omit<PricingLine, 'id' | 'sku'>): string {
    const { sku, percent_of_parent, calendar, list_price, tiers, discountable } = product;
    products.set(
      sku,
      percent_of_parent ? { sku, percent_of_parent } : { sku, calendar, list_price, tiers, discountable },
    );
    const id = String(lines.length);
    lines.push({ id, sku, ...values });
    return id;
  }

  function addPart(part: Part, bundles: number, bundleId?: string): void {
    const product = catalog.products.get(part.sku);
    if (!product) return;
    if (product.percent_of_parent) return void addLine(product, { parent_id: bundleId });
    const quantity = part.quantity * (part.option?.multiplies === false ? 1 : bundles);
    const id = addLine(product, { quantity, promotion_pct: part.option?.promotion_pct });
    const support = supportOf(part, catalog);
    if (support) addLine(support, { parent_id: id });
    for (const inner of part.parts ?? []) addPart(inner, quantity, id);
  }

  addPart(root, 1);
  return priceQuote({ ...terms, products: [...products.values()], lines }).totals.net;
}

export function priceOfSelection(selection: Selection, catalog: BundleCatalog, terms: PricingTerms): string {
  return priceOfPart({ sku: selection.sku, quantity: 1, parts: partsOf(selection, catalog) }, catalog, terms);
}
