import { sql } from 'kysely';
import {
  configurationChecker,
  outdatedTerms,
  type QuotedOption,
} from '../../../core/reference/bundles/check-configuration.ts';
import type { Bundle } from '../../../core/reference/bundles/definition.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { optionSkusOf } from './load-bundles.ts';

export interface CheckedBundle extends Bundle {
  problemsOf: (options: readonly QuotedOption[]) => string[];
  outdatedTermsOf: (options: readonly QuotedOption[]) => string[];
}

/** A version that does not exist is left out. */
export function loadVersions(
  ctx: Context,
  named: readonly { sku: string; bundle_number?: number }[],
): Promise<Bundle[]> {
  const [skus, numbers] = [named.map(({ sku }) => sku), named.map(({ bundle_number = 0 }) => bundle_number)];
  return ctx.db
    .selectFrom('bundle_versions')
    .select(['sku', 'number', 'definition'])
    .where(sql<boolean>`(sku, number) in (select * from unnest(${skus}::text[], ${numbers}::integer[]))`)
    .execute();
}

export async function withCheckers(ctx: Context, bundles: readonly Bundle[]): Promise<CheckedBundle[]> {
  const names = await ctx.db
    .selectFrom('products')
    .select(['sku', 'name'])
    .where(sql<boolean>`sku = any(${bundles.flatMap(optionSkusOf)}::text[])`)
    .execute();
  const catalog = { products: new Map(names.map((product) => [product.sku, product])) };
  return bundles.map((bundle) => ({
    ...bundle,
    problemsOf: configurationChecker(bundle.definition, catalog),
    outdatedTermsOf: (options) => outdatedTerms(bundle.definition, catalog, options),
  }));
}
