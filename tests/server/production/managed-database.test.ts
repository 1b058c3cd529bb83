import { readFileSync } from 'node:fs';
import { sql } from 'kysely';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { login } from '../../../src/core/reference/session/operations.ts';
import { createServer } from '../../../src/server/app/server/create-server.ts';
import { readEnvironment, type Variables } from '../../../src/server/foundation/platform/environment.ts';
import { clientOf } from '../../support/client.ts';
import { headroom, PRODUCTION_VARIABLES } from '../../support/processes/instances.ts';
import { startCluster } from '../../support/processes/postgres-cluster.ts';
import { lacks } from '../../support/processes/programs.ts';

describe.skipIf(inject('engine') === 'embedded' || lacks('initdb', 'openssl'))('on a server of its own', () => {
  let cluster: Awaited<ReturnType<typeof startCluster>>;
  beforeAll(async () => {
    cluster = await startCluster();
  });
  afterAll(() => cluster.remove());

  async function administer(database: string, ...statements: string[]) {
    const client = new pg.Client(cluster.urlOf('headroom', database));
    await client.connect();
    for (const statement of statements) await client.query(statement);
    await client.end();
  }

  const open = (variables: Variables) =>
    createServer(readEnvironment({ ...PRODUCTION_VARIABLES, LOG_LEVEL: 'silent', ...variables }));
  const start = async (variables: Variables) => (await open(variables)).close();

  test('an untrusted certificate names the setting, which then trusts a private authority', async () => {
    const DATABASE_URL = `${cluster.urlOf('headroom', 'postgres')}?sslmode=verify-full`;
    await expect(start({ DATABASE_URL })).rejects.toThrow(/not trusted\. Set DATABASE_CA_FILE/);
    expect(() => readEnvironment({ DATABASE_CA_FILE: 'missing.pem' })).toThrow('DATABASE_CA_FILE: There is no such');

    const server = await open({
      DATABASE_URL: cluster.urlOf('headroom', 'postgres'),
      DATABASE_CA_FILE: cluster.certFile,
    });
    onTestFinished(() => server.close());
    const { rows } = await sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`.execute(server.ctx.db);
    expect(rows).toEqual([{ ssl: true }]);
  });

  test('each right that is missing is named with its cure, and pg_trgm may be in another schema', async () => {
    await administer('postgres', `create role tenant login password 'secret'`, 'create database managed');
    const refusal = () =>
      start({ DATABASE_URL: cluster.urlOf('tenant:secret', 'managed') }).then(
        () => 'It started.',
        (error: Error) => error.message,
      );
    const cureIn = (message: string) => /run "([^"]+)"/.exec(message)![1]!;

    const first = await refusal();
    expect(first).toContain('may not create tables in the schema public');
    await administer('managed', cureIn(first));
    expect(cureIn(await refusal())).toBe('create extension pg_trgm');
    await administer('managed', 'create schema extensions', 'create extension pg_trgm schema extensions');
    const third = await refusal();
    expect(third).toContain('may not use the schema extensions');
    await administer('managed', cureIn(third));
    expect(await refusal()).toBe('It started.');
  });

  test("a schema of the user's own takes the place of public", async () => {
    await administer('postgres', `create role owner login password 'secret'`, 'create database own');
    await administer('own', 'create schema authorization owner', 'create extension pg_trgm');
    await expect(start({ DATABASE_URL: cluster.urlOf('owner:secret', 'own') })).resolves.toBeUndefined();
  });

  test('a password with a slash works as the compose file passes it, and is explained in an address', async () => {
    const password = 'ab/cd#ef';
    await administer('postgres', `create role slash login password '${password}'`, 'create database slash owner slash');
    const compose = readFileSync('compose.yaml', 'utf8');
    expect(compose).toContain('DATABASE_URL: postgres://headroom@database/headroom\n');
    expect(compose).toContain('PGPASSWORD: ${POSTGRES_PASSWORD');
    const asCompose = { ...PRODUCTION_VARIABLES, DATABASE_URL: cluster.urlOf('slash', 'slash'), PGPASSWORD: password };
    expect(await headroom(['create-admin', 'first@corp.example'], asCompose)).toMatchObject({ code: 0 });

    const failure = await start({ DATABASE_URL: cluster.urlOf(`slash:${password}`, 'slash') }).catch(String);
    expect(failure).toContain('write / as %2F');
    expect(failure).not.toContain('ab/cd');
    await expect(start({ DATABASE_URL: cluster.urlOf('slash:wrong', 'slash') })).rejects.toThrow(
      'Check the user and password',
    );
  });

  test('the app recovers from a restart of its database', async () => {
    const server = await open({ DATABASE_URL: cluster.urlOf('headroom', 'postgres') });
    onTestFinished(() => server.close());
    const url = await server.http.listen({ port: 0, host: '127.0.0.1' });
    const statuses = async () => [
      (await fetch(`${url}/healthz`)).status,
      (await fetch(`${url}/readyz`)).status,
      (await clientOf(url).send(login, { email: 'nobody@example.com', password: 'wrong' })).status,
    ];
    expect(await statuses()).toEqual([200, 200, 401]);
    cluster.stop();
    expect(await statuses().finally(cluster.start)).toEqual([200, 503, 503]);
    expect(await statuses()).toEqual([200, 200, 401]);
  });
});
