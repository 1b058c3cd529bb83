import type { Generated } from 'kysely';
import type { CpqImport, Difference, Entry, Preview } from '../../../core/features/cpq-import/cpq-import.ts';
import type { TableChoices } from '../../../core/foundation/spreadsheets/reading.ts';
import type { Json, OptionalJson } from '../../foundation/db/columns.ts';

export interface CpqImportTables {
  cpq_imports: Pick<CpqImport, 'source' | 'status' | 'created_at'> & {
    id: Generated<string>;
    version: Generated<number>;
    choices: Json<TableChoices>;
    /** Null for files, and until the org has been read to its end. */
    unread: string[] | null;
    preview: OptionalJson<Preview>;
    /** A hash of the changes that the preview shows. */
    digest: string | null;
    is_outdated: Generated<boolean>;
    job_id: number | null;
    created_by: string;
    applied_at: string | null;
  };
  /** The uploaded files, or the org's pages as CSV, compressed with gzip. They are deleted once they are applied. */
  cpq_import_files: { import_id: string; name: string; bytes: Uint8Array };
  cpq_import_records: Entry & { import_id: string; position: number };
  cpq_import_differences: { import_id: string; position: number; difference: Json<Difference> };
  /** What the imports so far took from the source, so that the next one can tell what has changed there. */
  cpq_imported_values: { key: string; value: Json<unknown> };
}
