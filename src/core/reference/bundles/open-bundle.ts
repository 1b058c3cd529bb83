import { notFound } from '../../foundation/api/errors.ts';
import { type Configurator, configurator } from '../configurator/configurator.ts';
import type { Choices, Configuration } from '../configurator/model.ts';
import { type BundleCatalog, productName, whyNotOnSale } from './bundle-catalog.ts';
import { type BundleDefinition, defaultsOf, optionsIn, toModel } from './definition.ts';
import { bundleWords, type BundleWords } from './rule-words.ts';

/** A question on a page gets less work than the library's default, so that the page never freezes. */
const PAGE_BUDGET = 20_000_000;

export interface OpenBundle {
  sku: string;
  definition: BundleDefinition;
  engine: Configurator;
  words: BundleWords;
  /** Why each option that cannot be sold is ruled out, by its id. */
  notOnSale: ReadonlyMap<string, string>;
  /** The choices, with those options ruled out. */
  onSale: (choices?: Choices) => Choices;
  /** The valid configuration that is nearest to the admin's defaults, or null when the bundle cannot be built. */
  start: Configuration | null;
}

/** The bundles of a catalog, each made ready for questions when it is first asked for. */
export interface BundleShelf {
  catalog: BundleCatalog;
  open: (sku: string) => OpenBundle;
}

export function createShelf(catalog: BundleCatalog, budget: number = PAGE_BUDGET): BundleShelf {
  const opened = new Map<string, OpenBundle>();

  function whyRuledOut(sku: string): string | undefined {
    const isUnbuildable = (): boolean => catalog.bundles.has(sku) && open(sku).start === null;
    return (
      whyNotOnSale(catalog, sku) ??
      (isUnbuildable() ? `${productName(catalog, sku)} cannot be built in ${catalog.currency}.` : undefined)
    );
  }

  function prepare(sku: string): OpenBundle {
    const definition = catalog.bundles.get(sku)?.definition;
    if (!definition) throw notFound('bundle');
    const engine = configurator(toModel(definition), { budget });
    const notOnSale = new Map<string, string>();
    for (const option of optionsIn(definition)) {
      const reason = whyRuledOut(option.sku);
      if (reason) notOnSale.set(option.id, reason);
    }
    const ruledOut = Object.fromEntries(Array.from(notOnSale.keys(), (id) => [id, 0]));
    const onSale = (choices?: Choices): Choices => ({ ...choices, ...ruledOut });
    const start = engine.nearest(defaultsOf(definition), ruledOut);
    return { sku, definition, engine, words: bundleWords(definition, catalog), notOnSale, onSale, start };
  }

  function open(sku: string): OpenBundle {
    const bundle = opened.get(sku) ?? prepare(sku);
    opened.set(sku, bundle);
    return bundle;
  }

  return { catalog, open };
}
