import { sql } from 'kysely';
import { changedSinceLoaded, invalidField, notFound } from '../../../core/foundation/api/errors.ts';
import { quoted } from '../../../core/foundation/spreadsheets/reading.ts';
import { matchDeleted, matchSaved } from '../../../core/reference/catalog/events.ts';
import {
  deleteProductMatch,
  listProductMatches,
  matchKey,
  type MatchValues,
  MAX_LISTED_MATCHES,
  rememberProductMatches,
  saveProductMatch,
} from '../../../core/reference/catalog/match-operations.ts';
import { skuMatcher } from '../../../core/reference/catalog/match-sku.ts';
import { record } from '../../foundation/audit/record.ts';
import { holdsEveryWord } from '../../foundation/db/matching.ts';
import { type Handler, implement } from '../../foundation/http/handler.ts';
import { type Context, inTransaction, type UserContext } from '../../foundation/platform/context.ts';
import { similarSkus } from './find-products.ts';

interface StoredMatch extends MatchValues {
  id: string;
  version: number;
}

/** Takes a lock, so that two users who confirm the same text cannot both create its match. */
function changeMatches(ctx: UserContext, change: (ctx: UserContext) => Promise<void>): Promise<null> {
  return inTransaction(ctx, async (ctx) => {
    await sql`lock table product_matches in share row exclusive mode`.execute(ctx.db);
    await change(ctx);
    return null;
  });
}

async function checkMatches(ctx: Context, matches: readonly MatchValues[]): Promise<void> {
  const known = await similarSkus(
    ctx,
    matches.flatMap(({ written, sku }) => [written, sku]),
  );
  const meaningsOf = skuMatcher(known);
  for (const { written, sku } of matches) {
    if (!known.includes(sku)) throw invalidField('sku', `The catalog has no SKU ${quoted(sku)}.`);
    if (meaningsOf(written).length === 1) {
      throw invalidField('written', `${quoted(written)} is a SKU of the catalog, and always means that product.`);
    }
  }
}

function findMatch(
  ctx: Context,
  column: 'id' | 'key',
  value: string,
): Promise<(StoredMatch & { is_retired: boolean }) | undefined> {
  return ctx.db
    .selectFrom('product_matches')
    .innerJoin('products', 'products.sku', 'product_matches.sku')
    .select(['id', 'product_matches.version', 'written', 'products.sku', 'is_retired'])
    .where(column, '=', value)
    .executeTakeFirst();
}

async function storeMatch(ctx: UserContext, after: MatchValues, stored?: StoredMatch): Promise<void> {
  const row = { ...after, key: matchKey(after.written), confirmed_by_name: ctx.actor.name, confirmed_at: ctx.now() };
  if (stored) {
    const { id, version, written, sku } = stored;
    await ctx.db
      .updateTable('product_matches')
      .set({ ...row, version: version + 1 })
      .where('id', '=', id)
      .execute();
    await record(ctx, matchSaved, id, { before: { written, sku }, after });
  } else {
    const { id } = await ctx.db.insertInto('product_matches').values(row).returning('id').executeTakeFirstOrThrow();
    await record(ctx, matchSaved, id, { after });
  }
}

export const productMatchHandlers: Handler[] = [
  implement(rememberProductMatches, (ctx, { matches }) =>
    changeMatches(ctx, async (ctx) => {
      await checkMatches(ctx, matches);
      for (const match of matches) {
        const stored = await findMatch(ctx, 'key', matchKey(match.written));
        if (!stored || (stored.is_retired && stored.sku !== match.sku)) await storeMatch(ctx, match, stored);
      }
    }),
  ),

  implement(listProductMatches, (ctx, { text }) =>
    ctx.db
      .selectFrom('product_matches')
      .innerJoin('products', 'products.sku', 'product_matches.sku')
      .select(['id', 'product_matches.version', 'written', 'products.sku', 'name', 'is_retired'])
      .select(['confirmed_by_name', 'confirmed_at'])
      .where(holdsEveryWord(text, ['written', 'products.sku', 'name', 'confirmed_by_name']))
      .orderBy('confirmed_at', 'desc')
      .orderBy('key')
      .limit(MAX_LISTED_MATCHES)
      .execute(),
  ),

  implement(saveProductMatch, (ctx, { id, version, ...match }) =>
    changeMatches(ctx, async (ctx) => {
      const stored = id ? await findMatch(ctx, 'id', id) : undefined;
      if (id && !stored) throw notFound('match');
      if (stored && stored.version !== version) throw changedSinceLoaded('This match');
      await checkMatches(ctx, [match]);
      const other = await findMatch(ctx, 'key', matchKey(match.written));
      if (other && other.id !== id) {
        throw invalidField('written', `${quoted(other.written)} is already matched to ${other.sku}.`);
      }
      await storeMatch(ctx, match, stored);
    }),
  ),

  implement(deleteProductMatch, (ctx, { id }) =>
    changeMatches(ctx, async (ctx) => {
      const deleted = await ctx.db
        .deleteFrom('product_matches')
        .where('id', '=', id)
        .returning(['written', 'sku'])
        .executeTakeFirst();
      if (deleted) await record(ctx, matchDeleted, id, deleted);
    }),
  ),
];
