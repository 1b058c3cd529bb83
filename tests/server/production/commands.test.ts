import { EventEmitter, once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { type Kysely, sql } from 'kysely';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { DEMO_VARIABLES } from '../../../mocks/demo/variables.ts';
import { uploadAttachment } from '../../../src/core/quote/record-operations.ts';
import { introspect, login } from '../../../src/core/reference/session/operations.ts';
import { createServer } from '../../../src/server/app/server/create-server.ts';
import { restoreBackup } from '../../../src/server/foundation/backup/restore-backup.ts';
import { storedTables } from '../../../src/server/foundation/backup/stored-tables.ts';
import { writeBackup } from '../../../src/server/foundation/backup/write-backup.ts';
import { migrate, SCHEMA_VERSION, storedVersion } from '../../../src/server/foundation/db/migrate.ts';
import { openDatabase } from '../../../src/server/foundation/db/open-database.ts';
import type { Database } from '../../../src/server/foundation/db/schema.ts';
import { readDatabaseSettings, readEnvironment } from '../../../src/server/foundation/platform/environment.ts';
import { clientOf } from '../../support/client.ts';
import { createDatabase, dropDatabase, type Engine } from '../../support/databases.ts';
import { headroom, PRODUCTION_VARIABLES, startInstance } from '../../support/processes/instances.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { startSilentServer } from '../../support/silent-server.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();

async function emptyDatabase(engine: Engine = inject('engine')) {
  const variables = await createDatabase(engine);
  onTestFinished(() => dropDatabase(variables));
  return variables;
}

async function contentsOf(db: Kysely<Database>) {
  const contents: Record<string, string[]> = {};
  for (const table of (await storedTables(db)).keys()) {
    const { rows } = await sql<{ text: string }>`select stored::text as text from ${sql.id(table)} stored`.execute(db);
    contents[table] = rows.map(({ text }) => text).sort();
  }
  return contents;
}

test('--help describes a command and does not run it', async () => {
  expect(await headroom(['serve', '--help'], {})).toEqual({
    code: 0,
    output: 'Usage: headroom serve\nRun in production.\n',
  });
});

describe('serve', () => {
  test('names every setting that is missing, and refuses the secrets of the demo', async () => {
    const missing = await headroom(['serve'], { SALESFORCE_URL: 'https://my.example', HOST: '0.0.0.0' });
    expect(missing.code).toBe(1);
    for (const name of ['HEADROOM_SECRET', 'SALESFORCE_CLIENT_SECRET', 'PUBLIC_URL'])
      expect(missing.output).toContain(`${name}: It is not set`);
    const published = await headroom(['serve'], { HEADROOM_SECRET: DEMO_VARIABLES.HEADROOM_SECRET });
    expect(published).toMatchObject({
      code: 1,
      output: expect.stringContaining("HEADROOM_SECRET: This is the demo's value"),
    });
  });

  test("refuses to serve the demo's users to the public", async () => {
    const database = await createDatabase(inject('engine'), inject('template'));
    onTestFinished(() => dropDatabase(database));
    const refusal = await headroom(['serve'], {
      ...PRODUCTION_VARIABLES,
      ...database,
      PUBLIC_URL: 'https://quotes.example',
    });
    expect(refusal).toMatchObject({ code: 1, output: expect.stringContaining("the demo's password") });
  });

  test('names the setting when its port is taken, and when its sender has no address', async () => {
    const other = await startSilentServer();
    onTestFinished(() => other.close());
    const [HOST, PORT] = other.host.split(':');
    const { code, output } = await headroom(['serve'], {
      ...PRODUCTION_VARIABLES,
      ...(await emptyDatabase()),
      HOST,
      PORT,
      SMTP_URL: `smtp://${other.host}`,
      MAIL_FROM: 'Headroom',
    });
    expect(code).toBe(1);
    expect(output).toContain('Choose another PORT or HOST.');
    expect(output).toContain('MAIL_FROM holds no address');
  });

  test('starts with only the admin that create-admin made, keeps secrets out of its log, and stops cleanly', async () => {
    const variables = { ...PRODUCTION_VARIABLES, ...(await emptyDatabase()), REQUESTS_PER_MINUTE: '5' };
    const password = (await headroom(['create-admin', 'First@Corp.example', 'First Admin'], variables)).output
      .trim()
      .split('\n')
      .at(-1)!;
    const instance = await startInstance(variables);
    try {
      const stranger = clientOf(instance.url);
      expect((await stranger.send(login, { email: 'admin@example.com', password: 'headroom-demo' })).status).toBe(401);
      const signedIn = await stranger.send(login, { email: 'first@corp.example', password });
      const admin = clientOf(instance.url, /token=([^;]+)/.exec(signedIn.headers.get('set-cookie')!)![1]);
      expect((await admin.call(introspect, {})).user).toMatchObject({
        name: 'First Admin',
        own_role_ids: ['ROOT_ADMIN'],
      });

      const metrics = await fetch(`${instance.url}/metrics`, { headers: { authorization: `Bearer ${admin.token}` } });
      expect(await metrics.text()).toContain(
        'headroom_request_seconds_count{route="/api/security/auth/login",status="401"} 1',
      );
      const statuses = [];
      for (let count = 0; count < 4; count++) statuses.push((await admin.send(introspect, {})).status);
      expect(statuses).toEqual([200, 200, 200, 429]);

      expect(await instance.stop()).toBe(0);
      expect(instance.log.map((line) => JSON.parse(line).reqId)).toContain(signedIn.headers.get('x-request-id'));
      for (const secret of [password, admin.token, variables.HEADROOM_SECRET])
        expect(instance.log.join()).not.toContain(secret);
    } finally {
      await instance.stop('SIGKILL');
    }
  });

  test('on stopping, finishes the request in progress and waits for no unused or abandoned connection', async () => {
    const database = await createDatabase(inject('engine'), inject('template'));
    onTestFinished(() => dropDatabase(database));
    const server = await createServer(readEnvironment({ ...PRODUCTION_VARIABLES, ...database, LOG_LEVEL: 'error' }));
    const slow = new EventEmitter();
    server.http.get('/slow', async () => {
      slow.emit('asked');
      await once(slow, 'stopping');
      return 'finished';
    });
    const url = new URL(await server.http.listen({ port: 0, host: '127.0.0.1' }));
    const unused = connect(Number(url.port), url.hostname).resume();
    await once(unused, 'connect');
    const abandoned = connect(Number(url.port), url.hostname);
    abandoned.write('GET /slow HTTP/1.1\r\nHost: localhost\r\n\r\n'.repeat(2));
    await expect.poll(() => slow.listenerCount('stopping')).toBe(2);
    abandoned.destroy();
    const answer = fetch(`${url.origin}/slow`).then((response) => response.text());
    await once(slow, 'asked');

    const closed = server.close();
    await expect.poll(async () => (await fetch(`${url.origin}/healthz`)).status).toBe(503);
    slow.emit('stopping');
    expect(await answer).toBe('finished');
    await closed;
    // Left to time out, it would have been sent a 408.
    expect(unused.bytesRead).toBe(0);
  });
});

describe('backup and restore', () => {
  const backupOfApp = async (folder: string) => {
    const path = join(folder, 'company.backup');
    await writeBackup(app.ctx.db, path, app.ctx.now());
    return path;
  };

  test('carry every row and attachment to the other engine, and quote numbers go on', async () => {
    const rep = await app.as('rep');
    const quote = await submit(
      rep,
      await addQuote(app, { fields: { quote_name: 'Żółć "quoted" \\ {a,b} 日本', discount_pct: '15' } }),
    );
    const bytes = Uint8Array.from({ length: 300_000 }, (_, index) => index % 256);
    await rep.upload(
      uploadAttachment,
      { module: 'quotes', id: quote.id, category: 'other', audience: 'internal' },
      new File([bytes], 'all.bin'),
    );

    const target = await emptyDatabase(
      inject('engine') === 'embedded' && process.env.TEST_DATABASE_URL ? 'postgres' : 'embedded',
    );
    const path = await backupOfApp(target.DATA_DIR);
    expect(await headroom(['restore', path], target)).toMatchObject({
      code: 0,
      output: expect.stringMatching(/Loading… \d+%\n[^]*Checking references…/),
    });
    expect(await headroom(['backup', `${path}.again`], target)).toMatchObject({
      code: 0,
      output: expect.stringContaining('Writing… 100%'),
    });
    expect(existsSync(`${path}.again`)).toBe(true);

    const db = await openDatabase(readDatabaseSettings(target), console);
    try {
      expect(await contentsOf(db)).toEqual(await contentsOf(app.ctx.db));
      await expect(restoreBackup(db, path)).rejects.toThrow('already in use');
      expect((await addQuote({ ctx: { ...app.ctx, db } })).number).toBe(`Q-${Number(quote.number.slice(2)) + 1}`);
    } finally {
      await db.destroy();
    }
  });

  test('name a file that cannot be written', async () => {
    await expect(backupOfApp('/no/such/folder')).rejects.toThrow('Check that its folder exists');
  });

  test('refuse a damaged, cut or newer file and leave the database empty; a newer database is refused too', async () => {
    const target = await emptyDatabase();
    const path = await backupOfApp(target.DATA_DIR);
    const whole = await readFile(path);
    const lines = gunzipSync(whole).toString().trim().split('\n');
    const newer = JSON.stringify({ ...JSON.parse(lines[0]!), schema_version: SCHEMA_VERSION + 1 });
    const db = await openDatabase(readDatabaseSettings(target), console);
    try {
      for (const [bytes, message] of [
        [Buffer.from('sku,price'), /not a Headroom backup/],
        [whole.subarray(0, whole.length / 2), /damaged/],
        [gzipSync(lines.slice(0, -1).join('\n')), /incomplete/],
        [gzipSync([newer, ...lines.slice(1)].join('\n')), /Upgrade Headroom/],
      ] as const) {
        await writeFile(path, bytes);
        await expect(restoreBackup(db, path)).rejects.toThrow(message);
        expect(await storedVersion(db)).toBe(0);
      }
      await migrate(db);
      await db
        .insertInto('migrations')
        .values({ version: SCHEMA_VERSION + 1 })
        .execute();
      await expect(migrate(db)).rejects.toThrow('Upgrade Headroom');
    } finally {
      await db.destroy();
    }
  });
});
