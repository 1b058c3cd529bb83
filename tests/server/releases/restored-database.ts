import { afterAll, inject } from 'vitest';
import { restoreBackup } from '../../../src/server/foundation/backup/restore-backup.ts';
import { openDatabase } from '../../../src/server/foundation/db/open-database.ts';
import { readDatabaseSettings } from '../../../src/server/foundation/platform/environment.ts';
import { createDatabase, dropDatabase } from '../../support/databases.ts';
import { releasedPath } from './released-files.ts';

/** The release's backup, restored, as a template for test apps. */
export async function restoredDatabase() {
  const restored = await createDatabase(inject('engine'));
  afterAll(() => dropDatabase(restored));
  const db = await openDatabase(readDatabaseSettings(restored), console);
  await restoreBackup(db, releasedPath('backup.gz')).finally(() => db.destroy());
  return restored;
}
