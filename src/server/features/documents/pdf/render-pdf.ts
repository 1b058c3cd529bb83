import { setImmediate } from 'node:timers/promises';
import type { QuoteDocument } from '../../../../core/features/documents/model.ts';
import { readLogo } from '../images/logo.ts';
import { typstInputs } from './typst-input.ts';
import { type TypstFiles, typesetPdf, typesetSvg } from './typst.ts';

/** Gives the files for each part of a document, once the number of pages before it is known. */
function partsOf(document: QuoteDocument): ((pagesBefore: number) => TypstFiles)[] {
  const logo = document.letterhead.logo ? readLogo(document.letterhead.logo) : null;
  return typstInputs(document, logo?.width ?? null).map((input) => (pagesBefore) => ({
    'input.json': Buffer.from(input(pagesBefore)),
    ...(logo && { logo: logo.bytes }),
  }));
}

/** `original` is a PDF to attach to this one. */
export async function renderPdf(document: QuoteDocument, original?: Uint8Array): Promise<Uint8Array> {
  const [first, ...rest] = partsOf(document);
  // Joining parts would lose the tags that describe the structure, so they are not written.
  const options = { issuedAt: document.issued_at, isTagged: rest.length === 0 };
  const opening = typesetPdf({ ...first?.(0), ...(original && { 'original.pdf': Buffer.from(original) }) }, options);
  if (rest.length === 0) return opening;

  const { PDFDocument } = await import('pdf-lib');
  const loading = { updateMetadata: false, parseSpeed: Infinity };
  const whole = await PDFDocument.load(opening, loading);
  for (const filesOf of rest) {
    // A run that nobody waits for any more can be stopped here.
    await setImmediate();
    const part = await PDFDocument.load(typesetPdf(filesOf(whole.getPageCount()), options), loading);
    for (const page of await whole.copyPages(part, part.getPageIndices())) whole.addPage(page);
  }
  return whole.save({ objectsPerTick: Infinity });
}

/** The pages of a short document, one below the other. */
export function renderSvg(document: QuoteDocument): Uint8Array {
  const [first] = partsOf(document);
  return new TextEncoder().encode(typesetSvg(first?.(0) ?? {}));
}
