import { handOverQuotes } from '../../../core/features/deal-desk/operations.ts';
import { AppError, invalidField, notFound } from '../../../core/foundation/api/errors.ts';
import { countOf } from '../../../core/foundation/text/words.ts';
import { quotesPath } from '../../../core/quote/paths.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import type { Actor } from '../../../core/reference/identity/user.ts';
import { hasApproved, restaffForOwner } from '../../features/approvals/requests/follow-owner.ts';
import { implement } from '../../foundation/http/handler.ts';
import { queueMail } from '../../foundation/mail/queue-mail.ts';
import { inTransaction, type UserContext } from '../../foundation/platform/context.ts';
import { loadQuote, lockQuote } from '../../quote/record/load-quote.ts';
import { setOwner } from '../../quote/record/set-owner.ts';
import { loadActor } from '../../reference/identity/load-actor.ts';

/** In the order of their opportunities, so that two hand-overs cannot wait for each other. */
async function lockQuotes(ctx: UserContext, ids: string[]): Promise<Quote[]> {
  const found = await ctx.db
    .selectFrom('quotes')
    .select('id')
    .where('id', 'in', ids)
    .orderBy('opportunity_id')
    .execute();
  if (found.length < new Set(ids).size) throw notFound('quote');
  const quotes: Quote[] = [];
  for (const { id } of found) quotes.push(await lockQuote(ctx, id));
  return quotes;
}

async function loadNewOwner(ctx: UserContext, id: string): Promise<Actor> {
  const owner = await loadActor(ctx, id);
  if (owner?.partner_account_id !== null) throw invalidField('owner_id', 'Choose an active colleague.');
  if (!can(owner, 'create_quote'))
    throw invalidField('owner_id', `${owner.name} has no role that creates quotes, and so cannot own one.`);
  return owner;
}

async function handOver(ctx: UserContext, quote: Quote, owner: Actor, reason?: string): Promise<void> {
  if (quote.quote_type === 'LEGACY')
    throw new AppError('CONFLICT', `${quote.number} is a legacy quote, which is a record and cannot be changed.`);
  if (await hasApproved(ctx, quote, owner.id))
    throw invalidField('owner_id', `${owner.name} approved ${quote.number}, and so cannot own it.`);
  await setOwner(ctx, quote, owner, reason);
  await restaffForOwner(ctx, await loadQuote(ctx, quote.id));
}

async function tellNewOwner(ctx: UserContext, quotes: Quote[], owner: Actor, reason?: string): Promise<void> {
  const handed = `${ctx.actor.name} has handed you ${countOf(quotes.length, 'quote')}`;
  await queueMail(ctx, {
    to: owner.email,
    subject: handed,
    paragraphs: [
      reason ? `${handed}: ${reason}` : `${handed}.`,
      ...quotes.map(({ number, fields, owner: former }) => `${number}, ${fields.quote_name}, from ${former.name}`),
    ],
    action: { label: 'Open your quotes', path: `${quotesPath()}?show=mine` },
  });
}

export const handOverHandler = implement(handOverQuotes, (ctx, { quote_ids, owner_id, reason }) =>
  inTransaction(ctx, async (ctx) => {
    const quotes = (await lockQuotes(ctx, quote_ids)).filter(({ owner }) => owner.id !== owner_id);
    const owner = await loadNewOwner(ctx, owner_id);
    for (const quote of quotes) await handOver(ctx, quote, owner, reason);
    if (quotes.length > 0 && owner.id !== ctx.actor.id) await tellNewOwner(ctx, quotes, owner, reason);
    return { count: quotes.length };
  }),
);
