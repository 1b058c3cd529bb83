import * as z from 'zod';
import { valuesInWords } from '../../../../core/features/config-transfer/in-words.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import { isZero } from '../../../../core/foundation/money/decimal.ts';
import { formatPercent } from '../../../../core/foundation/money/format.ts';
import { countOf, listOf } from '../../../../core/foundation/text/words.ts';
import {
  type BundleDefinition,
  bundleDefinitionSchema,
  type BundleOption,
  optionsIn,
} from '../../../../core/reference/bundles/definition.ts';
import {
  listBundles,
  publishBundle,
  saveBundleDraft,
  withdrawBundle,
} from '../../../../core/reference/bundles/operations.ts';
import {
  deleteProductRule,
  listProductRules,
  saveProductRule,
} from '../../../../core/reference/catalog/admin-operations.ts';
import {
  describeEffect,
  productRuleFields,
  ruleValuesSchema,
} from '../../../../core/reference/catalog/product-rule.ts';
import { skuSchema } from '../../../../core/reference/catalog/product.ts';
import { describeCondition } from '../../../../core/reference/conditions/sentence.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { loadPublished } from '../../../reference/bundles/load-bundles.ts';
import { inStableOrder, listArea, mentionsIn, mentionsOf } from './area.ts';
import { perform } from './perform.ts';

export const productRulesArea = listArea({
  name: 'product-rules',
  label: 'Product rules',
  needs: 'manage_catalog',
  item: ruleValuesSchema,
  async list(ctx) {
    const { rules } = await perform(ctx, listProductRules, {});
    return inStableOrder(rules, (rule) => JSON.stringify(ruleValuesSchema.parse(rule)));
  },
  nameOf: ({ name }) => `Product rule "${name}"`,
  words: (rule) =>
    `${rule.is_active ? '' : 'Off. '}${describeCondition(rule.condition, productRuleFields(undefined, []))}: ${describeEffect(rule)}. ${rule.explanation}`.trim(),
  mentions: ({ skus, condition }) => [...mentionsOf('product', skus), ...mentionsIn(condition)],
  save: (ctx, rule, stored) => perform(ctx, saveProductRule, { ...stored, ...rule }),
  remove: (ctx, stored) => perform(ctx, deleteProductRule, stored),
});

function optionInWords({ sku, max_quantity, default_quantity, promotion_pct }: BundleOption): string {
  const details = [
    max_quantity > 1 && `up to ${max_quantity}`,
    default_quantity > 0 && `${default_quantity} by default`,
    !isZero(promotion_pct) && `${formatPercent(promotion_pct)} off`,
  ].filter(Boolean);
  return details.length > 0 ? `${sku} (${details.join(', ')})` : sku;
}

function bundleInWords({ groups, resources, constraints, questions }: BundleDefinition): string {
  return [
    ...groups.map(
      ({ name, min, max, options }) => `${name}, ${min} to ${max ?? 'all'} of: ${listOf(options.map(optionInWords))}.`,
    ),
    valuesInWords(Object.fromEntries(resources.map(({ name, provided }) => [name, provided]))),
    `${countOf(constraints.length, 'constraint')} and ${countOf(questions.length, 'sizing question')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

async function publish(ctx: Context, sku: string, definition: BundleDefinition): Promise<void> {
  const summary = async (): Promise<{ version: number; has_draft: boolean } | undefined> =>
    (await perform(ctx, listBundles, {})).find((bundle) => bundle.sku === sku);
  const before = await summary();
  if (before?.has_draft) throw new AppError('CONFLICT', 'It has a draft here. Publish or discard that first.');
  await perform(ctx, saveBundleDraft, { sku, version: before?.version, definition });
  await perform(ctx, publishBundle, { sku, version: (await summary())?.version ?? 0 });
}

/** Only what is published is carried. */
export const bundlesArea = listArea({
  name: 'bundles',
  label: 'Bundles',
  needs: 'manage_catalog',
  item: z.object({ sku: skuSchema, definition: bundleDefinitionSchema }),
  async list(ctx) {
    const versions = new Map((await perform(ctx, listBundles, {})).map(({ sku, version }) => [sku, version]));
    const published = await loadPublished(ctx, [...versions.keys()]);
    return inStableOrder(published, ({ sku }) => sku).map((bundle) => ({
      ...bundle,
      version: versions.get(bundle.sku) ?? 0,
    }));
  },
  nameOf: ({ sku }) => `Bundle ${sku}`,
  words: ({ definition }) => bundleInWords(definition),
  mentions: ({ sku, definition }) => mentionsOf('product', [sku, ...optionsIn(definition).map((option) => option.sku)]),
  save: (ctx, { sku, definition }) => publish(ctx, sku, definition),
  remove: (ctx, stored) => perform(ctx, withdrawBundle, stored),
});
