import { executedDocument, type SigningRecord } from '../../../core/features/documents/assembly/executed-document.ts';
import { readStoredDocument } from '../../../core/features/documents/assembly/stored-document.ts';
import { defineTask } from '../../foundation/platform/task.ts';
import { renderPdf } from './pdf/render-pdf.ts';

interface Input {
  /** The JSON that the issued PDF was made from. */
  model: Uint8Array;
  issuedPdf: Uint8Array;
  record: SigningRecord;
}

// The issued PDF goes inside, byte for byte, so that anyone can check the certificate's hash.
export default defineTask(({ model, issuedPdf, record }: Input): Promise<Uint8Array> =>
  renderPdf(executedDocument(readStoredDocument(model), record), issuedPdf),
);
