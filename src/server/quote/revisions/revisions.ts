import { sql } from 'kysely';
import { notFound } from '../../../core/foundation/api/errors.ts';
import { taxOf } from '../../../core/quote/buyer/tax.ts';
import { toPricingInput } from '../../../core/quote/pricing-input.ts';
import type { Quote, QuoteContent } from '../../../core/quote/quote.ts';
import type { Revision, Snapshot } from '../../../core/quote/revisions/revision.ts';
import { priceQuote } from '../../../core/reference/pricing/price-quote.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { clausesForQuote } from '../../reference/clause-library/clauses-for-quote.ts';
import { loadEntity } from '../../reference/settings/load-entity.ts';
import { begunTaxRates } from '../../reference/tax/begun-tax-rates.ts';
import { loadContent, loadShipments } from '../record/load-quote.ts';

export function findRevision(ctx: Context, quoteId: string, revision: number): Promise<Revision | undefined> {
  return ctx.db
    .selectFrom('quote_revisions')
    .select(['id', 'quote_id', 'revision', 'kind', 'snapshot', 'facts', 'usd_rate', 'net_usd', 'discretionary_pct'])
    .select(['submitted_by', 'submitted_at', 'approved_at', 'valid_until'])
    .where('quote_id', '=', quoteId)
    .where('revision', '=', revision)
    .executeTakeFirst();
}

/** The caller has checked that the user may see the quote. */
export async function loadRevision(ctx: Context, quoteId: string, revision: number): Promise<Revision> {
  const found = await findRevision(ctx, quoteId, revision);
  if (!found) throw notFound('revision');
  return found;
}

/** What would be frozen if the draft were issued now. */
export async function draftSnapshot(ctx: Context, quote: Quote, content: QuoteContent): Promise<Snapshot> {
  const { contracting_entity_id } = content.fields;
  const entity = await loadEntity(ctx, contracting_entity_id);
  const result = priceQuote(toPricingInput(content));
  return {
    ...content,
    result,
    tax: taxOf(content, result, await begunTaxRates(ctx, contracting_entity_id, entity.time_zone)),
    clauses: await clausesForQuote(ctx, quote, content),
    shipments: await loadShipments(ctx, quote, content),
    entity,
    owner: quote.owner,
  };
}

/** Each part comes as a row of its own, so that a long quote's megabytes are not all parsed at once. */
async function findFrozenSnapshot(ctx: Context, quoteId: string, revision: number): Promise<Snapshot | undefined> {
  const { rows } = await sql<{ part: Snapshot }>`
    select jsonb_build_object(key, value) as part from quote_revisions, jsonb_each(snapshot)
    where quote_id = ${quoteId} and revision = ${revision}`.execute(ctx.db);
  return rows.reduce<Snapshot | undefined>((whole, { part }) => ({ ...whole, ...part }), undefined);
}

/** A revision as it was frozen or, for the one that is still a draft, as it stands. */
export async function loadSnapshot(ctx: Context, quote: Quote, revision: number = quote.revision): Promise<Snapshot> {
  const frozen = await findFrozenSnapshot(ctx, quote.id, revision);
  if (frozen) return frozen;
  if (revision !== quote.revision) throw notFound('revision');
  return draftSnapshot(ctx, quote, await loadContent(ctx, quote));
}
