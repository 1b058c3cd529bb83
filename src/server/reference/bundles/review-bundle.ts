import { sql } from 'kysely';
import { DRAFT_STATUSES } from '../../../core/quote/status.ts';
import type { BundleReview } from '../../../core/reference/bundles/operations.ts';
import type { QuotedBundle, ReviewInput } from '../../../core/reference/bundles/review.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { currenciesOf, loadEdited } from './bundle-records.ts';
import { catalogAround } from './load-bundles.ts';
import type reviewTask from './review-bundle.worker.ts';

async function loadQuoted(ctx: Context, sku: string): Promise<QuotedBundle[]> {
  const { rows } = await sql<QuotedBundle>`
    select json_build_object('id', quotes.id, 'number', quotes.number, 'owner_name', users.name) as quote,
      coalesce((
        select json_strip_nulls(json_agg(json_build_object('option_id', option_id, 'sku', part.sku, 'option_quantity', option_quantity,
          'bundle_discount_pct', bundle_discount_pct::text, 'is_fixed_quantity', is_fixed_quantity)))
        from quote_lines part where part.quote_id = line.quote_id and part.bundle_id = line.id and option_id is not null
      ), '[]') as options
    from quote_lines line join quotes on quotes.id = line.quote_id join users on users.id = quotes.owner_id
    where line.sku = ${sku} and line.bundle_number is not null and status_id = any(${DRAFT_STATUSES}::text[])
    order by quotes.number`.execute(ctx.db);
  return rows;
}

export async function reviewEdited(ctx: Context, sku: string): Promise<BundleReview & { version: number }> {
  const { version, ...edited } = await loadEdited(ctx, sku);
  const [first, ...others] = await currenciesOf(ctx, sku);
  const catalogs: ReviewInput['catalogs'] = [await catalogAround(ctx, [edited], first)];
  for (const currency of others) catalogs.push(await catalogAround(ctx, [edited], currency));
  const input = { sku, catalogs, quoted: await loadQuoted(ctx, sku) };
  return { ...(await ctx.workers.run<typeof reviewTask>('review-bundle', input)), version };
}
