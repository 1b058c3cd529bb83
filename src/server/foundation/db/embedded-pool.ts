import { Worker } from 'node:worker_threads';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import { workerPath } from '../platform/package-root.ts';
import { lockDirectory } from './directory-lock.ts';
import type { EmbeddedAnswer } from './embedded-database.worker.ts';

type Message = { sql: string; parameters: readonly unknown[] } | { close: true };

/** Presents PGlite as a pool of one connection, so that both engines share Kysely's PostgreSQL dialect. */
export async function openEmbeddedPool(directory: string): Promise<PostgresPool> {
  const unlock = await lockDirectory(directory);
  const worker = new Worker(workerPath('embedded-database'), { workerData: directory });
  const waiting = new Map<number, (answer: EmbeddedAnswer) => void>();
  let lastId = 0;
  let crash: Error | undefined;

  worker.on('message', (answer: EmbeddedAnswer) => waiting.get(answer.id)?.(answer));
  worker.on('error', (error) => {
    crash = new Error(`The embedded database in ${directory} has stopped: ${error.message}`);
    for (const [id, settle] of waiting) settle({ id, error: { message: crash.message } });
  });

  async function send(message: Message): Promise<{ rows: unknown[]; affectedRows: number }> {
    if (crash) throw crash;
    const id = ++lastId;
    const answer = await new Promise<EmbeddedAnswer>((settle) => {
      waiting.set(id, settle);
      worker.postMessage({ id, ...message });
    });
    waiting.delete(id);
    if ('error' in answer) throw Object.assign(new Error(answer.error.message), answer.error);
    return answer;
  }

  async function query(sql: string, parameters: readonly unknown[] = []): Promise<unknown> {
    const { rows, affectedRows } = await send({ sql, parameters });
    // Kysely reads the count of changed rows only for a command that writes.
    return { command: 'UPDATE', rowCount: affectedRows, rows };
  }

  let lastTurn = Promise.resolve();
  return {
    async connect() {
      const previousTurn = lastTurn;
      let release = (): void => {};
      lastTurn = new Promise((resolve) => (release = resolve));
      await previousTurn;
      return { query, release } as PostgresPoolClient;
    },
    async end() {
      await lastTurn;
      if (!crash) await send({ close: true });
      await worker.terminate();
      await unlock();
    },
  };
}
