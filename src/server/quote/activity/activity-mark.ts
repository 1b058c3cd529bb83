import { sql } from 'kysely';
import { quoteEdited } from '../../../core/quote/events.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { readableEntries } from '../../foundation/audit/readable-entries.ts';
import type { UserContext } from '../../foundation/platform/context.ts';

/**
 * Changes whenever something other than an edit happens to the quote that this user may know of. Every change writes an
 * audit entry, so a feature need do nothing more for open pages to follow it.
 */
export async function activityMarkOf(ctx: UserContext, quote: Quote): Promise<string> {
  const { count } = await readableEntries(ctx)
    .clearSelect()
    .clearOrderBy()
    .select(sql<number>`count(*)::int`.as('count'))
    .where('subject', '=', 'quote')
    .where('subject_id', '=', quote.id)
    .where('type', '!=', quoteEdited.type)
    .executeTakeFirstOrThrow();
  return [count, ...[quote.is_locked, quote.is_primary, quote.is_expired].map(Number)].join('.');
}
