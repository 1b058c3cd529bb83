import { reviewCpqImport, startCpqImport, uploadCpqImportFile } from '../../src/core/features/cpq-import/operations.ts';
import type { TableChoices } from '../../src/core/foundation/spreadsheets/reading.ts';
import type { Client } from './client.ts';

/** Uploads each object's CSV text, and asks for the preview. */
export async function sendExport(
  user: Client,
  files: Record<string, string>,
  choices: TableChoices = { currency: 'USD' },
) {
  const { id } = await user.call(startCpqImport, { source: 'FILES' });
  for (const [object, text] of Object.entries(files))
    await user.upload(uploadCpqImportFile, { id }, new File([text], `${object}.csv`));
  await user.call(reviewCpqImport, { id, version: 1, choices });
  return { id, version: 2 };
}
