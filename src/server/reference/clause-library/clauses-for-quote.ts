import { dealFacts } from '../../../core/features/approvals/facts.ts';
import { messageOf } from '../../../core/foundation/api/errors.ts';
import { withFullStop } from '../../../core/foundation/text/words.ts';
import type { Quote, QuoteContent } from '../../../core/quote/quote.ts';
import { billingClause } from '../../../core/reference/clause-library/billing-clause.ts';
import type { QuoteClause } from '../../../core/reference/clause-library/clause.ts';
import type { LibraryClause } from '../../../core/reference/clause-library/library.ts';
import {
  type MergeValues,
  mergeValuesOf,
  withoutPaymentTerm,
} from '../../../core/reference/clause-library/merge-fields.ts';
import { type OfferedClause, selectClauses } from '../../../core/reference/clause-library/select-clauses.ts';
import { holds } from '../../../core/reference/conditions/holds.ts';
import { describeCondition } from '../../../core/reference/conditions/sentence.ts';
import type { ConditionField, Facts } from '../../../core/reference/conditions/tree.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { globalAccountOf } from '../channel/negotiated.ts';
import { loadDealFields } from '../facts/fact-fields.ts';
import { loadEntity } from '../settings/load-entity.ts';
import { loadLibrary } from './library.ts';

export interface DraftClauses {
  clauses: QuoteClause[];
  offered: OfferedClause[];
  merge_values: MergeValues;
}

function offer(clause: LibraryClause, facts: Facts, fields: readonly ConditionField[]): OfferedClause {
  const { id, title, wording, version, printed_for, is_non_standard, usage, condition } = clause;
  const offered = { id, title, wording, version, printed_for, is_non_standard, reason: null };
  try {
    if (usage !== 'BY_RULE' || !holds(condition, facts)) return offered;
  } catch (error) {
    // Leaving a clause out unnoticed would be worse than asking legal.
    return {
      ...offered,
      is_non_standard: true,
      reason: `Its rule cannot be tested, so legal decides. ${messageOf(error)}`,
    };
  }
  const why = condition.conditions.length === 0 ? 'Every quote has it' : describeCondition(condition, fields);
  return { ...offered, reason: withFullStop(why) };
}

async function negotiatedClause(ctx: Context, accountId: string): Promise<OfferedClause[]> {
  const account = await globalAccountOf(ctx, accountId);
  if (!account?.terms) return [];
  const { id, name, terms: wording } = account;
  const reason = `Negotiated by the global account ${name}.`;
  return [
    { id, title: 'Negotiated terms', wording, version: null, printed_for: 'EVERYONE', is_non_standard: false, reason },
  ];
}

export async function loadDraftClauses(ctx: Context, quote: Quote, content: QuoteContent): Promise<DraftClauses> {
  const fields = await loadDealFields(ctx);
  const facts = dealFacts(quote, content, fields);
  const library = (await loadLibrary(ctx)).filter(({ usage }) => usage !== 'RETIRED');
  const fromLibrary = library.map((clause) => offer(clause, facts, fields));
  const offered = [
    ...fromLibrary,
    ...billingClause(content.fields, fromLibrary),
    ...(await negotiatedClause(ctx, quote.account_id)),
  ];
  const changes = await ctx.db
    .selectFrom('quote_clause_changes')
    .selectAll()
    .where('quote_id', '=', quote.id)
    .orderBy('position')
    .execute();
  const entity = await loadEntity(ctx, content.fields.contracting_entity_id);
  const merge_values = mergeValuesOf(content.fields, entity.name, quote.account_name);
  // A two-tier deal's reseller and customer read the clauses that are printed for everyone.
  const isTwoTier = content.fields.sales_channel === 'T2';
  const shared = isTwoTier ? withoutPaymentTerm(merge_values) : merge_values;
  return { clauses: selectClauses(offered, changes, merge_values, shared), offered, merge_values };
}

/** The clauses that a draft has today, with its own changes made and its merge fields filled in. */
export async function clausesForQuote(ctx: Context, quote: Quote, content: QuoteContent): Promise<QuoteClause[]> {
  return (await loadDraftClauses(ctx, quote, content)).clauses;
}
