import { randomUUID } from 'node:crypto';
import { AppError } from '../../../core/foundation/api/errors.ts';
import { becameOption, leftProposal } from '../../../core/quote/proposals/events.ts';
import { MAX_PROPOSAL_OPTIONS, type ProposalOption } from '../../../core/quote/proposals/operations.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { record } from '../../foundation/audit/record.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadQuote } from '../record/load-quote.ts';
import { quoteIsVisible } from '../record/visibility.ts';

// Whoever changes a proposal holds its opportunity's lock.

export async function proposalIdOf(ctx: Context, quoteId: string): Promise<string | null> {
  const found = await ctx.db.selectFrom('quotes').select('proposal_id').where('id', '=', quoteId).executeTakeFirst();
  return found?.proposal_id ?? null;
}

/** Those that the context's user may see, in order. */
export async function loadOptions(ctx: Context, proposalId: string | null): Promise<ProposalOption[]> {
  if (proposalId === null) return [];
  const { actor } = ctx;
  const inProposal = ctx.db.selectFrom('quotes').select(['id', 'net']).where('proposal_id', '=', proposalId);
  const rows = await (actor ? inProposal.where(quoteIsVisible(actor)) : inProposal).orderBy('option_number').execute();
  const options: ProposalOption[] = [];
  for (const { id, net } of rows) options.push({ quote: await loadQuote(ctx, id), net });
  return options;
}

/** All of them, whoever is asking. */
export async function otherOptions(ctx: Context, quote: Quote): Promise<Quote[]> {
  const options = await loadOptions({ ...ctx, actor: null }, await proposalIdOf(ctx, quote.id));
  return options.flatMap((option) => (option.quote.id === quote.id ? [] : option.quote));
}

async function setOption(ctx: Context, id: string, proposal_id: string, option_number: number): Promise<void> {
  await ctx.db.updateTable('quotes').set({ proposal_id, option_number }).where('id', '=', id).execute();
  await record(ctx, becameOption, id, { option_number });
}

/** Makes a quote the next option beside another, which becomes the first if it was by itself. */
export async function joinProposal(ctx: Context, beside: Quote, id: string): Promise<void> {
  const taken = [beside, ...(await otherOptions(ctx, beside))].map(({ option_number }) => option_number ?? 1);
  if (taken.length >= MAX_PROPOSAL_OPTIONS)
    throw new AppError('REFUSED', `A proposal has at most ${MAX_PROPOSAL_OPTIONS} options. Take one out first.`);
  let proposalId = await proposalIdOf(ctx, beside.id);
  if (proposalId === null) await setOption(ctx, beside.id, (proposalId = randomUUID()), 1);
  let number = 1;
  while (taken.includes(number)) number++;
  await setOption(ctx, id, proposalId, number);
  // Two people who add an option at the same time then do not both get one.
  await ctx.db
    .updateTable('quotes')
    .set({ version: beside.version + 1 })
    .where('id', '=', beside.id)
    .execute();
}

/** An option that would be left alone leaves too. */
export async function leaveProposal(ctx: Context, quote: Quote): Promise<void> {
  if (quote.option_number == null) return;
  const others = await otherOptions(ctx, quote);
  for (const { id } of others.length > 1 ? [quote] : [quote, ...others]) {
    await ctx.db.updateTable('quotes').set({ proposal_id: null, option_number: null }).where('id', '=', id).execute();
    await record(ctx, leftProposal, id, undefined);
  }
}
