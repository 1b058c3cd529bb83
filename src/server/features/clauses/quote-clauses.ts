import { randomUUID } from 'node:crypto';
import {
  changeQuoteClause,
  getQuoteClauses,
  rewordQuoteClause,
  writeQuoteClause,
} from '../../../core/features/clauses/operations.ts';
import { clausesFor } from '../../../core/features/clauses/redact.ts';
import { AppError, notFound } from '../../../core/foundation/api/errors.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { seesBuyersTerms } from '../../../core/quote/rights.ts';
import { fillMergeFields, withoutPaymentTerm } from '../../../core/reference/clause-library/merge-fields.ts';
import type { OwnChange } from '../../../core/reference/clause-library/select-clauses.ts';
import { implement } from '../../foundation/http/handler.ts';
import { type Context, inSnapshot, inTransaction, type UserContext } from '../../foundation/platform/context.ts';
import { finishEdit, lockForEdit } from '../../quote/record/change-draft.ts';
import { loadContent, loadQuote } from '../../quote/record/load-quote.ts';
import { findRevision } from '../../quote/revisions/revisions.ts';
import { type DraftClauses, loadDraftClauses } from '../../reference/clause-library/clauses-for-quote.ts';

const MAX_OWN_CLAUSES = 50;

async function clausesSeenBy(ctx: UserContext, quote: Quote): Promise<DraftClauses> {
  const { clauses, offered, merge_values } = await loadDraftClauses(ctx, quote, await loadContent(ctx, quote));
  return {
    clauses: clausesFor(ctx.actor, quote, clauses),
    offered: clausesFor(ctx.actor, quote, offered),
    merge_values: seesBuyersTerms(ctx.actor, quote, quote.fields.sales_channel)
      ? merge_values
      : withoutPaymentTerm(merge_values),
  };
}

async function putChange(
  ctx: Context,
  quoteId: string,
  change: Pick<OwnChange, 'clause_id' | 'change'> & Partial<OwnChange>,
): Promise<void> {
  await ctx.db
    .insertInto('quote_clause_changes')
    .values({ quote_id: quoteId, ...change })
    .onConflict((conflict) =>
      conflict
        .columns(['quote_id', 'clause_id'])
        .doUpdateSet({ change: change.change, wording: change.wording ?? null }),
    )
    .execute();
}

async function dropChange(ctx: Context, quoteId: string, clauseId: string): Promise<void> {
  await ctx.db
    .deleteFrom('quote_clause_changes')
    .where('quote_id', '=', quoteId)
    .where('clause_id', '=', clauseId)
    .execute();
}

/** An edit of the quote like any other. The change gives the summary for the quote's history. */
function editTerms(
  ctx: UserContext,
  seen: { id: string; version: number },
  change: (ctx: UserContext, terms: DraftClauses) => Promise<string>,
): Promise<null> {
  return inTransaction(ctx, async (ctx) => {
    const quote = await lockForEdit(ctx, seen.id, seen.version);
    await finishEdit(ctx, quote, await change(ctx, await clausesSeenBy(ctx, quote)));
    return null;
  });
}

function clauseIn<Clause extends { id: string }>(clauses: readonly Clause[], id: string): Clause {
  const clause = clauses.find((other) => other.id === id);
  if (!clause) throw notFound('clause');
  return clause;
}

export const quoteClauseHandlers = [
  implement(getQuoteClauses, (ctx, { id }) =>
    inSnapshot(ctx, async (ctx) => {
      const quote = await loadQuote(ctx, id);
      const frozen = await findRevision(ctx, id, quote.revision);
      if (frozen || quote.quote_type === 'LEGACY') {
        const clauses = clausesFor(ctx.actor, quote, frozen?.snapshot.clauses ?? []);
        return { version: quote.version, clauses, addable: [], merge_values: {} };
      }
      const { clauses, offered, merge_values } = await clausesSeenBy(ctx, quote);
      const addable = offered
        .filter((clause) => clauses.every((present) => present.id !== clause.id))
        .map((clause) => ({ ...clause, text: fillMergeFields(clause.wording, merge_values) }));
      return { version: quote.version, clauses, addable, merge_values };
    }),
  ),

  implement(changeQuoteClause, (ctx, { clause_id, action, ...seen }) =>
    editTerms(ctx, seen, async (ctx, { clauses, offered }) => {
      if (action === 'add') {
        const { title } = clauseIn(offered, clause_id);
        if (clauses.some(({ id }) => id === clause_id))
          throw new AppError('CONFLICT', `The quote already has "${title}".`);
        await putChange(ctx, seen.id, { clause_id, change: 'ADDED' });
        return `Added the clause "${title}"`;
      }
      const { title, change } = clauseIn(clauses, clause_id);
      if (action === 'remove' && change !== 'ADDED') await putChange(ctx, seen.id, { clause_id, change: 'REMOVED' });
      else await dropChange(ctx, seen.id, clause_id);
      return action === 'remove' || change === 'ADDED'
        ? `Removed the clause "${title}"`
        : `Restored the standard clause "${title}"`;
    }),
  ),

  implement(rewordQuoteClause, (ctx, { clause_id, wording, ...seen }) =>
    editTerms(ctx, seen, async (ctx, { clauses, offered }) => {
      const { title, change } = clauseIn(clauses, clause_id);
      // A clause that is edited back to its standard wording follows the library's later versions again.
      const isStandard = offered.some((clause) => clause.id === clause_id && clause.wording === wording);
      await putChange(ctx, seen.id, {
        clause_id,
        change: change === 'ADDED' ? 'ADDED' : 'EDITED',
        wording: isStandard ? null : wording,
      });
      return `Edited the clause "${title}"`;
    }),
  ),

  implement(writeQuoteClause, (ctx, { id, version, ...written }) =>
    editTerms(ctx, { id, version }, async (ctx, { clauses }) => {
      if (clauses.filter(({ change }) => change === 'ADDED').length >= MAX_OWN_CLAUSES) {
        throw new AppError('REFUSED', `At most ${MAX_OWN_CLAUSES} clauses can be added to a quote.`);
      }
      await putChange(ctx, id, { clause_id: randomUUID(), change: 'ADDED', ...written });
      return `Added the clause "${written.title}"`;
    }),
  ),
];

export async function copyClauseChanges(ctx: Context, originalId: string, copyId: string): Promise<void> {
  const changes = await ctx.db
    .selectFrom('quote_clause_changes')
    .select(['clause_id', 'change', 'title', 'wording', 'printed_for'])
    .where('quote_id', '=', originalId)
    .orderBy('position')
    .execute();
  for (const change of changes) await putChange(ctx, copyId, change);
}
