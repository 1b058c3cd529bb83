import { gunzipSync } from 'node:zlib';
import { type PackedCatalog, unpackCatalog } from '../../core/catalog/catalog-snapshot.ts';
import { planPriceList } from '../../core/catalog/plan-price-list.ts';
import { previewOf } from '../../core/catalog/preview-price-list.ts';
import { batchesOf } from '../../core/collections/batches.ts';
import type { TableChoices } from '../../core/tables/reading.ts';
import { defineTask } from '../platform/task.ts';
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
  const batches = batchesOf(plan.changes, batchSize).map((batch) => JSON.stringify(batch));
  return { preview: previewOf(plan, reading, catalog), batches };
});
