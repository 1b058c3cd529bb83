import { DEFAULT_BUDGET } from '../configurator/solver/budget.ts';
import { type BundleCatalogData, indexCatalog, whyNotOnSale } from './bundle-catalog.ts';
import { configurationChecker, outdatedTerms, type QuotedOption } from './check-configuration.ts';
import { ANY_QUANTITY } from './choosing.ts';
import { defaultsOf, optionsIn } from './definition.ts';
import { createShelf, type OpenBundle } from './open-bundle.ts';
import type { BundleReview } from './operations.ts';
import { describeObstacle, whyUnbuildable } from './reasons.ts';

/** Explaining takes many searches, so only this many options are given a reason. */
const MAX_EXPLAINED = 20;

export interface QuotedBundle {
  quote: { id: string; number: string; owner_name: string };
  options: QuotedOption[];
}

export interface ReviewInput {
  sku: string;
  /** One for each currency that the bundle is sold in, and at least one. Each holds the draft in the bundle's place. */
  catalogs: [BundleCatalogData, ...BundleCatalogData[]];
  /** Each time that the bundle is on a draft quote. */
  quoted: QuotedBundle[];
}

function optionsNeverChosen(bundle: OpenBundle, possible: (id: string) => boolean): BundleReview['dead_options'] {
  const dead = optionsIn(bundle.definition).filter(({ id }) => !possible(id));
  return dead.map((option, index) => {
    const choices = { [option.id]: ANY_QUANTITY };
    const explanation = index < MAX_EXPLAINED ? bundle.engine.explain(choices) : null;
    const reason = explanation ? describeObstacle({ bundle, option, choices }, explanation) : '';
    return { id: option.id, name: bundle.words.option(option.id), reason };
  });
}

/** What an admin should know before publishing a draft. */
export function reviewDraft({ sku, catalogs, quoted }: ReviewInput): BundleReview {
  const shelves = catalogs.map((catalog) => createShelf(indexCatalog(catalog), DEFAULT_BUDGET));
  const catalog = indexCatalog(catalogs[0]);
  const bundle = (shelves[0] ?? createShelf(catalog)).open(sku);
  const { definition, engine, words } = bundle;
  const ranges = engine.choose();
  if (!ranges.valid) {
    const unbuildable = (engine.explain()?.rules ?? []).map(words.rule).join(' ');
    return { unbuildable, currencies: [], dead_options: [], default_problems: [], invalid_drafts: [] };
  }

  const problemsOf = configurationChecker(definition, catalog);
  const invalid = quoted.flatMap(({ quote, options }) => {
    const reason = [...problemsOf(options), ...outdatedTerms(definition, catalog, options)].join(' ');
    return reason ? [[quote.id, { ...quote, reason }] as const] : [];
  });
  return {
    unbuildable: null,
    currencies: shelves
      .filter((shelf) => !whyNotOnSale(shelf.catalog, sku) && shelf.open(sku).start === null)
      .map((shelf) => ({ currency: shelf.catalog.currency, reason: whyUnbuildable(shelf.open(sku)) })),
    dead_options: optionsNeverChosen(bundle, (id) => ranges.options[id]?.max !== 0),
    default_problems: engine.check(defaultsOf(definition)).map(words.rule),
    invalid_drafts: [...new Map(invalid).values()],
  };
}
