import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { NodeCompiler } from '@myriaddreamin/typst-ts-node-compiler';
import type { QuoteDocument } from '../../../../core/features/documents/model.ts';
import { readLogo } from '../images/logo.ts';
import { PRINT_FOLDER } from './fonts.ts';
import { typstInputs } from './typst-input.ts';

let shared: NodeCompiler | undefined;

function drawPart(files: Record<string, Buffer>, issuedAt: string, isTagged: boolean): Uint8Array {
  const typst = (shared ??= NodeCompiler.create({
    workspace: PRINT_FOLDER,
    fontArgs: [{ fontPaths: [PRINT_FOLDER] }],
  }));
  try {
    for (const [name, bytes] of Object.entries(files)) typst.mapShadow(join(PRINT_FOLDER, name), bytes);
    const source = { mainFilePath: join(PRINT_FOLDER, 'document.typ') };
    const creationTimestamp = Math.floor(Date.parse(issuedAt) / 1000);
    // Given the source, and not a compiled document, Typst frees the pages without waiting for our garbage collector.
    return typst.pdf(source, { creationTimestamp, pdfTags: isTagged });
  } finally {
    typst.resetShadow();
    typst.evictCache(0);
  }
}

export async function renderPdf(document: QuoteDocument): Promise<Uint8Array> {
  const logo = document.letterhead.logo ? readLogo(document.letterhead.logo) : null;
  const inputs = typstInputs(document, logo?.width ?? null);
  const draw = (input: string): Uint8Array =>
    drawPart(
      { 'input.json': Buffer.from(input), ...(logo && { logo: logo.bytes }) },
      document.issued_at,
      inputs.length === 1,
    );
  const [first, ...rest] = inputs;
  const opening = draw(first?.(0) ?? '');
  if (rest.length === 0) return opening;

  const { PDFDocument } = await import('pdf-lib');
  const options = { updateMetadata: false, parseSpeed: Infinity };
  const whole = await PDFDocument.load(opening, options);
  for (const input of rest) {
    // A run that nobody waits for any more can be stopped here.
    await setImmediate();
    const part = await PDFDocument.load(draw(input(whole.getPageCount())), options);
    for (const page of await whole.copyPages(part, part.getPageIndices())) whole.addPage(page);
  }
  return whole.save({ objectsPerTick: Infinity });
}
