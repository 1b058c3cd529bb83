// PGlite blocks its thread while it works, so it has one of its own.
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { TYPE_PARSERS } from './type-parsers.ts';

export type EmbeddedRequest = { id: number } & ({ sql: string; parameters: unknown[] } | { close: true });
export type EmbeddedAnswer = { id: number } & (
  | { rows: unknown[]; affectedRows: number }
  | { error: { message: string; code?: string; constraint?: string } }
);

const database = await PGlite.create(workerData as string, { parsers: TYPE_PARSERS, extensions: { pg_trgm } });
await database.exec(`set time zone 'UTC'`);

async function answer(request: EmbeddedRequest): Promise<EmbeddedAnswer> {
  const { id } = request;
  try {
    if ('close' in request) {
      await database.close();
      return { id, rows: [], affectedRows: 0 };
    }
    // As with a server, only a query without parameters may hold several statements.
    const result = request.parameters.length
      ? await database.query(request.sql, request.parameters)
      : (await database.exec(request.sql)).at(-1);
    return { id, rows: result?.rows ?? [], affectedRows: result?.affectedRows ?? 0 };
  } catch (error) {
    const { message, code, constraint } = error as Error & { code?: string; constraint?: string };
    return { id, error: { message, code, constraint } };
  }
}

parentPort?.on('message', (request: EmbeddedRequest) => {
  void answer(request).then((reply) => parentPort?.postMessage(reply));
});
