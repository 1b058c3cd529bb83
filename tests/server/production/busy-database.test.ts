import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import pg from 'pg';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { actingAs } from '../../../mocks/demo/company/acting-as.ts';
import { seedCompany } from '../../../mocks/demo/seeds/seed.ts';
import { DEMO_VARIABLES } from '../../../mocks/demo/variables.ts';
import { editQuote } from '../../../src/core/features/line-editor/operations.ts';
import { createServer } from '../../../src/server/app/server/create-server.ts';
import { writeBackup } from '../../../src/server/foundation/backup/write-backup.ts';
import { explainDatabaseFailure } from '../../../src/server/foundation/db/failures.ts';
import { MAX_CONNECTIONS } from '../../../src/server/foundation/db/server-pool.ts';
import { inTransaction } from '../../../src/server/foundation/platform/context.ts';
import { readEnvironment, type Variables } from '../../../src/server/foundation/platform/environment.ts';
import { CONNECTIONS_FOR_WAITING } from '../../../src/server/foundation/platform/lock-waits.ts';
import { startSession } from '../../../src/server/reference/identity/sessions.ts';
import { type Client, clientOf } from '../../support/client.ts';
import { createDatabase, type DatabaseVariables, dropDatabase } from '../../support/databases.ts';
import { reservePort } from '../../support/processes/ports.ts';
import { isRoot, lacks, scratchFolder } from '../../support/processes/programs.ts';
import { startProgram } from '../../support/processes/start-program.ts';
import { addQuote, linesOf, submit } from '../../support/quotes.ts';

const PATIENTLY = { timeout: 20_000 };
const isEmbedded = inject('engine') === 'embedded';

async function scratchDatabase(template?: DatabaseVariables) {
  const database = await createDatabase('postgres', template);
  onTestFinished(() => dropDatabase(database));
  return database;
}

async function serve(variables: Variables) {
  const server = await createServer(readEnvironment({ ...DEMO_VARIABLES, LOG_LEVEL: 'error', ...variables }));
  onTestFinished(() => server.close());
  const url = await server.http.listen({ port: 0, host: '127.0.0.1' });
  const asRep = async () => clientOf(url, await startSession(server.ctx, (await actingAs(server.ctx, 'rep')).actor.id));
  return { ...server, asRep };
}

