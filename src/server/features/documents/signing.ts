import { mayRead } from '../../../core/features/documents/audience.ts';
import { offerCountersigned } from '../../../core/features/documents/events.ts';
import { countersignQuoteLink, downloadQuoteLinkFile } from '../../../core/features/documents/operations.ts';
import { mayCountersign, type Signature } from '../../../core/features/documents/signature.ts';
import { AppError, notFound } from '../../../core/foundation/api/errors.ts';
import { summaryPath } from '../../../core/quote/paths.ts';
import { type Countersigner, COUNTERSIGNER_LABELS } from '../../../core/reference/settings/countersigners.ts';
import { record } from '../../foundation/audit/record.ts';
import { json } from '../../foundation/db/columns.ts';
import { loadFile } from '../../foundation/files/store.ts';
import { implement } from '../../foundation/http/handler.ts';
import { queueMail } from '../../foundation/mail/queue-mail.ts';
import { type Context, inTransaction } from '../../foundation/platform/context.ts';
import { loadQuote, lockQuote } from '../../quote/record/load-quote.ts';
import { checkRevisionIsVisible } from '../../quote/record/sold-through.ts';
import { queueExecution } from './execute-document.ts';
import type { Held } from './held-link.ts';
import { detailsOf, loadLink } from './link-state.ts';
import { executedPdf, signingStates } from './signing-state.ts';

async function askToCountersign(ctx: Context, { quote }: Held, role: Exclude<Countersigner, 'NOBODY'>): Promise<void> {
  const signers = await ctx.db
    .selectFrom('users')
    .innerJoin('user_roles', 'user_id', 'id')
    .select('email')
    .distinct()
    .where((user) => user.and({ role, is_disabled: false }))
    .where('partner_account_id', 'is', null)
    .execute();
  for (const { email: to } of signers) {
    await queueMail(ctx, {
      to,
      subject: `Please countersign ${quote.number}: ${quote.fields.quote_name}`,
      paragraphs: [
        `The buyer has signed ${quote.number} for ${quote.account_name}. It can be booked once it has been countersigned.`,
      ],
      action: { label: 'Open the quote', path: summaryPath(quote) },
    });
  }
}

/**
 * Stores the buyer's signature, and requests our countersignature. If the entity needs none, it queues the executed
 * PDF.
 */
export async function startSigning(ctx: Context, held: Held, signature: Signature | undefined): Promise<void> {
  const { link, quote } = held;
  const entity = await ctx.db
    .selectFrom('contracting_entities')
    .select('countersigner')
    .where('id', '=', quote.fields.contracting_entity_id ?? null)
    .executeTakeFirst();
  const countersigner = entity?.countersigner ?? 'NOBODY';
  await ctx.db
    .insertInto('signings')
    .values({ link_id: link.id, signature: signature && json(signature), countersigner })
    .execute();
  await (countersigner === 'NOBODY' ? queueExecution(ctx, link, quote) : askToCountersign(ctx, held, countersigner));
}

export const signingHandlers = [
  implement(countersignQuoteLink, (ctx, { id, title, signature }) =>
    inTransaction(ctx, async (ctx) => {
      const link = await loadLink(ctx, id);
      const quote = await lockQuote(ctx, link.quote_id);
      const { awaits, countersigned } = (await signingStates(ctx, quote.id)).get(id) ?? {};
      if (countersigned)
        throw new AppError('CONFLICT', `${countersigned.name} has already countersigned ${quote.number}.`);
      if (!awaits)
        throw new AppError('CONFLICT', `${quote.number} is not waiting for a countersignature on this link.`);
      if (!mayCountersign(ctx.actor, awaits)) {
        throw new AppError(
          'FORBIDDEN',
          `Only someone who holds the role ${COUNTERSIGNER_LABELS[awaits]} in their own right can countersign, and only as themselves.`,
        );
      }
      const { name, email } = ctx.actor;
      await ctx.db
        .updateTable('signings')
        .set({ countersignature: json({ name, title, email, signature, signed_at: ctx.now() }) })
        .where('link_id', '=', id)
        .execute();
      await record(ctx, offerCountersigned, quote.id, { ...detailsOf(link), title });
      await queueExecution(ctx, link, quote);
      return null;
    }),
  ),

  implement(downloadQuoteLinkFile, async (ctx, { id, which }) => {
    const link = await loadLink(ctx, id);
    const quote = await loadQuote(ctx, link.quote_id);
    if (!mayRead(ctx.actor, quote, link.audience)) throw notFound('link');
    await checkRevisionIsVisible(ctx, quote.id, link.revision);
    const orderId = link.acceptance && link.order_file_id;
    const file = which === 'executed' ? await executedPdf(ctx, id) : orderId && (await loadFile(ctx, orderId));
    if (!file) throw new AppError('CONFLICT', 'This link has no such file.');
    return file;
  }),
];
