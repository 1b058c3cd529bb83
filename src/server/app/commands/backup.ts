import { countOf } from '../../../core/foundation/text/words.ts';
import { writeBackup } from '../../foundation/backup/write-backup.ts';
import { progressPrinter } from './print-progress.ts';
import { withDatabase } from './with-database.ts';

export async function run([file]: string[]): Promise<void> {
  if (!file) throw new Error('Name the file to write: headroom backup FILE');
  const rows = await withDatabase((db) => writeBackup(db, file, new Date().toISOString(), progressPrinter()));
  console.log(`Wrote ${countOf(rows, 'row')} to ${file}.`);
}
