import { gunzipSync } from 'node:zlib';
import { type PackedCatalog, unpackCatalog } from '../../../core/features/price-lists/catalog-snapshot.ts';
import { planPriceList } from '../../../core/features/price-lists/plan-price-list.ts';
import { previewOf } from '../../../core/features/price-lists/preview-price-list.ts';
import { batchesOf } from '../../../core/foundation/collections/batches.ts';
import type { TableChoices } from '../../../core/foundation/spreadsheets/reading.ts';
import { defineTask } from '../../foundation/platform/task.ts';
import { readPriceList } from './read-price-list.ts';

interface Input {
  /** The file, compressed with gzip. */
  bytes: Uint8Array;
  choices: TableChoices;
  startDate: string | null;
  catalog: PackedCatalog;
  batchSize: number;
}

/** The changes come back as batches of JSON, which go to the database unparsed. */
export default defineTask(async ({ bytes, choices, startDate, catalog: packed, batchSize }: Input) => {
  const reading = await readPriceList(gunzipSync(bytes), choices, startDate);
  const catalog = unpackCatalog(packed);
  const plan = planPriceList(reading, catalog);
  const stored = [...plan.changes, ...plan.repeated.map((price) => ({ ...price, kind: 'REPEATED', warnings: [] }))];
  const batches = batchesOf(stored, batchSize).map((batch) => JSON.stringify(batch));
  return { preview: previewOf(plan, reading, catalog), batches };
});
