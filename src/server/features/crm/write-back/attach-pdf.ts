import { sql } from 'kysely';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import type { FileContent } from '../../../../core/foundation/api/operation.ts';
import { addMinutes } from '../../../../core/foundation/time/dates.ts';
import { formatInstant } from '../../../../core/foundation/time/format.ts';
import type { Quote } from '../../../../core/quote/quote.ts';
import type { QuoteStatus } from '../../../../core/quote/status.ts';
import { defineJob, enqueue, handleJob } from '../../../foundation/jobs/job.ts';
import { loadQuote } from '../../../quote/record/load-quote.ts';
import { approvedPdf } from '../../documents/document-file.ts';
import { executedLink, executedPdf } from '../../documents/signing-state.ts';
import { background, callApi, type Connection, DATA_PATH } from '../salesforce/connection.ts';
import { query } from '../salesforce/query.ts';
import { soql } from '../salesforce/soql.ts';

const HAS_APPROVED_PDF: readonly QuoteStatus[] = ['APPROVED', 'ACCEPTED', 'COMPLETED'];
const DELAYED = 'The PDF is not attached yet, and Headroom is trying again.';
const MAX_ATTEMPTS = 8;

export const attachJob = defineJob<{ sync_id: number; quote_id: string }>('attach-quote-pdf', MAX_ATTEMPTS, 'crm');

export function fileRecord(opportunityId: string, Title: string, file: { name: string; bytes: Uint8Array }): object {
  return {
    Title,
    PathOnClient: file.name,
    FirstPublishLocationId: opportunityId,
    VersionData: Buffer.from(file.bytes).toString('base64'),
  };
}

/** Attaches the file unless the opportunity already has one with this title. */
async function attachOnce(
  connection: Connection,
  quote: Quote,
  title: string,
  load: () => Promise<FileContent | undefined>,
): Promise<void> {
  const attached = await query(
    connection,
    soql`SELECT Id FROM ContentVersion WHERE FirstPublishLocationId = ${quote.opportunity_id} AND Title = ${title}`,
  );
  const file = attached.length === 0 && (await load());
  if (file)
    await callApi(
      connection,
      'POST',
      `${DATA_PATH}/sobjects/ContentVersion`,
      fileRecord(quote.opportunity_id, title, file),
    );
}

/** Adds each approved revision to the opportunity's files, and then its signed copy. */
async function attach(connection: Connection, quote: Quote): Promise<void> {
  if (!HAS_APPROVED_PDF.includes(quote.status_id)) return;
  const { ctx } = connection;
  const title = `${quote.number}, revision ${quote.revision}`;
  await attachOnce(connection, quote, title, () => approvedPdf(ctx, quote.id));
  const link = await executedLink(ctx, quote.id);
  if (!link) return;
  // A revision can be signed again after its acceptance has been voided.
  const signedTitle = `${title}, signed ${formatInstant(link.accepted_at, 'UTC')}`;
  await attachOnce(connection, quote, signedTitle, () => executedPdf(ctx, link.id));
}

const isFinal = (error: unknown): boolean => error instanceof AppError && error.code !== 'UNAVAILABLE';

function failureNote(error: unknown): string {
  return `The PDF was not attached. ${error instanceof AppError ? error.message : 'The server’s log has the cause.'}`;
}

/** Never fails the sync. Gives a note for its log entry when the file is not attached. */
export async function attachApprovedPdf(connection: Connection, quote: Quote, syncId: number): Promise<string | null> {
  const { ctx } = connection;
  try {
    await attach(connection, quote);
    return null;
  } catch (error) {
    ctx.log.warn({ err: error, quote: quote.number }, 'The PDF was not attached to the opportunity.');
    if (isFinal(error)) return failureNote(error);
    // A job of its own, so that it holds up no later sync of the amount.
    const options = { dueAt: addMinutes(ctx.now(), 1), description: quote.number };
    await enqueue(ctx, attachJob, { sync_id: syncId, quote_id: quote.id }, options);
    return DELAYED;
  }
}

/** Tries the attachment again, and replaces the sync's note with the outcome. */
export const retryAttachment = handleJob(attachJob, async (ctx, { sync_id, quote_id }, { isLastAttempt }) => {
  let note = '';
  try {
    await attach(background(ctx), await loadQuote({ ...ctx, actor: null }, quote_id));
  } catch (error) {
    if (!isLastAttempt && !isFinal(error)) throw error;
    note = failureNote(error);
  }
  await ctx.db
    .updateTable('crm_syncs')
    .set({ message: sql`nullif(trim(replace(message, ${DELAYED}, ${note})), '')` })
    .where('id', '=', sync_id)
    .execute();
});
