import { brokenRules } from '../configurator/check.ts';
import type { Configuration } from '../configurator/model.ts';
import { readModel } from '../configurator/read-model.ts';
import { productName, type ProductNames } from './bundle-catalog.ts';
import { type BundleDefinition, optionsIn, toModel } from './definition.ts';
import { hasTermsOf, type OptionTerms } from './option-terms.ts';
import { bundleWords } from './rule-words.ts';

/** An option as a quote holds it. */
export interface QuotedOption extends OptionTerms {
  option_id?: string;
  sku: string;
  /** For one bundle. */
  option_quantity?: number;
}

/** Gives what is wrong with a bundle's options, in sentences. It needs no solver, so any page may load it. */
export function configurationChecker(
  definition: BundleDefinition,
  catalog: ProductNames,
): (quoted: readonly QuotedOption[]) => string[] {
  const [model, words] = [readModel(toModel(definition)), bundleWords(definition, catalog)];
  const skuOf = new Map(optionsIn(definition).map(({ id, sku }) => [id, sku]));
  return (quoted) => {
    const strangers = quoted.filter(({ option_id = '', sku }) => skuOf.get(option_id) !== sku);
    if (strangers.length > 0) {
      return strangers.map(({ sku }) => `${productName(catalog, sku)} is not an option of this bundle.`);
    }
    const repeated = quoted.find(
      (one, index) => quoted.findIndex(({ option_id }) => option_id === one.option_id) < index,
    );
    if (repeated) return [`${productName(catalog, repeated.sku)} is in the bundle twice.`];
    const configuration: Configuration = Object.fromEntries(
      quoted.map((one) => [one.option_id, one.option_quantity ?? 0]),
    );
    return brokenRules(model, configuration).map(words.rule);
  };
}

/** The options that were quoted with another discount, or counted in another way, than this definition has for them. */
export function outdatedTerms(
  definition: BundleDefinition,
  catalog: ProductNames,
  quoted: readonly QuotedOption[],
): string[] {
  return optionsIn(definition)
    .filter((option) => quoted.some((line) => line.option_id === option.id && !hasTermsOf(line, option)))
    .map(({ sku }) => `${productName(catalog, sku)} is now priced or counted differently in this bundle.`);
}
