import type { SigningRecord } from '../../../core/features/documents/assembly/executed-document.ts';
import { documentName } from '../../../core/features/documents/audience.ts';
import { documentExecuted } from '../../../core/features/documents/events.ts';
import type { Acceptance } from '../../../core/features/documents/links.ts';
import { localeOf } from '../../../core/features/documents/messages/locale.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { record } from '../../foundation/audit/record.ts';
import { storeFile } from '../../foundation/files/store.ts';
import { defineJob, enqueue, handleJob } from '../../foundation/jobs/job.ts';
import { queueMail } from '../../foundation/mail/queue-mail.ts';
import { type Context, inTransaction } from '../../foundation/platform/context.ts';
import { loadQuote, lockQuote } from '../../quote/record/load-quote.ts';
import { languageOfRevision } from '../../quote/revisions/document-settings.ts';
import { documentFile } from './document-file.ts';
import type task from './executed.worker.ts';
import { asHolder, tellSellers } from './held-link.ts';
import { detailsOf, type Link, loadLink } from './link-state.ts';
import { signingStates } from './signing-state.ts';

const MAX_ATTEMPTS = 8;
const executeJob = defineJob<{ link_id: string }>('make-signed-pdf', MAX_ATTEMPTS, 'bulk');

export async function queueExecution(ctx: Context, link: Link, quote: Quote): Promise<void> {
  await enqueue(ctx, executeJob, { link_id: link.id }, { description: quote.number });
}

async function signingRecordOf({ db }: Context, link: Link, acceptance: Acceptance): Promise<SigningRecord> {
  const { email, sent_at, handed_over_by, opened_at } = link;
  const { name, title, accepted_at, purchase_order, document_sha256 } = acceptance;
  const { signature, countersignature } = await db
    .selectFrom('signings')
    .selectAll()
    .where('link_id', '=', link.id)
    .executeTakeFirstOrThrow();
  const order = await db
    .selectFrom('files')
    .select(['name', 'sha256'])
    .where('id', '=', link.order_file_id)
    .executeTakeFirst();
  return {
    sent_at,
    handed_over_by,
    opened_at,
    buyer: { name, title, email, signed_at: accepted_at, signature },
    countersigner: countersignature,
    purchase_order,
    order_file: order ?? null,
    document_sha256,
  };
}

async function mailToBothSides(ctx: Context, link: Link, quote: Quote, attachmentId: string): Promise<void> {
  const { say } = localeOf(await languageOfRevision(ctx, quote.id, link.revision));
  const { number } = quote;
  await queueMail(ctx, {
    to: link.email,
    replyTo: quote.owner.email,
    subject: say('signedSubject', { number }),
    paragraphs: [say('signedAttached', { reference: say('reference', { number, revision: link.revision }) })],
    attachmentId,
  });
  await tellSellers(
    ctx,
    { link, quote },
    'signed',
    ['The signed PDF is attached, with its certificate.'],
    attachmentId,
  );
}

/** Makes the PDF that carries the signatures, once. An acceptance that is voided before then gets none. */
export const executeDocument = handleJob(executeJob, async (jobContext, { link_id }) => {
  const ctx = asHolder(jobContext);
  const link = await loadLink(ctx, link_id);
  if (link.outcome !== 'ACCEPTED' || !link.acceptance) return;
  const which = { ...link, quote: await loadQuote(ctx, link.quote_id) };
  const bytes = await ctx.workers.run<typeof task>('executed', {
    model: (await documentFile(ctx, which, 'json')).bytes,
    issuedPdf: (await documentFile(ctx, which, 'pdf')).bytes,
    record: await signingRecordOf(ctx, link, link.acceptance),
  });
  await inTransaction(ctx, async (ctx) => {
    const quote = await lockQuote(ctx, link.quote_id);
    const isVoided = (await loadLink(ctx, link_id)).outcome !== 'ACCEPTED';
    if (isVoided || (await signingStates(ctx, quote.id)).get(link_id)?.is_executed) return;
    const name = `${documentName(quote.number, link.revision, link.audience)}-signed.pdf`;
    const { id, sha256 } = await storeFile(ctx, { name, content_type: 'application/pdf', bytes });
    await ctx.db.updateTable('signings').set({ executed_file_id: id }).where('link_id', '=', link_id).execute();
    await record(ctx, documentExecuted, quote.id, { ...detailsOf(link), sha256 });
    await mailToBothSides(ctx, link, quote, id);
  });
});
