import type { EventType } from '../../../core/foundation/audit/event.ts';
import { json } from '../db/columns.ts';
import type { Context } from '../platform/context.ts';

export interface Listener {
  type: string;
  hear: (ctx: Context, subjectId: string, details: never) => Promise<void>;
}

/**
 * Reacts to an event, in the transaction that records it, by queueing mail or a job. A listener never refuses the
 * change or does part of it: that belongs in the flow.
 */
export function on<Details>(
  event: EventType<Details>,
  hear: (ctx: Context, subjectId: string, details: Details) => Promise<void>,
): Listener {
  return { type: event.type, hear };
}

/** Writes the audit entry of a change, in the transaction that makes it, and tells the event's listeners. */
export async function record<Details>(
  ctx: Context,
  event: EventType<Details>,
  subjectId: string,
  details: NoInfer<Details>,
): Promise<void> {
  if (!ctx.db.isTransaction) throw new Error(`${event.type} must be recorded in the transaction of its change.`);
  await ctx.db
    .insertInto('audit_entries')
    .values({
      at: ctx.now(),
      type: event.type,
      subject: event.subject,
      subject_id: subjectId,
      audience: event.audience,
      summary: event.describe(details),
      details: json<unknown>(details ?? {}),
      actor_id: ctx.actor?.id,
      actor_name: ctx.actor?.name,
      impersonator_id: ctx.actor?.impersonator?.id,
      impersonator_name: ctx.actor?.impersonator?.name,
    })
    .execute();
  for (const listener of ctx.listeners) {
    if (listener.type === event.type) await listener.hear(ctx, subjectId, details as never);
  }
}
