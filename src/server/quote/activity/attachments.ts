import { AppError, notFound } from '../../../core/foundation/api/errors.ts';
import { cleanFileName } from '../../../core/foundation/text/file-names.ts';
import { fileAttached, fileRemoved } from '../../../core/quote/events.ts';
import {
  downloadAttachment,
  listAttachments,
  removeAttachment,
  uploadAttachment,
} from '../../../core/quote/record-operations.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import { record } from '../../foundation/audit/record.ts';
import { loadFile, storeFile } from '../../foundation/files/store.ts';
import { implement } from '../../foundation/http/handler.ts';
import { inTransaction, type UserContext } from '../../foundation/platform/context.ts';
import { loadQuote } from '../record/load-quote.ts';
import { isSharedWith } from './shared-with.ts';

const mayRemove = (ctx: UserContext, uploaderId: string): boolean =>
  uploaderId === ctx.actor.id || can(ctx.actor, 'run_deal_desk');

async function findAttachment(ctx: UserContext, id: string): Promise<{ quote_id: string; uploaded_by: string }> {
  const attachment = await ctx.db
    .selectFrom('quote_attachments')
    .innerJoin('users', 'users.id', 'uploaded_by')
    .select(['quote_id', 'uploaded_by'])
    .where('file_id', '=', id)
    .where(isSharedWith(ctx.actor))
    .executeTakeFirstOrThrow(() => notFound('attachment'));
  await loadQuote(ctx, attachment.quote_id);
  return attachment;
}

export const attachmentHandlers = [
  implement(listAttachments, async (ctx, { id }) => {
    await loadQuote(ctx, id);
    const rows = await ctx.db
      .selectFrom('quote_attachments')
      .innerJoin('files', 'files.id', 'file_id')
      .innerJoin('users', 'users.id', 'uploaded_by')
      .select([
        'files.id',
        'files.name',
        'size',
        'files.created_at',
        'category',
        'is_internal',
        'uploaded_by',
        'users.name as uploader_name',
      ])
      .where('quote_id', '=', id)
      .where(isSharedWith(ctx.actor))
      .orderBy('files.created_at')
      .execute();
    return rows.map((row) => ({ ...row, may_remove: mayRemove(ctx, row.uploaded_by) }));
  }),

  implement(uploadAttachment, (ctx, { id, category, audience, file }) =>
    inTransaction(ctx, async (ctx) => {
      await loadQuote(ctx, id);
      if (file.bytes.byteLength === 0) throw new AppError('VALIDATION', 'The file is empty.');
      const name = cleanFileName(file.name);
      // The type that the uploader claims is ignored, so that no browser runs an attachment as a page.
      const stored = await storeFile(ctx, { name, content_type: 'application/octet-stream', bytes: file.bytes });
      const is_internal = audience === 'internal' && can(ctx.actor, 'see_internal_details');
      await ctx.db
        .insertInto('quote_attachments')
        .values({ file_id: stored.id, quote_id: id, category, is_internal, uploaded_by: ctx.actor.id })
        .execute();
      await record(ctx, fileAttached, id, { name });
      return { id: stored.id, name };
    }),
  ),

  implement(downloadAttachment, async (ctx, { id, file_name }) => {
    await findAttachment(ctx, id);
    const file = await loadFile(ctx, id);
    return file_name ? { ...file, name: cleanFileName(file_name) } : file;
  }),

  implement(removeAttachment, (ctx, { id }) =>
    inTransaction(ctx, async (ctx) => {
      const { quote_id, uploaded_by } = await findAttachment(ctx, id);
      if (!mayRemove(ctx, uploaded_by))
        throw new AppError('FORBIDDEN', 'Only its uploader or deal desk can remove an attachment.');
      const removed = await ctx.db.deleteFrom('files').where('id', '=', id).returning('name').executeTakeFirst();
      if (removed) await record(ctx, fileRemoved, quote_id, removed);
      return null;
    }),
  ),
];
