import { sql } from 'kysely';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { formPublished } from '../../../core/reference/forms/events.ts';
import { formProblems } from '../../../core/reference/forms/form-problems.ts';
import { publishQuoteForm } from '../../../core/reference/forms/operations.ts';
import { record } from '../../foundation/audit/record.ts';
import { json } from '../../foundation/db/columns.ts';
import { implement } from '../../foundation/http/handler.ts';
import { inTransaction } from '../../foundation/platform/context.ts';
import { loadQuoteForm, QUOTE_FORM } from '../../reference/forms/load-quote-form.ts';
import { checkRulesSurvive } from './check-rules-survive.ts';

export const publishQuoteFormHandler = implement(publishQuoteForm, (ctx, { version, ...after }) =>
  inTransaction(ctx, async (ctx) => {
    // The shipped form has no row to lock.
    await sql`lock table forms in exclusive mode`.execute(ctx.db);
    const { version: current, lookups, ...before } = await loadQuoteForm(ctx);
    if (version !== current) {
      throw new AppError('STALE', 'Someone has published the form since you loaded it. Look at it again, then retry.');
    }
    const problems = formProblems({ ...after, lookups });
    if (problems.length > 0) throw new AppError('VALIDATION', problems.slice(0, 3).join(' '));
    await checkRulesSurvive(ctx, { ...before, lookups }, { ...after, lookups });
    const next = { definition: json(after), version: version + 1 };
    await ctx.db
      .insertInto('forms')
      .values({ name: QUOTE_FORM, ...next })
      .onConflict((conflict) => conflict.column('name').doUpdateSet(next))
      .execute();
    await record(ctx, formPublished, QUOTE_FORM, { before, after });
    return null;
  }),
);
