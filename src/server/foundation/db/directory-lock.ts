import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

// A lock that names this process, and is not among these, was left by an earlier process with the same id.
const heldHere = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

async function tryToCreate(path: string): Promise<boolean> {
  // Linking a finished file means that nobody ever reads a lock whose process id is not yet written.
  const draft = `${path}.${process.pid}`;
  await writeFile(draft, String(process.pid));
  try {
    await link(draft, path);
    return true;
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false;
    throw error;
  } finally {
    await rm(draft);
  }
}

/** Two processes on one PGlite directory lose data. A lock whose process has died is taken over. */
export async function lockDirectory(directory: string): Promise<() => Promise<void>> {
  const path = `${directory}.lock`;
  await mkdir(dirname(path), { recursive: true });
  while (!(await tryToCreate(path))) {
    const holder = Number(await readFile(path, 'utf8').catch(() => ''));
    if (holder === process.pid ? heldHere.has(path) : holder > 0 && isRunning(holder)) {
      throw new Error(
        `The database in ${directory} is in use by process ${holder}. Stop it, or choose another DATA_DIR.`,
      );
    }
    await rm(path, { force: true });
  }
  heldHere.add(path);
  return async () => {
    heldHere.delete(path);
    await rm(path, { force: true });
  };
}
