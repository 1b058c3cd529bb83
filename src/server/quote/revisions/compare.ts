import { clausesFor } from '../../../core/features/clauses/redact.ts';
import { getRevision, listComparable } from '../../../core/quote/record-operations.ts';
import { contentFor } from '../../../core/quote/redact.ts';
import { frozenFor } from '../../../core/quote/revisions/redact-frozen.ts';
import { isFrozen } from '../../../core/quote/revisions/revision.ts';
import { implement } from '../../foundation/http/handler.ts';
import { inSnapshot } from '../../foundation/platform/context.ts';
import { loadQuote } from '../record/load-quote.ts';
import { checkRevisionIsVisible, revisionIsVisible } from '../record/sold-through.ts';
import { quoteIsVisible } from '../record/visibility.ts';
import { loadSnapshot } from './revisions.ts';

export const comparisonHandlers = [
  implement(listComparable, async (ctx, { id }) => {
    const { opportunity_id } = await loadQuote(ctx, id);
    const quotes = await ctx.db
      .selectFrom('quotes')
      .select(['id', 'number', 'revision'])
      .where('opportunity_id', '=', opportunity_id)
      .where('quote_type', '<>', 'LEGACY')
      .where(quoteIsVisible(ctx.actor))
      .orderBy('created_at')
      .execute();
    const issued = await ctx.db
      .selectFrom('quote_revisions')
      .select(['quote_id', 'revision', 'submitted_at', revisionIsVisible(ctx.actor).as('is_visible')])
      .where('quote_id', 'in', [id, ...quotes.map((quote) => quote.id)])
      .execute();
    const frozen = new Map(issued.map((row) => [`${row.quote_id} ${row.revision}`, row]));
    return quotes.flatMap((quote) =>
      Array.from({ length: quote.revision }, (_, index) => index + 1).flatMap((revision) => {
        const { submitted_at = null, is_visible = true } = frozen.get(`${quote.id} ${revision}`) ?? {};
        return is_visible ? { ...quote, revision, issued_at: submitted_at } : [];
      }),
    );
  }),

  implement(getRevision, (ctx, { id, revision }) =>
    inSnapshot(ctx, async (ctx) => {
      const quote = await loadQuote(ctx, id);
      await checkRevisionIsVisible(ctx, id, revision ?? quote.revision);
      const snapshot = await loadSnapshot(ctx, quote, revision);
      const asItWas = { ...quote, fields: snapshot.fields };
      return {
        ...contentFor(ctx.actor, quote, snapshot),
        number: quote.number,
        revision: revision ?? quote.revision,
        frozen: isFrozen(snapshot) ? frozenFor(ctx.actor, quote, snapshot) : null,
        shipments: snapshot.shipments,
        clauses: clausesFor(ctx.actor, asItWas, snapshot.clauses).filter(({ change }) => change !== 'REMOVED'),
      };
    }),
  ),
];
