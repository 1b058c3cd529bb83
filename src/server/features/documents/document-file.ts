import { readStoredDocument } from '../../../core/features/documents/assembly/stored-document.ts';
import { BUYER_OF, documentName } from '../../../core/features/documents/audience.ts';
import { documentIssued } from '../../../core/features/documents/events.ts';
import type { QuoteDocument } from '../../../core/features/documents/model.ts';
import { AppError } from '../../../core/foundation/api/errors.ts';
import type { FileContent } from '../../../core/foundation/api/operation.ts';
import { record } from '../../foundation/audit/record.ts';
import { loadFile, storeFile } from '../../foundation/files/store.ts';
import { type Context, inSnapshot, inTransaction } from '../../foundation/platform/context.ts';
import { loadQuote } from '../../quote/record/load-quote.ts';
import { loadDocumentSource, type WhichDocument } from './document-source.ts';
import type task from './document.worker.ts';
import type { Rendering } from './document.worker.ts';

const CONTENT_TYPES = {
  json: 'application/json',
  pdf: 'application/pdf',
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
};
type Format = keyof typeof CONTENT_TYPES;

export async function renderAfresh(ctx: Context, which: WhichDocument, as: Rendering): Promise<Uint8Array> {
  const from = await inSnapshot(ctx, (ctx) => loadDocumentSource(ctx, which));
  return ctx.workers.run<typeof task>('document', { from, as });
}

/** A revision is issued once it is approved, or made budgetary. Its documents never change after that. */
async function issuedRevisionId(ctx: Context, { quote, revision }: WhichDocument): Promise<string | undefined> {
  const found = await ctx.db
    .selectFrom('quote_revisions')
    .select('id')
    .where('quote_id', '=', quote.id)
    .where('revision', '=', revision)
    .where((eb) => eb('kind', '=', 'budgetary').or('approved_at', 'is not', null))
    .executeTakeFirst();
  return found?.id;
}

async function findStored(
  ctx: Context,
  revisionId: string,
  { audience }: WhichDocument,
  format: Format,
): Promise<FileContent | undefined> {
  const stored = await ctx.db
    .selectFrom('issued_documents')
    .select('file_id')
    .where('revision_id', '=', revisionId)
    .where('audience', '=', audience)
    .where('format', '=', format)
    .executeTakeFirst();
  return stored && loadFile(ctx, stored.file_id);
}

/** If two first downloads run at once, both get the file that was stored first. */
function storeOnce(
  ctx: Context,
  revision_id: string,
  which: WhichDocument,
  format: Format,
  file: FileContent,
): Promise<FileContent> {
  return inTransaction(ctx, async (ctx) => {
    await ctx.db.selectFrom('quote_revisions').select('id').where('id', '=', revision_id).forNoKeyUpdate().execute();
    const first = await findStored(ctx, revision_id, which, format);
    if (first) return first;
    const { quote, revision, audience } = which;
    const { id: file_id, sha256 } = await storeFile(ctx, file);
    await ctx.db.insertInto('issued_documents').values({ revision_id, audience, format, file_id }).execute();
    if (format !== 'json') await record(ctx, documentIssued, quote.id, { revision, audience, format, sha256 });
    return file;
  });
}

/** Call it outside a transaction, since rendering takes a while. The caller has checked who may read it. */
export async function documentFile(ctx: Context, which: WhichDocument, format: Format): Promise<FileContent> {
  const name = `${documentName(which.quote.number, which.revision, which.audience)}.${format}`;
  const fileOf = (bytes: Uint8Array): FileContent => ({ name, content_type: CONTENT_TYPES[format], bytes });
  const revisionId = await issuedRevisionId(ctx, which);
  if (!revisionId) return fileOf(await renderAfresh(ctx, which, format));
  const stored = await findStored(ctx, revisionId, which, format);
  if (stored) return stored;
  // The stored model keeps a DOCX that is made next year equal to the PDF that was sent today.
  const bytes =
    format === 'json'
      ? await renderAfresh(ctx, which, format)
      : await ctx.workers.run<typeof task>('document', {
          from: (await documentFile(ctx, which, 'json')).bytes,
          as: format,
        });
  return storeOnce(ctx, revisionId, which, format, fileOf(bytes));
}

export async function documentModel(ctx: Context, which: WhichDocument): Promise<QuoteDocument> {
  return readStoredDocument((await documentFile(ctx, which, 'json')).bytes);
}

/** The issued PDF for the party that we invoice, of the quote's present revision, which must be approved. */
export async function approvedPdf(ctx: Context, quoteId: string): Promise<FileContent> {
  const quote = await loadQuote(ctx, quoteId);
  if (!quote.valid_until)
    throw new AppError('CONFLICT', `Revision ${quote.revision} of ${quote.number} is not approved.`);
  return documentFile(ctx, { quote, revision: quote.revision, audience: BUYER_OF[quote.fields.sales_channel] }, 'pdf');
}
