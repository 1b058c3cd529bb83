import { type Audience, AUDIENCE_LABELS, AUDIENCES_OF } from '../../../core/features/documents/audience.ts';
import type { DocumentSource } from '../../../core/features/documents/parts/reading.ts';
import { AppError, notFound } from '../../../core/foundation/api/errors.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import type { Revision } from '../../../core/quote/revisions/revision.ts';
import { loadFileAsDataUrl } from '../../foundation/files/store.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { loadContent } from '../../quote/record/load-quote.ts';
import { currentDocumentSettings } from '../../quote/revisions/document-settings.ts';
import { loadPackedLines } from '../../quote/revisions/explained-lines.ts';
import { draftSnapshot, findRevision } from '../../quote/revisions/revisions.ts';

/** The worker thread unpacks a frozen revision's explained lines. A draft has none, so it explains those itself. */
export type PackedSource = Omit<DocumentSource, 'explained'> & { packed_lines: Uint8Array[] | null };

export interface WhichDocument {
  quote: Quote;
  revision: number;
  audience: Audience;
}

/** A draft is dated to the minute, so that repeated downloads of it can share one rendering. */
const startOfMinute = (instant: string): string => `${instant.slice(0, 16)}:00.000Z`;

function standingOf(frozen: Revision | undefined): DocumentSource['standing'] {
  if (!frozen) return 'draft';
  return frozen.kind === 'budgetary' ? 'budgetary' : frozen.approved_at ? 'approved' : 'unapproved';
}

/** A revision as it was frozen, or a draft as it stands. */
export async function loadDocumentSource(
  ctx: Context,
  { quote, revision, audience }: WhichDocument,
): Promise<PackedSource> {
  if (quote.quote_type === 'LEGACY')
    throw new AppError('REFUSED', 'A legacy quote is an imported record, and has no documents.');
  const frozen = await findRevision(ctx, quote.id, revision);
  if (!frozen && revision !== quote.revision) throw notFound('revision');
  const snapshot = frozen?.snapshot ?? (await draftSnapshot(ctx, quote, await loadContent(ctx, quote)));
  if (!AUDIENCES_OF[snapshot.fields.sales_channel].includes(audience)) {
    throw new AppError('REFUSED', `${quote.number} has no ${AUDIENCE_LABELS[audience].toLowerCase()}.`);
  }
  return {
    ...(frozen?.snapshot.document ?? (await currentDocumentSettings(ctx, quote, snapshot))),
    snapshot,
    packed_lines: frozen ? await loadPackedLines(ctx, quote.id, revision) : null,
    audience,
    number: quote.number,
    revision,
    standing: standingOf(frozen),
    issued_at: frozen?.approved_at ?? frozen?.submitted_at ?? startOfMinute(ctx.now()),
    valid_until: frozen?.valid_until ?? null,
    logo: snapshot.entity.logo_file_id && (await loadFileAsDataUrl(ctx, snapshot.entity.logo_file_id)),
  };
}
