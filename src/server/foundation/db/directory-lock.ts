import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { lock } from 'proper-lockfile';

/** The holder renews its lock every second. One that is this old was left by a process that died. */
const STALE_MS = 4000;
const RETRY_MS = 250;

/** Two processes on one PGlite directory lose data. After a crash, the next start waits until the lock is stale. */
export async function lockDirectory(directory: string): Promise<() => Promise<void>> {
  await mkdir(dirname(directory), { recursive: true });
  return lock(directory, {
    realpath: false,
    // Earlier releases may have left a plain file named `.lock`, which the library could not replace.
    lockfilePath: `${directory}.in-use`,
    stale: STALE_MS,
    update: 1000,
    retries: { retries: (STALE_MS + 1500) / RETRY_MS, factor: 1, minTimeout: RETRY_MS },
  }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ELOCKED') throw error;
    throw new Error(`The database in ${directory} is in use by another process. Stop it, or choose another DATA_DIR.`);
  });
}
