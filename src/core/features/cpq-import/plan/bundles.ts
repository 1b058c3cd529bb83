import { AppError } from '../../../foundation/api/errors.ts';
import { MAX_NAME_LENGTH } from '../../../foundation/api/schemas.ts';
import { groupBy } from '../../../foundation/collections/group-by.ts';
import { isSame } from '../../../foundation/collections/is-same.ts';
import { checkNesting } from '../../../reference/bundles/check-definition.ts';
import {
  type BundleDefinition,
  type BundleGroup,
  type BundleOption,
  optionsIn,
  toModel,
} from '../../../reference/bundles/definition.ts';
import { configurator } from '../../../reference/configurator/configurator.ts';
import { PARTS } from '../cpq-import.ts';
import type { SourceRecord } from '../source/objects.ts';
import { type Clause, clausesOf } from './constraints.ts';
import { byNumber, wholeOf } from './figures.ts';
import type { Ledger } from './ledger.ts';
import { optionOf, type SourceOption } from './options.ts';
import { type Planning, takeIfChanged } from './planning.ts';
import type { Price } from './prices.ts';
import type { PlannedProduct, Products } from './products.ts';
import { ruleTranslator } from './validation-rules.ts';

type Feature = SourceRecord<'SBQQ__ProductFeature__c'>;

export interface PlannedBundle {
  sku: string;
  definition: BundleDefinition;
}

/** Ids are made of SKUs and names, so that they stay the same from one import to the next. */
function idMaker(): (stem: string) => string {
  const counts = new Map<string, number>();
  return (stem) => {
    const count = (counts.get(stem) ?? 0) + 1;
    counts.set(stem, count);
    return count === 1 ? stem : `${stem} (${count})`;
  };
}

function groupOf(
  feature: Feature | undefined,
  options: BundleOption[],
  makeId: (stem: string) => string,
  ledger: Ledger,
): BundleGroup {
  const name = (feature?.Name ?? 'Other options').slice(0, MAX_NAME_LENGTH);
  const [fewest, most] = [Math.max(0, wholeOf(feature?.MinOptionCount) ?? 0), wholeOf(feature?.MaxOptionCount) ?? 0];
  const min = Math.min(fewest, options.length);
  if (feature) ledger.carry(feature, min < fewest && `Its minimum is lowered to the ${min} options that it has.`);
  const max = most > 0 ? Math.max(min, Math.min(most, options.length)) : null;
  return { id: makeId(`group ${name.slice(0, 100).replace(/\p{C}/gu, '')}`), name, parent: null, min, max, options };
}

function definitionOf(groups: BundleGroup[], clauses: readonly Clause[]): BundleDefinition {
  const distinct = new Map(
    clauses.map((clause) => [JSON.stringify([clause.when_all.toSorted(), clause.then_any]), clause]),
  );
  const sorted = [...distinct].sort(([left], [right]) => (left < right ? -1 : 1));
  const constraints = sorted.map(([, clause], index) => ({ id: `constraint ${index + 1}`, ...clause }));
  return { groups, constraints, resources: [], questions: [] };
}

/** Runs the work, and returns the message of the refusal that it throws, if any. */
function refusalOf(work: () => string | void): string | undefined {
  try {
    return work() ?? undefined;
  } catch (error) {
    if (error instanceof AppError) return error.message;
    throw error;
  }
}

function whyNotStored(
  { target }: Planning,
  { sku, percent_of_parent }: PlannedProduct,
  definition: BundleDefinition,
): string | undefined {
  const before = target.imported.get(`bundle ${sku}`);
  if (percent_of_parent) return 'Its bundle becomes support, which cannot have options.';
  if (isSame(before, definition)) return undefined;
  if (!target.parts.includes('catalog')) return PARTS.catalog.withheld;
  if (target.bundles.has(sku) && !before) return `${sku} is already a bundle that was built in Headroom.`;
  if (target.bundles.get(sku)?.has_draft)
    return `${sku} has a draft in Headroom. Publish or discard it, and import again.`;
  return refusalOf(() =>
    configurator(toModel(definition)).choose().valid ? undefined : `No configuration of ${sku} meets all its rules.`,
  );
}

/** Gives every bundle that carries over, and those of them that are to be stored. */
export function planBundles(
  planning: Planning,
  products: Products,
  prices: readonly Price[],
): { bundles: PlannedBundle[]; changes: PlannedBundle[] } {
  const { records, target, ledger, findings } = planning;
  const pricesOf = groupBy(prices, ({ sku }) => sku);
  const constraintsOf = groupBy(
    records.SBQQ__OptionConstraint__c,
    ({ ConstrainedOption }) => ConstrainedOption?.ConfiguredSKU,
  );
  const translateRules = ruleTranslator(planning);
  const held = records.SBQQ__ProductOption__c.flatMap((option) => {
    const product = products.get(option.OptionalSKU);
    return product ? [{ option, product }] : [];
  }).sort((left, right) => byNumber(left.option, right.option) || (left.product.sku < right.product.sku ? -1 : 1));

  const bundles = [...groupBy(held, ({ option }) => option.ConfiguredSKU)].flatMap(([source, own]) => {
    const bundle = products.get(source);
    if (!source || !bundle) return [];
    const makeId = idMaker();
    const made = own.map(({ option, product }) => ({
      option,
      made: optionOf(makeId(product.sku), option, product, pricesOf.get(product.sku) ?? [], ledger),
    }));
    const ids = new Map<SourceOption | undefined, string>(made.map(({ option, made }) => [option, made.id]));
    const features = [...groupBy(made, ({ option }) => option.Feature)].sort(([left], [right]) =>
      left && right ? byNumber(left, right) : Number(!left) - Number(!right),
    );
    const constraints = constraintsOf.get(source) ?? [];
    const rules = translateRules(source, ids);
    const definition = definitionOf(
      features.map(([feature, options]) =>
        groupOf(
          feature,
          options.map(({ made }) => made),
          makeId,
          ledger,
        ),
      ),
      [
        ...made
          .filter(({ option }) => option.Required)
          .map(({ made }) => ({ when_all: [], then_any: [made.id], message: '' })),
        ...clausesOf(constraints, ids, ledger),
        ...rules.flatMap(({ clauses }) => clauses),
      ],
    );
    const reason =
      source === bundle.source
        ? whyNotStored(planning, bundle, definition)
        : `${bundle.sku} takes the options of the product that this bundle was merged with.`;
    if (reason)
      return (
        ledger.leaveOut(
          [...own.map(({ option }) => option), ...features.flatMap(([feature]) => feature ?? []), ...constraints],
          reason,
        ) ?? []
      );
    for (const { rule, parts } of rules) {
      ledger.carry(rule, `It becomes a constraint of ${bundle.name}.`);
      for (const part of parts) ledger.carry(part);
    }
    return [{ sku: bundle.sku, definition }];
  });

  const changes = bundles.filter(({ sku, definition }) => takeIfChanged(planning, `bundle ${sku}`, definition));
  const inside = new Map(Array.from(target.bundles, ([sku, { options }]) => [sku, options]));
  for (const { sku, definition } of changes)
    inside.set(
      sku,
      optionsIn(definition).map((option) => option.sku),
    );
  const nesting = refusalOf(() => checkNesting(inside));
  if (nesting) findings.inconsistent(nesting);
  return { bundles, changes };
}
