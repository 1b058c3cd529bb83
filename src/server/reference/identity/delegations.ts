import { AppError, invalidField, notFound } from '../../../core/foundation/api/errors.ts';
import { nameOfActor } from '../../../core/foundation/audit/event.ts';
import { daysBetween } from '../../../core/foundation/time/dates.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import {
  createDelegation,
  type Delegation,
  endDelegation,
  isOpen,
  listMyDelegations,
} from '../../../core/reference/identity/delegation-operations.ts';
import { delegationCreated, delegationEnded } from '../../../core/reference/identity/events.ts';
import { profilePath } from '../../../core/reference/identity/paths.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import { queueMail } from '../../foundation/mail/queue-mail.ts';
import { type Context, inTransaction, today } from '../../foundation/platform/context.ts';
import { requireOwnSession } from './authenticate.ts';

const MAX_DAYS = 366;

/** Those from the user and those to the user, latest first. */
export async function loadDelegations(ctx: Context, userId: string): Promise<Delegation[]> {
  const rows = await ctx.db
    .selectFrom('delegations')
    .innerJoin('users as lender', 'lender.id', 'delegator_id')
    .innerJoin('users as holder', 'holder.id', 'delegate_id')
    .selectAll('delegations')
    .select(['lender.name as lender_name', 'lender.email as lender_email', 'holder.name', 'holder.email'])
    .where((eb) => eb('delegator_id', '=', userId).or('delegate_id', '=', userId))
    .orderBy('ends_on', 'desc')
    .limit(200)
    .execute();
  return rows.map(({ id, starts_on, ends_on, ...row }) => ({
    id,
    starts_on,
    ends_on,
    delegator: { id: row.delegator_id, name: row.lender_name, email: row.lender_email },
    delegate: { id: row.delegate_id, name: row.name, email: row.email },
    status: row.ended_at ? 'Ended' : ends_on < today(ctx) ? 'Expired' : starts_on > today(ctx) ? 'Scheduled' : 'Active',
  }));
}

/** Records the end of a delegation, and mails whichever of its two users does not already know. */
async function announceEnd(ctx: Context, delegation: Delegation, cause: string, knowerId: string): Promise<void> {
  const { delegator, delegate, starts_on, ends_on } = delegation;
  await record(ctx, delegationEnded, delegator.id, { delegate_id: delegate.id, name: delegate.name });
  for (const { email } of [delegator, delegate].filter(({ id }) => id !== knowerId)) {
    await queueMail(ctx, {
      to: email,
      subject: `The delegation from ${delegator.name} to ${delegate.name} has ended`,
      paragraphs: [
        `It was to run from ${formatDate(starts_on)} through ${formatDate(ends_on)}, but ${cause}.`,
        `${delegate.name} no longer holds the roles of ${delegator.name}, and cannot decide their approvals.`,
      ],
      action: { label: 'See your delegations', path: profilePath('delegation') },
    });
  }
}

/** For a user who can no longer take part. The cause ends a sentence: "Pat's account was disabled". */
export async function endDelegationsOf(ctx: Context, userId: string, cause: string): Promise<void> {
  for (const delegation of (await loadDelegations(ctx, userId)).filter(isOpen)) {
    await ctx.db.updateTable('delegations').set({ ended_at: ctx.now() }).where('id', '=', delegation.id).execute();
    await announceEnd(ctx, delegation, cause, userId);
  }
}

function checkDates(ctx: Context, startsOn: string, endsOn: string): void {
  if (endsOn < startsOn) throw invalidField('ends_on', 'The last day comes before the first.');
  if (endsOn < today(ctx)) throw invalidField('ends_on', 'The last day has passed.');
  if (daysBetween(startsOn, endsOn) >= MAX_DAYS) throw invalidField('ends_on', 'A delegation lasts a year at most.');
}

const createHandler = implement(createDelegation, (ctx, { delegate_id, starts_on, ends_on }, { request }) =>
  inTransaction(ctx, async (ctx) => {
    const actor = requireOwnSession(ctx, request);
    checkDates(ctx, starts_on, ends_on);
    if (actor.own_role_ids.length === 0) {
      throw new AppError('REFUSED', 'You hold no role of your own, and delegated roles cannot be passed on.');
    }
    const delegate = await ctx.db
      .selectFrom('users')
      .select(['id', 'name', 'email'])
      .where('id', '=', delegate_id)
      .where('id', '<>', actor.id)
      .where('is_disabled', '=', false)
      .where('partner_account_id', 'is', null)
      .forNoKeyUpdate()
      .executeTakeFirstOrThrow(() => invalidField('delegate_id', 'Choose an active colleague other than yourself.'));

    const overlapping = await ctx.db
      .selectFrom('delegations')
      .selectAll()
      .where('delegator_id', '=', actor.id)
      .where('delegate_id', '=', delegate.id)
      .where('ended_at', 'is', null)
      .where('starts_on', '<=', ends_on)
      .where('ends_on', '>=', starts_on)
      .executeTakeFirst();
    if (overlapping?.starts_on === starts_on && overlapping.ends_on === ends_on) return overlapping;
    if (overlapping)
      throw new AppError('CONFLICT', `${delegate.name} stands in for you on some of these days already.`);

    const created = await ctx.db
      .insertInto('delegations')
      .values({ delegator_id: actor.id, delegate_id, starts_on, ends_on, created_at: ctx.now() })
      .returning('id')
      .executeTakeFirstOrThrow();
    await record(ctx, delegationCreated, actor.id, { delegate_id, name: delegate.name, starts_on, ends_on });
    await queueMail(ctx, {
      to: delegate.email,
      subject: `${actor.name} has delegated to you`,
      paragraphs: [
        `From ${formatDate(starts_on)} through ${formatDate(ends_on)} you hold the roles of ${actor.name} beside your own, and can decide their approvals.`,
      ],
      action: { label: 'See your delegations', path: profilePath('delegation') },
    });
    return created;
  }),
);

const endHandler = implement(endDelegation, (ctx, { id }) =>
  inTransaction(ctx, async (ctx) => {
    const { delegator_id, delegate_id } = await ctx.db
      .selectFrom('delegations')
      .selectAll()
      .where('id', '=', id)
      .forUpdate()
      .executeTakeFirstOrThrow(() => notFound('delegation'));
    const mayEnd = [delegator_id, delegate_id].includes(ctx.actor.id) || can(ctx.actor, 'manage_users');
    const delegation = (await loadDelegations(ctx, delegator_id)).filter(isOpen).find((open) => open.id === id);
    if (!mayEnd || !delegation) throw notFound('delegation');

    await ctx.db.deleteFrom('delegations').where('id', '=', id).execute();
    await announceEnd(ctx, delegation, `${nameOfActor(ctx.actor)} ended it`, (ctx.actor.impersonator ?? ctx.actor).id);
    return null;
  }),
);

export const delegationHandlers = [
  implement(listMyDelegations, (ctx) => loadDelegations(ctx, ctx.actor.id)),
  createHandler,
  endHandler,
];
