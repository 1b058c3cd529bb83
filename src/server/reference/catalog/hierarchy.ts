import { sql } from 'kysely';
import { AppError, invalidField, notFound } from '../../../core/foundation/api/errors.ts';
import {
  createFamily,
  deletePortfolio,
  moveFamily,
  savePortfolio,
} from '../../../core/reference/catalog/admin-operations.ts';
import {
  familyCreated,
  familyDeleted,
  familyMoved,
  portfolioDeleted,
  portfolioSaved,
} from '../../../core/reference/catalog/events.ts';
import { record } from '../../foundation/audit/record.ts';
import { type Handler, implement } from '../../foundation/http/handler.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { changeCatalog } from './change-catalog.ts';

type Level = 'product_portfolios' | 'product_families';

const FOREIGN_KEY_VIOLATION = '23503';

async function checkNameIsFree(ctx: Context, level: Level, name: string, except = ''): Promise<void> {
  const twin = await ctx.db
    .selectFrom(level)
    .select('name')
    .where(sql<boolean>`upper(name) = upper(${name}) and name <> ${except}`)
    .executeTakeFirst();
  if (twin) throw invalidField('name', `"${twin.name}" exists already.`);
}

export async function checkExists(
  ctx: Context,
  level: Level,
  name: string,
  field: 'portfolio' | 'family',
): Promise<void> {
  const found = await ctx.db.selectFrom(level).select('name').where('name', '=', name).executeTakeFirst();
  if (!found) throw invalidField(field, `There is no ${field} "${name}".`);
}

async function deleteUnused(ctx: Context, level: Level, name: string, refusal: string): Promise<void> {
  const deleted = await ctx.db
    .deleteFrom(level)
    .where('name', '=', name)
    .returning('name')
    .executeTakeFirst()
    .catch((error: Error & { code?: string }) => {
      throw error.code === FOREIGN_KEY_VIOLATION ? new AppError('CONFLICT', refusal) : error;
    });
  if (!deleted) throw notFound('part of the hierarchy');
}

/** Call it inside `changeCatalog`. */
export async function deleteEmptyFamily(ctx: Context, name: string): Promise<void> {
  await deleteUnused(ctx, 'product_families', name, `${name} still has products, or other records refer to it.`);
  await record(ctx, familyDeleted, name, { name });
}

export const hierarchyHandlers: Handler[] = [
  implement(savePortfolio, (ctx, { name, old_name }) =>
    changeCatalog(ctx, async (ctx) => {
      await checkNameIsFree(ctx, 'product_portfolios', name, old_name);
      if (old_name) {
        await checkExists(ctx, 'product_portfolios', old_name, 'portfolio');
        await ctx.db.updateTable('product_portfolios').set({ name }).where('name', '=', old_name).execute();
      } else await ctx.db.insertInto('product_portfolios').values({ name }).execute();
      await record(ctx, portfolioSaved, name, { name, old_name });
    }),
  ),

  implement(deletePortfolio, (ctx, { name }) =>
    changeCatalog(ctx, async (ctx) => {
      await deleteUnused(ctx, 'product_portfolios', name, `${name} still has families. Move them first.`);
      await record(ctx, portfolioDeleted, name, { name });
    }),
  ),

  implement(createFamily, (ctx, family) =>
    changeCatalog(ctx, async (ctx) => {
      await checkNameIsFree(ctx, 'product_families', family.name);
      await checkExists(ctx, 'product_portfolios', family.portfolio, 'portfolio');
      await ctx.db.insertInto('product_families').values(family).execute();
      await record(ctx, familyCreated, family.name, family);
    }),
  ),

  implement(moveFamily, (ctx, { name, portfolio }) =>
    changeCatalog(ctx, async (ctx) => {
      await checkExists(ctx, 'product_families', name, 'family');
      await checkExists(ctx, 'product_portfolios', portfolio, 'portfolio');
      await ctx.db.updateTable('product_families').set({ portfolio }).where('name', '=', name).execute();
      await record(ctx, familyMoved, name, { name, portfolio });
    }),
  ),
];
