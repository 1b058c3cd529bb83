import { parseInput } from '../../../core/foundation/api/parse-input.ts';
import type { ContractChange } from '../../../core/quote/changes/contract-change.ts';
import { quoteCreated } from '../../../core/quote/events.ts';
import type { QuoteLine } from '../../../core/quote/line.ts';
import type { PriceBasis } from '../../../core/quote/price-basis.ts';
import { priceFor } from '../../../core/quote/price-for.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { checkChannel } from '../../../core/reference/quote-fields/field-rules.ts';
import { quoteFieldsSchema } from '../../../core/reference/quote-fields/fields.ts';
import { record } from '../../foundation/audit/record.ts';
import { json } from '../../foundation/db/columns.ts';
import type { UserContext } from '../../foundation/platform/context.ts';
import { checkPromotionCode } from '../../reference/promotions/running-promotions.ts';
import { noteEditor } from './change-draft.ts';
import { saveLines } from './lines.ts';
import { loadQuote, lockOpportunity } from './load-quote.ts';
import { completeBasis, skusOf, withChange } from './price-basis.ts';
import { makePrimary, primaryQuoteId } from './primary.ts';

export interface NewQuote {
  id?: string;
  opportunity_id: string;
  /** The user, unless given. */
  owner_id?: string;
  fields: object;
  sources?: Record<string, string>;
  lines?: QuoteLine[];
  is_coterm?: boolean;
  /** Today's, unless given. */
  basis?: PriceBasis;
  change?: ContractChange;
}

/** Stores a new draft, which is primary if its opportunity has none. The caller has checked the user's rights. */
export async function insertQuote(ctx: UserContext, draft: NewQuote): Promise<Quote> {
  const { opportunity_id, owner_id = ctx.actor.id, lines = [] } = draft;
  const fields = parseInput(quoteFieldsSchema, draft.fields);
  await lockOpportunity(ctx, opportunity_id);
  const opportunity = await ctx.db
    .selectFrom('opportunities')
    .selectAll()
    .where('id', '=', opportunity_id)
    .executeTakeFirstOrThrow();
  const isLegacy = fields.quote_type === 'LEGACY';
  if (!isLegacy) checkChannel(fields, opportunity);
  if (!draft.basis) await checkPromotionCode(ctx, { ...opportunity, fields });
  const basis =
    draft.basis ?? withChange(await completeBasis(ctx, { ...opportunity, fields }, skusOf(lines)), draft.change);
  const { totals } = priceFor(ctx.actor, opportunity, { fields, lines, basis });

  const { id, number } = await ctx.db
    .insertInto('quotes')
    .values({
      id: draft.id,
      opportunity_id,
      owner_id,
      is_coterm: draft.is_coterm,
      fields: json(fields),
      sources: json(draft.sources ?? {}),
      opportunity_fields: json(opportunity.fields),
      basis: json(basis),
      reseller_total: totals.reseller,
      net: totals.net,
      created_at: ctx.now(),
      updated_at: ctx.now(),
    })
    .returning(['id', 'number'])
    .executeTakeFirstOrThrow();
  await saveLines(ctx, id, [], lines);
  // Copying a quote for someone else does not count as pricing it, so the copier may still be asked to approve it.
  if (owner_id === ctx.actor.id) await noteEditor(ctx, id);
  else await ctx.db.insertInto('quote_viewers').values({ quote_id: id, user_id: ctx.actor.id }).execute();
  await record(ctx, quoteCreated, id, { number });
  if (!isLegacy && !(await primaryQuoteId(ctx, opportunity_id))) await makePrimary(ctx, { id, opportunity_id });
  return loadQuote(ctx, id);
}

/** Detects a retry, by the id that the request chose for its new quote. */
export async function quoteExists(ctx: UserContext, id: string): Promise<boolean> {
  return (await ctx.db.selectFrom('quotes').select('id').where('id', '=', id).executeTakeFirst()) !== undefined;
}
