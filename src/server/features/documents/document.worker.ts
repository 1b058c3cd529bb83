import { buildDocument } from '../../../core/features/documents/assembly/build-document.ts';
import { readStoredDocument } from '../../../core/features/documents/assembly/stored-document.ts';
import type { QuoteDocument } from '../../../core/features/documents/model.ts';
import { toPricingInput } from '../../../core/quote/pricing-input.ts';
import { explainLines } from '../../../core/reference/pricing/explain.ts';
import { defineTask } from '../../foundation/platform/task.ts';
import { unpackLines } from '../../quote/revisions/packed-lines.ts';
import type { PackedSource } from './document-source.ts';
import { unprintableIn } from './pdf/fonts.ts';

/** `json` is the model itself. `svg` is a picture of the PDF's pages. `check` gives, as text, what its fonts cannot draw. */
export type Rendering = 'json' | 'pdf' | 'docx' | 'svg' | 'check';

interface Input {
  /** What to build the model from, or a stored model's JSON. */
  from: PackedSource | Uint8Array;
  as: Rendering;
}

async function modelOf(from: Input['from']): Promise<QuoteDocument> {
  if (from instanceof Uint8Array) return readStoredDocument(from);
  const { packed_lines, snapshot } = from;
  const explained = packed_lines ? await unpackLines(packed_lines) : explainLines(toPricingInput(snapshot));
  return buildDocument({ ...from, explained });
}

// Each library takes a while to load, so only the one that is needed is.
export default defineTask(async ({ from, as }: Input): Promise<Uint8Array> => {
  const document = await modelOf(from);
  if (as === 'pdf') return (await import('./pdf/render-pdf.ts')).renderPdf(document);
  if (as === 'svg') return (await import('./pdf/render-pdf.ts')).renderSvg(document);
  if (as === 'docx') return (await import('./docx/render-docx.ts')).renderDocx(document);
  const text = as === 'json' ? JSON.stringify(document) : unprintableIn(document);
  return new TextEncoder().encode(text ?? '');
});
