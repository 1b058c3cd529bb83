import { AppError, invalidField, notFound } from '../../../core/foundation/api/errors.ts';
import { nameOfActor } from '../../../core/foundation/audit/event.ts';
import {
  getProduct,
  type PriceEntry,
  setPrice,
  withdrawPrice,
} from '../../../core/reference/catalog/admin-operations.ts';
import { priceSet, priceWithdrawn } from '../../../core/reference/catalog/events.ts';
import { tiersProblem } from '../../../core/reference/catalog/tiers.ts';
import { record } from '../../foundation/audit/record.ts';
import { json } from '../../foundation/db/columns.ts';
import { type Handler, implement } from '../../foundation/http/handler.ts';
import { type Context, today } from '../../foundation/platform/context.ts';
import { changeCatalog, findProduct, takeProduct } from './change-catalog.ts';

async function loadHistory(ctx: Context, sku: string): Promise<PriceEntry[]> {
  const prices = await ctx.db
    .selectFrom('published_prices')
    .selectAll()
    .where('sku', '=', sku)
    .orderBy('currency_code')
    .orderBy('effective_from', 'desc')
    .orderBy('id', 'desc')
    .execute();
  const now = today(ctx);
  const nextStarts = new Map<string, string>();
  return prices.map((price) => {
    const { currency_code, effective_from, is_withdrawn } = price;
    if (is_withdrawn) return { ...price, status: 'WITHDRAWN' };
    const nextStart = nextStarts.get(currency_code);
    nextStarts.set(currency_code, effective_from);
    if (nextStart === effective_from) return { ...price, status: 'REPLACED' };
    if (effective_from > now) return { ...price, status: 'SCHEDULED' };
    return { ...price, status: nextStart && nextStart <= now ? 'PAST' : 'ACTIVE' };
  });
}

export const priceHandlers: Handler[] = [
  implement(getProduct, async (ctx, { sku }) => {
    const product = await findProduct(ctx, sku);
    if (!product) throw notFound('product');
    return { product, prices: await loadHistory(ctx, product.sku), today: today(ctx) };
  }),

  implement(setPrice, (ctx, { version, ...price }) =>
    changeCatalog(ctx, async (ctx) => {
      const { sku, percent_of_parent } = await takeProduct(ctx, price.sku, version);
      if (percent_of_parent) throw new AppError('REFUSED', `${sku} is priced from the line that it covers.`);
      if (price.effective_from < today(ctx)) {
        throw invalidField('effective_from', 'Choose today or a later day. Past prices cannot be changed.');
      }
      const problem = price.tiers && tiersProblem(price.tiers);
      if (problem) throw invalidField('tiers', problem);
      const tiers = price.tiers && json(price.tiers);
      await ctx.db
        .insertInto('product_prices')
        .values({ ...price, sku, tiers, created_by_name: nameOfActor(ctx.actor), created_at: ctx.now() })
        .execute();
      await record(ctx, priceSet, sku, { ...price, sku });
    }),
  ),

  implement(withdrawPrice, (ctx, { id }) =>
    changeCatalog(ctx, async (ctx) => {
      const price = await ctx.db
        .selectFrom('published_prices')
        .selectAll()
        .where('id', '=', id)
        .executeTakeFirstOrThrow(() => notFound('price'));
      if (price.is_withdrawn) return;
      if (price.effective_from <= today(ctx)) {
        throw new AppError('CONFLICT', 'This price has started, so it stays in the history. Set a new one instead.');
      }
      await ctx.db.updateTable('product_prices').set({ withdrawn_at: ctx.now() }).where('id', '=', id).execute();
      await record(ctx, priceWithdrawn, price.sku, price);
    }),
  ),
];
