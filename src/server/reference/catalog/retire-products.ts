import { sql } from 'kysely';
import { AppError, invalidField } from '../../../core/foundation/api/errors.ts';
import { DRAFT_STATUSES } from '../../../core/quote/status.ts';
import {
  countDraftsHolding,
  restoreProduct,
  retireFamily,
  retireProduct,
} from '../../../core/reference/catalog/admin-operations.ts';
import { familyRetired, productRestored, productRetired } from '../../../core/reference/catalog/events.ts';
import { record } from '../../foundation/audit/record.ts';
import { type Handler, implement } from '../../foundation/http/handler.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { changeCatalog, findProduct, takeProduct } from './change-catalog.ts';
import { checkExists } from './hierarchy.ts';

/** Refuses a retirement after which a product that is still on sale could not be quoted. */
export async function checkNothingIsStranded(ctx: Context, retired: readonly string[]): Promise<void> {
  const covered = await ctx.db
    .selectFrom('products')
    .select(['sku', 'support_sku'])
    .where(sql<boolean>`not is_retired and support_sku = any(${retired}::text[])`)
    .limit(1)
    .executeTakeFirst();
  if (covered) {
    throw new AppError(
      'REFUSED',
      `${covered.support_sku} is the support of ${covered.sku}. Choose another support product for it first.`,
    );
  }
  const rule = await ctx.db
    .selectFrom('product_rules')
    .select('name')
    .where(sql<boolean>`is_active and kind = 'REQUIRES' and skus && ${retired}::text[]`)
    .where(sql<boolean>`not exists (select from products where sku = any(skus) and not is_retired)`)
    .executeTakeFirst();
  if (rule) {
    throw new AppError('REFUSED', `No quote could then meet the product rule "${rule.name}". Change that rule first.`);
  }
}

async function replacementFor(ctx: Context, sku: string, written: string | null): Promise<string | null> {
  if (written === null) return null;
  const replacement = await findProduct(ctx, written);
  if (replacement && !replacement.is_retired && replacement.sku !== sku) return replacement.sku;
  throw invalidField('replacement_sku', 'Choose another product that is on sale.');
}

export const retirementHandlers: Handler[] = [
  implement(retireProduct, (ctx, input) =>
    changeCatalog(ctx, async (ctx) => {
      const { sku } = await takeProduct(ctx, input.sku, input.version);
      const replacement_sku = await replacementFor(ctx, sku, input.replacement_sku);
      await ctx.db.updateTable('products').set({ is_retired: true, replacement_sku }).where('sku', '=', sku).execute();
      // The products that it had replaced now point to its own replacement.
      await ctx.db.updateTable('products').set({ replacement_sku }).where('replacement_sku', '=', sku).execute();
      await checkNothingIsStranded(ctx, [sku]);
      await record(ctx, productRetired, sku, { sku, replacement_sku });
    }),
  ),

  implement(retireFamily, (ctx, { name }) =>
    changeCatalog(ctx, async (ctx) => {
      await checkExists(ctx, 'product_families', name, 'family');
      const retired = await ctx.db
        .updateTable('products')
        .set({ is_retired: true, version: sql`version + 1` })
        .where('family', '=', name)
        .where('is_retired', '=', false)
        .returning('sku')
        .execute();
      const skus = retired.map(({ sku }) => sku);
      await ctx.db
        .updateTable('products')
        .set({ replacement_sku: null })
        .where(sql<boolean>`replacement_sku = any(${skus}::text[])`)
        .execute();
      await checkNothingIsStranded(ctx, skus);
      await record(ctx, familyRetired, name, { name, skus });
    }),
  ),

  implement(restoreProduct, (ctx, input) =>
    changeCatalog(ctx, async (ctx) => {
      const { sku, support_sku } = await takeProduct(ctx, input.sku, input.version);
      if (support_sku && (await findProduct(ctx, support_sku))?.is_retired) {
        throw new AppError('REFUSED', `Its support, ${support_sku}, is retired. Give ${sku} other support first.`);
      }
      await ctx.db
        .updateTable('products')
        .set({ is_retired: false, replacement_sku: null })
        .where('sku', '=', sku)
        .execute();
      await record(ctx, productRestored, sku, { sku });
    }),
  ),

  implement(countDraftsHolding, (ctx, { sku = '', family = '' }) =>
    ctx.db
      .selectFrom('quotes')
      .select(sql<number>`count(*)`.as('count'))
      .where('status_id', 'in', DRAFT_STATUSES)
      .where(sql<boolean>`exists (
        select from quote_lines join products using (sku)
        where quote_id = quotes.id and (sku = ${sku} or family = ${family}))`)
      .executeTakeFirstOrThrow(),
  ),
];
