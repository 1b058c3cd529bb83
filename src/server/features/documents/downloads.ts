import { type Audience, mayRead } from '../../../core/features/documents/audience.ts';
import { checkDocument, downloadDocument, getDocument } from '../../../core/features/documents/operations.ts';
import { AppError, notFound } from '../../../core/foundation/api/errors.ts';
import { getFontCoverage } from '../../../core/foundation/languages/font-coverage.ts';
import { cleanFileName } from '../../../core/foundation/text/file-names.ts';
import { can } from '../../../core/reference/identity/capabilities.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { UserContext } from '../../foundation/platform/context.ts';
import { loadQuote } from '../../quote/record/load-quote.ts';
import { checkRevisionIsVisible } from '../../quote/record/sold-through.ts';
import { documentFile, documentModel, renderAfresh } from './document-file.ts';
import type { WhichDocument } from './document-source.ts';
import { fontCoverage } from './pdf/fonts.ts';

export async function readableDocument(
  ctx: UserContext,
  asked: { id: string; audience: Audience; revision?: number },
): Promise<WhichDocument> {
  const quote = await loadQuote(ctx, asked.id);
  if (!mayRead(ctx.actor, quote, asked.audience)) throw notFound('document');
  const { audience, revision = quote.revision } = asked;
  await checkRevisionIsVisible(ctx, quote.id, revision);
  return { quote, audience, revision };
}

export const downloadHandlers = [
  implement(downloadDocument, async (ctx, { ext, name, ...asked }) => {
    const which = await readableDocument(ctx, asked);
    if (ext === 'docx' && !can(ctx.actor, 'download_docx')) {
      throw new AppError('FORBIDDEN', 'Your roles do not allow a DOCX. Download the PDF, or ask deal desk.');
    }
    return { ...(await documentFile(ctx, which, ext)), name: `${cleanFileName(name)}.${ext}` };
  }),

  implement(getDocument, async (ctx, asked) => documentModel(ctx, await readableDocument(ctx, asked))),

  implement(getFontCoverage, async () => fontCoverage()),

  implement(checkDocument, async (ctx, asked) => {
    const problem = await renderAfresh(ctx, await readableDocument(ctx, asked), 'check');
    return { problem: new TextDecoder().decode(problem) || null };
  }),
];
