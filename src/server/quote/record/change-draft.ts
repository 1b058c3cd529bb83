import type { UpdateObject } from 'kysely';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { parseInput } from '../../../core/foundation/api/parse-input.ts';
import { checkKeepsChange } from '../../../core/quote/changes/change-rules.ts';
import type { ContractChange } from '../../../core/quote/changes/contract-change.ts';
import { quoteEdited } from '../../../core/quote/events.ts';
import type { PriceBasis } from '../../../core/quote/price-basis.ts';
import { priceFor } from '../../../core/quote/price-for.ts';
import type { Quote, QuoteContent } from '../../../core/quote/quote.ts';
import { mayWorkOn } from '../../../core/quote/rights.ts';
import { isDraft, statusLabel } from '../../../core/quote/status.ts';
import { PROMOTION_HEADER_FIELDS } from '../../../core/reference/promotions/promotion.ts';
import {
  changedFields,
  checkChannel,
  checkFieldChanges,
  checkMayQuoteChannel,
  FIELDS_THAT_REPRICE,
} from '../../../core/reference/quote-fields/field-rules.ts';
import { quoteFieldsSchema } from '../../../core/reference/quote-fields/fields.ts';
import { record } from '../../foundation/audit/record.ts';
import { json } from '../../foundation/db/columns.ts';
import type { Database } from '../../foundation/db/schema.ts';
import type { UserContext } from '../../foundation/platform/context.ts';
import { checkPromotionCode } from '../../reference/promotions/running-promotions.ts';
import { termsFollowingChannel } from './follow-channel.ts';
import { saveLines } from './lines.ts';
import { checkVersion, lockQuote } from './load-quote.ts';
import { completeBasis, fitBasis, fitPromotions, skusOf, withChange } from './price-basis.ts';

export function notYours(): AppError {
  return new AppError('FORBIDDEN', 'Only the owner of this quote, its sellers and deal desk can do that.');
}

export function locked(quote: Quote): AppError {
  return new AppError('CONFLICT', `${quote.number} is locked. Ask deal desk to unlock it.`);
}

/** Every edit starts with this. It locks the quote, and refuses unless this user may change it now. */
export async function lockForEdit(ctx: UserContext, id: string, version?: number): Promise<Quote> {
  const quote = await lockQuote(ctx, id);
  if (!mayWorkOn(ctx.actor, quote)) throw notYours();
  if (quote.quote_type === 'LEGACY')
    throw new AppError('CONFLICT', 'A legacy quote is a record, and cannot be changed. Copy it instead.');
  if (!isDraft(quote.status_id)) {
    throw new AppError(
      'CONFLICT',
      `${quote.number} is ${statusLabel(quote).toLowerCase()}, and only a draft can be edited.`,
    );
  }
  if (quote.is_locked) throw locked(quote);
  checkVersion(quote, version);
  return quote;
}

/** Records that the user, and any admin acting as them, has priced the quote, so that they cannot approve it. */
export async function noteEditor(ctx: UserContext, quoteId: string): Promise<void> {
  const editors = [ctx.actor, ctx.actor.impersonator].flatMap((user) =>
    user ? [{ quote_id: quoteId, user_id: user.id }] : [],
  );
  await ctx.db
    .insertInto('quote_editors')
    .values(editors)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Every edit ends with this. It writes the given columns and the audit entry, and returns the new version. */
export async function finishEdit(
  ctx: UserContext,
  quote: Quote,
  summary: string,
  columns: UpdateObject<Database, 'quotes'> = {},
): Promise<number> {
  const version = quote.version + 1;
  await ctx.db
    .updateTable('quotes')
    .set({ ...columns, version, updated_at: ctx.now() })
    .where('id', '=', quote.id)
    .execute();
  await record(ctx, quoteEdited, quote.id, { summary, version });
  return version;
}

const TOOK_TERMS = 'took the payment term and SLA of the party that we now invoice';

interface ContentChange extends Pick<QuoteContent, 'fields' | 'lines'> {
  summary: string;
  /** Takes today's prices and rates in place of those that the quote has kept. */
  reprice?: boolean;
  /** The fields come from the opportunity, so they may be ones that no user sets. */
  isFromCrm?: boolean;
  /** A change of a contract that has been worked out anew, together with these fields and lines. */
  change?: ContractChange;
}

/** A draft keeps its prices. It looks for promotions again after the edits that make the line editor reload it. */
async function keptBasis(
  ctx: UserContext,
  deal: Quote,
  before: QuoteContent,
  lines: QuoteContent['lines'],
): Promise<PriceBasis> {
  const basis = await fitBasis(ctx, deal, before.basis, skusOf(lines));
  const formerIds = new Set(before.lines.map(({ id }) => id));
  const concernsPromotions =
    lines.some(({ id }) => !formerIds.has(id)) ||
    changedFields(before.fields, deal.fields).some((name) => PROMOTION_HEADER_FIELDS.includes(name));
  return concernsPromotions ? fitPromotions(ctx, deal, before, basis) : basis;
}

/** The one way in which a draft's fields and lines change. It is refused if the result cannot be priced. */
export async function saveContent(
  ctx: UserContext,
  quote: Quote,
  before: QuoteContent,
  { lines, summary, reprice, isFromCrm, change, ...edit }: ContentChange,
): Promise<{ version: number; content: QuoteContent }> {
  const terms = isFromCrm ? undefined : await termsFollowingChannel(ctx, quote, edit.fields);
  const fields = parseInput(quoteFieldsSchema, { ...edit.fields, ...terms?.fields });
  const changed = changedFields(before.fields, fields);
  if (fields.quote_type === 'LEGACY') throw new AppError('VALIDATION', 'Legacy quotes come only from an import.');
  if (!isFromCrm) checkFieldChanges(ctx.actor, before.fields, fields);
  if (changed.includes('sales_channel')) {
    checkChannel(fields, quote);
    if (!isFromCrm) checkMayQuoteChannel(ctx.actor, fields);
  }

  const kept = before.basis.change;
  if (kept && !change) checkKeepsChange(kept, [before.fields, fields], lines);

  const deal = { ...quote, fields };
  if (changed.includes('promotion_code')) await checkPromotionCode(ctx, deal);
  const prices =
    reprice || FIELDS_THAT_REPRICE.some((name) => changed.includes(name))
      ? await completeBasis(ctx, deal, skusOf(lines))
      : await keptBasis(ctx, deal, before, lines);
  const basis = withChange(prices, change ?? kept);
  const content = { fields, lines, basis };
  const { totals } = priceFor(ctx.actor, quote, content);

  await saveLines(ctx, quote.id, before.lines, lines);
  await noteEditor(ctx, quote.id);
  // A value that someone has typed no longer comes from the CRM.
  const keptSources = Object.entries(quote.sources).filter(([name]) => isFromCrm || !changed.includes(name));
  const hasNewTerms = changed.some((name) => name in (terms?.fields ?? {}));
  const version = await finishEdit(ctx, quote, hasNewTerms ? `${summary}, and ${TOOK_TERMS}` : summary, {
    fields: changed.length > 0 ? json(fields) : undefined,
    sources: changed.length > 0 ? json({ ...Object.fromEntries(keptSources), ...terms?.sources }) : undefined,
    basis: basis === before.basis ? undefined : json(basis),
    reseller_total: totals.reseller,
    net: totals.net,
  });
  return { version, content };
}
