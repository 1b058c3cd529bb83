import { join } from 'node:path';
import { NodeCompiler } from '@myriaddreamin/typst-ts-node-compiler';
import { PRINT_FOLDER } from './fonts.ts';

/** What `document.typ` reads, by name. */
export type TypstFiles = Record<string, Buffer>;

const SOURCE = { mainFilePath: join(PRINT_FOLDER, 'document.typ') };

let shared: NodeCompiler | undefined;

function withFiles<Result>(files: TypstFiles, work: (typst: NodeCompiler) => Result): Result {
  const typst = (shared ??= NodeCompiler.create({
    workspace: PRINT_FOLDER,
    fontArgs: [{ fontPaths: [PRINT_FOLDER] }],
  }));
  try {
    for (const [name, bytes] of Object.entries(files)) typst.mapShadow(join(PRINT_FOLDER, name), bytes);
    return work(typst);
  } finally {
    typst.resetShadow();
    typst.evictCache(0);
  }
}

export function typesetPdf(
  files: TypstFiles,
  { issuedAt, isTagged }: { issuedAt: string; isTagged: boolean },
): Uint8Array {
  const creationTimestamp = Math.floor(Date.parse(issuedAt) / 1000);
  const inputs = { files: Object.keys(files).join() };
  // Given the source, and not a compiled document, Typst frees the pages without waiting for our garbage collector.
  return withFiles(files, (typst) => typst.pdf({ ...SOURCE, inputs }, { creationTimestamp, pdfTags: isTagged }));
}

export function typesetSvg(files: TypstFiles): string {
  return withFiles(files, (typst) => typst.plainSvg({ ...SOURCE, inputs: { outline_pages: 'true' } }));
}
