import { countOf } from '../../../core/foundation/text/words.ts';
import { restoreBackup } from '../../foundation/backup/restore-backup.ts';
import { progressPrinter } from './print-progress.ts';
import { withDatabase } from './with-database.ts';

export async function run([file]: string[]): Promise<void> {
  if (!file) throw new Error('Name the file to read: headroom restore FILE');
  const rows = await withDatabase((db) => restoreBackup(db, file, progressPrinter()));
  console.log(
    `Restored ${countOf(rows, 'row')}. Start Headroom with the HEADROOM_SECRET that the backed-up server had.`,
  );
}
