import { AppError } from '../../foundation/api/errors.ts';
import { isZero } from '../../foundation/money/decimal.ts';
import { readModel } from '../configurator/read-model.ts';
import type { BundleCatalog } from './bundle-catalog.ts';
import { type BundleDefinition, optionsIn, toModel } from './definition.ts';
import { MAX_BUNDLE_DEPTH } from './depth.ts';

function refuse(message: string): never {
  throw new AppError('VALIDATION', message);
}

function repeatedIn(values: readonly string[]): string | undefined {
  const seen = new Set<string>();
  return values.find((value) => seen.size === seen.add(value).size);
}

/** Refuses a malformed definition. A well-formed bundle that cannot be built is reported by the review instead. */
export function checkDefinition(definition: BundleDefinition, products: BundleCatalog['products']): void {
  const { resources, questions } = definition;
  const repeated = [resources.map(({ id }) => id), questions.map(({ id }) => id)].map(repeatedIn).find(Boolean);
  if (repeated) refuse(`The id "${repeated}" is repeated.`);
  const twice = [resources.map(({ name }) => name), questions.map(({ label }) => label)].map(repeatedIn).find(Boolean);
  if (twice) refuse(`The bundle already has “${twice}”.`);

  const known = new Set(resources.map(({ id }) => id));
  const unknown = [...readModel(toModel(definition)).resources, ...questions.map(({ resource }) => resource)].find(
    (id) => !known.has(id),
  );
  if (unknown) refuse(`The bundle has no resource with the id "${unknown}".`);

  for (const { sku, max_quantity, promotion_pct } of optionsIn(definition)) {
    const product = products.get(sku) ?? refuse(`The catalog has no SKU ${sku}.`);
    if (product.percent_of_parent && (max_quantity > 1 || !isZero(promotion_pct))) {
      refuse(`${sku} is priced from the bundle that it covers, so it can have no quantity or discount of its own.`);
    }
  }
}

/** `inside` gives the SKUs of each bundle's options. Refuses a bundle that holds itself, or too many levels. */
export function checkNesting(inside: ReadonlyMap<string, readonly string[]>): void {
  const longest = new Map<string, string[]>();
  function chainFrom(sku: string, above: readonly string[]): string[] {
    if (above.includes(sku)) {
      refuse(`A bundle cannot contain itself: ${[...above.slice(above.indexOf(sku)), sku].join(' holds ')}.`);
    }
    const known = longest.get(sku);
    if (known) return known;
    const chains = (inside.get(sku) ?? [])
      .filter((each) => inside.has(each))
      .map((each) => chainFrom(each, [...above, sku]));
    const chain = [sku, ...chains.reduce((best, each) => (each.length > best.length ? each : best), [])];
    if (chain.length > MAX_BUNDLE_DEPTH) {
      refuse(`Bundles nest to at most ${MAX_BUNDLE_DEPTH} levels, but ${chain.join(' holds ')}.`);
    }
    longest.set(sku, chain);
    return chain;
  }
  for (const sku of inside.keys()) chainFrom(sku, []);
}
