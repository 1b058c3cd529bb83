import { buildDocument, type DocumentSource } from '../../../core/features/documents/build-document.ts';
import type { QuoteDocument } from '../../../core/features/documents/model.ts';
import { defineTask } from '../../foundation/platform/task.ts';

/** `json` is the model itself. `check` gives, as text, why the PDF would be refused, or nothing. */
export type Rendering = 'json' | 'pdf' | 'docx' | 'check';

interface Input {
  /** What to build the model from, or a stored model's JSON. */
  from: DocumentSource | Uint8Array;
  as: Rendering;
}

// Each library takes a while to load, so only the one that is needed is.
export default defineTask(async ({ from, as }: Input): Promise<Uint8Array> => {
  const document =
    from instanceof Uint8Array ? (JSON.parse(new TextDecoder().decode(from)) as QuoteDocument) : buildDocument(from);
  if (as === 'pdf') return (await import('./render-pdf.ts')).renderPdf(document);
  if (as === 'docx') return (await import('./render-docx.ts')).renderDocx(document);
  const text = as === 'json' ? JSON.stringify(document) : (await import('./fonts.ts')).unprintableIn(document);
  return new TextEncoder().encode(text ?? '');
});