async function connectTo({ DATABASE_URL }: DatabaseVariables) {
  const client = new pg.Client(DATABASE_URL);
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

const addLine = (seller: Client, { id, version }: { id: string; version: number }) =>
  seller.call(editQuote, {
    id,
    version,
    key: crypto.randomUUID(),
    commands: [{ type: 'add_lines', lines: linesOf([{ sku: 'NM-CLOUD' }]) }],
  });

/** PgBouncer in transaction mode. It resets each session after use, so any reliance on a session shows. */
async function behindPgBouncer(database: DatabaseVariables) {
  const [folder, url, port] = [scratchFolder(), new URL(database.DATABASE_URL!), await reservePort()];
  const password = url.password && `password=${decodeURIComponent(url.password)}`;
  const settings = `[databases]
    * = host=${url.hostname} port=${url.port || 5432} user=${url.username} ${password}
    [pgbouncer]
    listen_addr = 127.0.0.1
    listen_port = ${port}
    unix_socket_dir =
    auth_type = any
    pool_mode = transaction
    default_pool_size = 3
    server_reset_query_always = 1`;
  const file = join(folder.path, 'pgbouncer.ini');
  writeFileSync(file, settings.replace(/^ +/gm, ''));
  onTestFinished(folder.remove);
  onTestFinished(await startProgram('pgbouncer', [...(isRoot ? ['-u', 'nobody'] : []), file], port));
  return { ...database, DATABASE_URL: `postgres://${url.username}@127.0.0.1:${port}${url.pathname}` };
}

async function expectTimeouts(database: DatabaseVariables) {
  const limits = { DATABASE_STATEMENT_TIMEOUT_SECONDS: '0.5', DATABASE_IDLE_TRANSACTION_TIMEOUT_SECONDS: '0.5' };
  const { ctx } = await serve({ ...database, ...limits });
  const observer = await connectTo(database);
  const isLockFree = async () => (await observer.query('select pg_try_advisory_xact_lock(7) as free')).rows[0].free;
  const outcomes = await Promise.allSettled([
    sql`select pg_sleep(60)`.execute(ctx.db),
    inTransaction(ctx, ({ db }) => sql`select pg_sleep(60)`.execute(db)),
    inTransaction(ctx, async ({ db }) => {
      await sql`select pg_advisory_xact_lock(7)`.execute(db);
      await expect.poll(isLockFree, PATIENTLY).toBe(true);
    }),
  ]);
  const codes = outcomes.map((outcome) => 'reason' in outcome && explainDatabaseFailure(outcome.reason)?.code);
  expect(codes).toEqual(['UNAVAILABLE', 'UNAVAILABLE', 'UNAVAILABLE']);
  const { rows } = await sql`select current_setting('timezone') as zone, current_setting('jit') as jit`.execute(ctx.db);
  expect(rows).toEqual([{ zone: 'UTC', jit: 'off' }]);
}

describe.skipIf(isEmbedded)('on PostgreSQL', () => {
  async function withHeldQuote(DATABASE_LOCK_TIMEOUT_SECONDS: string) {
    const database = await scratchDatabase(inject('template'));
    const server = await serve({ ...database, DATABASE_LOCK_TIMEOUT_SECONDS });
    const [held, holder] = [await addQuote(server), await connectTo(database)];
    await holder.query('begin');
    await holder.query('select from quotes where id = $1 for update', [held.id]);
    return { database, server, rep: await server.asRep(), held, holder };
  }

  test("however many wait for one quote's lock, others work on, and the waiters go on once it is free", async () => {
    const { database, server, rep, held, holder } = await withHeldQuote('600');
    const [other, observer] = [await addQuote(server), await connectTo(database)];
    let answered = 0;
    const waiting = Array.from({ length: MAX_CONNECTIONS + 10 }, () => addLine(rep, held).finally(() => answered++));
    const outcomes = Promise.allSettled(waiting);
    const blocked = async () =>
      (
        await observer.query(
          `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`,
        )
      ).rowCount;
    await expect.poll(blocked, PATIENTLY).toBeGreaterThanOrEqual(CONNECTIONS_FOR_WAITING);
    await addLine(rep, other);
    await expect.poll(blocked, PATIENTLY).toBeLessThanOrEqual(CONNECTIONS_FOR_WAITING);
    expect(answered).toBe(0);

    await holder.query('rollback');
    const codes = (await outcomes).map((outcome) => ('reason' in outcome ? outcome.reason.code : 'saved'));
    expect(codes).toContain('saved');
    expect(codes.filter((code) => code !== 'saved' && code !== 'STALE')).toEqual([]);
  });

  test('someone who waits too long for a lock is told to try again, and can', async () => {
    const { rep, held, holder } = await withHeldQuote('0.1');
    await expect(addLine(rep, held)).rejects.toMatchObject({
      code: 'UNAVAILABLE',
      message: expect.stringMatching(/Another change to this record.*try again/),
    });
    await holder.query('rollback');
    await addLine(rep, held);
  });

  test('a slow statement and an idle transaction are ended', async () => {
    await expectTimeouts(await scratchDatabase(inject('template')));
  });

  test.skipIf(lacks('pgbouncer'))(
    'behind PgBouncer it migrates, quotes, runs jobs, backs up and times out',
    async () => {
      const database = await behindPgBouncer(await scratchDatabase());
      const server = await serve(database);
      await seedCompany(server.ctx);
      const rep = await server.asRep();
      const quotes = await Promise.all([1, 2, 3, 4, 5].map(async () => submit(rep, await addQuote(server))));
      expect(quotes.map(({ status_id }) => status_id)).toEqual(Array(5).fill('APPROVED'));
      await server.jobs.drain();
      const statuses = server.ctx.db.selectFrom('jobs').select('status').distinct().where('lane', '=', 'general');
      expect(await statuses.execute()).toEqual([{ status: 'done' }]);
      expect(await writeBackup(server.ctx.db, join(database.DATA_DIR, 'backup'), server.ctx.now())).toBeGreaterThan(
        100,
      );
      await expectTimeouts(database);
    },
  );
});
