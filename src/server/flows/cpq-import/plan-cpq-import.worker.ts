import { gunzipSync } from 'node:zlib';
import { planImport, previewOf } from '../../../core/features/cpq-import/plan/plan-import.ts';
import type { Target } from '../../../core/features/cpq-import/plan/planning.ts';
import type { SourceFile } from '../../../core/features/cpq-import/source/read-file.ts';
import { objectOfFile } from '../../../core/features/cpq-import/source/read-source.ts';
import { batchesOf } from '../../../core/foundation/collections/batches.ts';
import type { TableChoices } from '../../../core/foundation/spreadsheets/reading.ts';
import { ROWS_PER_INSERT } from '../../foundation/db/columns.ts';
import { sha256 } from '../../foundation/platform/secrets.ts';
import { defineTask } from '../../foundation/platform/task.ts';
import { decodeFile } from './decode-file.ts';

interface Input {
  /** Compressed with gzip. */
  files: { name: string; bytes: Uint8Array }[];
  isFromOrg: boolean;
  choices: TableChoices;
  target: Target;
  listsDifferences: boolean;
}

const inBatches = (rows: readonly object[]): string[] =>
  batchesOf(
    rows.map((row, position) => ({ ...row, position })),
    ROWS_PER_INSERT,
  ).map((batch) => JSON.stringify(batch));

/** The records and the differences come back as batches of JSON, which go to the database unparsed. */
export default defineTask(({ files, isFromOrg, choices, target, listsDifferences }: Input) => {
  const open = ({ name, bytes }: Input['files'][number]): SourceFile =>
    isFromOrg
      ? { name: objectOfFile(name), text: gunzipSync(bytes).toString(), isFromOrg }
      : decodeFile(name, gunzipSync(bytes), choices.encoding);
  const plan = planImport(files.map(open), choices, target);
  return {
    preview: previewOf(plan, listsDifferences),
    changes: plan.changes,
    digest: sha256(JSON.stringify(plan.changes)),
    records: inBatches(plan.entries),
    differences: inBatches(listsDifferences ? plan.proof.differences : []),
  };
});
