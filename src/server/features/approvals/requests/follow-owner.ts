import type { Quote } from '../../../../core/quote/quote.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { findOpenCase } from './case.ts';
import { staffTask } from './staffing.ts';

/** Whether the quote's present revision rests on this person's approval, given in any capacity. */
export async function hasApproved(ctx: Context, quote: Quote, userId: string): Promise<boolean> {
  const task = await ctx.db
    .selectFrom('approval_tasks as task')
    .innerJoin('approval_requests as request', 'request.id', 'task.request_id')
    .select('task.id')
    .where((row) => row.and({ 'request.quote_id': quote.id, 'request.revision': quote.revision }))
    .where('request.status', 'in', ['pending', 'approved'])
    .where('task.status', '=', 'approved')
    .where((row) => row.or({ decided_by: userId, decided_for: userId, 'task.impersonator_id': userId }))
    .executeTakeFirst();
  return task !== undefined;
}

/** After a locked quote has changed hands, asks someone else for any decision that waited for its new owner. */
export async function restaffForOwner(ctx: Context, quote: Quote): Promise<void> {
  const approval = await findOpenCase(ctx, quote);
  if (!approval) return;
  for (const task of approval.tasks.filter(({ status }) => status === 'pending')) await staffTask(ctx, approval, task);
}
