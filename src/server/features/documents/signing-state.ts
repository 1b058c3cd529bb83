import type { SigningState } from '../../../core/features/documents/signature.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import type { FileContent } from '../../../core/foundation/api/operation.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { COUNTERSIGNER_LABELS } from '../../../core/reference/settings/countersigners.ts';
import { loadFile } from '../../foundation/files/store.ts';
import type { Context } from '../../foundation/platform/context.ts';

/** By the id of each of the quote's links that has been signed. */
export async function signingStates({ db }: Context, quoteId: string): Promise<Map<string, SigningState>> {
  const rows = await db
    .selectFrom('signings')
    .innerJoin('quote_links', 'quote_links.id', 'link_id')
    .leftJoin('files', 'files.id', 'order_file_id')
    .select(['link_id', 'outcome', 'countersigner', 'countersignature', 'executed_file_id', 'files.name'])
    .where('quote_id', '=', quoteId)
    .execute();
  return new Map(
    rows.map(({ link_id, outcome, countersigner, countersignature: ours, executed_file_id, name }) => [
      link_id,
      {
        awaits: outcome === 'ACCEPTED' && countersigner !== 'NOBODY' && !ours ? countersigner : null,
        countersigned: ours && { name: ours.name, title: ours.title, signed_at: ours.signed_at },
        is_executed: executed_file_id !== null,
        order_file_name: name,
      },
    ]),
  );
}

export async function checkCountersigned(ctx: Context, quote: Quote): Promise<void> {
  const role = [...(await signingStates(ctx, quote.id)).values()].find(({ awaits }) => awaits)?.awaits;
  if (role)
    throw new AppError(
      'CONFLICT',
      `${quote.number} has not been countersigned yet. That takes the role ${COUNTERSIGNER_LABELS[role]}.`,
    );
}

export async function executedPdf(ctx: Context, linkId: string): Promise<FileContent | undefined> {
  const signing = await ctx.db
    .selectFrom('signings')
    .select('executed_file_id')
    .where('link_id', '=', linkId)
    .executeTakeFirst();
  return signing?.executed_file_id ? loadFile(ctx, signing.executed_file_id) : undefined;
}

/** The link through which the quote was accepted, if its executed PDF has been made. */
export async function executedLink(
  { db }: Context,
  quoteId: string,
): Promise<{ id: string; accepted_at: string } | undefined> {
  const link = await db
    .selectFrom('quote_links')
    .innerJoin('signings', 'link_id', 'id')
    .select(['id', 'acceptance'])
    .where('quote_id', '=', quoteId)
    .where('outcome', '=', 'ACCEPTED')
    .where('executed_file_id', 'is not', null)
    .executeTakeFirst();
  return link?.acceptance ? { id: link.id, accepted_at: link.acceptance.accepted_at } : undefined;
}
