import { sql } from 'kysely';
import { afterAll, beforeEach, expect, inject, onTestFinished, test } from 'vitest';
import { startMailbox } from '../../../mocks/mailbox/start-mailbox.ts';
import { createWebhook, listWebhookDeliveries, testWebhook } from '../../../src/core/features/webhooks/operations.ts';
import { listJobs, retryFailedJobs, retryJob } from '../../../src/core/foundation/jobs/queue-operations.ts';
import { createServer } from '../../../src/server/app/server/create-server.ts';
import { FEATURES } from '../../../src/server/app/server/features.ts';
import { queueRestaffing } from '../../../src/server/features/approvals/requests/follow-up.ts';
import { attachJob } from '../../../src/server/features/crm/write-back/attach-pdf.ts';
import { requestSync } from '../../../src/server/features/crm/write-back/request-sync.ts';
import { applyMigrations, migrate } from '../../../src/server/foundation/db/migrate.ts';
import { openDatabase } from '../../../src/server/foundation/db/open-database.ts';
import { defineJob, enqueue } from '../../../src/server/foundation/jobs/job.ts';
import { claimJob } from '../../../src/server/foundation/jobs/run-job.ts';
import { createJobRunner, SLOTS_PER_LANE } from '../../../src/server/foundation/jobs/runner.ts';
import { queueMail } from '../../../src/server/foundation/mail/queue-mail.ts';
import { inTransaction } from '../../../src/server/foundation/platform/context.ts';
import {
  type Environment,
  readDatabaseSettings,
  readEnvironment,
} from '../../../src/server/foundation/platform/environment.ts';
import { createDatabase, dropDatabase } from '../../support/databases.ts';
import { PRODUCTION_VARIABLES, startInstance } from '../../support/processes/instances.ts';
import { addOpportunity, addQuote, submit } from '../../support/quotes.ts';
import { startReceiver } from '../../support/receiver.ts';
import { startSilentServer } from '../../support/silent-server.ts';
import { startTestApp } from '../../support/test-app.ts';

const VERSION_BEFORE_LANES = 17;
const PATIENTLY = { timeout: 20_000 };
const MORE_THAN_A_LANE = Array.from({ length: SLOTS_PER_LANE + 2 });
const HELLO = { to: 'pat@example.org', subject: 'Hello', paragraphs: ['Hello.'] };

const receiver = await startReceiver();
const app = await startTestApp({ WEBHOOK_PRIVATE_HOSTS: '127.0.0.1', WEBHOOK_TIMEOUT_SECONDS: '600' });
const admin = await app.as('it');
afterAll(() => receiver.close());
beforeEach(async () => {
  await app.ctx.db.deleteFrom('jobs').execute();
  Object.assign(receiver, { status: 204, received: [] });
  app.mail.length = 0;
});

async function silentServer() {
  const server = await startSilentServer();
  onTestFinished(() => server.close());
  return server;
}

/** The app's jobs, without the recurring ones, under other settings. */
function runnerWith(settings: Partial<Environment>) {
  const ctx = { ...app.ctx, env: { ...app.ctx.env, SHUTDOWN_GRACE_SECONDS: 0, ...settings } };
  const handlers = FEATURES.flatMap(({ jobs = [] }) => jobs).filter(({ everyMinutes }) => !everyMinutes);
  const runner = createJobRunner(ctx, handlers);
  onTestFinished(() => runner.stop());
  return { ctx, runner };
}

const webhookTo = (host: string) =>
  admin.call(createWebhook, { name: 'Billing', url: `http://${host}/`, events: ['quote.completed'], is_enabled: true });
const listed = async (status: 'waiting' | 'failed') => (await admin.call(listJobs, { status })).jobs;

test('a hung CRM and a hung receiver delay neither mail nor another receiver', async () => {
  const [crm, hung] = [await silentServer(), await silentServer()];
  const { ctx, runner } = runnerWith({ SALESFORCE_URL: `http://${crm.host}` });
  const hungWebhook = await webhookTo(hung.host);
  for (const _ of MORE_THAN_A_LANE) {
    const { id } = await addOpportunity(app);
    await inTransaction(ctx, (ctx) => requestSync(ctx, { opportunity_id: id, quote_id: null, cause: 'A test' }));
    await admin.call(testWebhook, hungWebhook);
  }
  runner.start();
  await expect.poll(() => crm.calls() > 0 && hung.calls(), PATIENTLY).toBe(SLOTS_PER_LANE);

  await queueMail(ctx, HELLO);
  await admin.call(testWebhook, await webhookTo(receiver.host));
  await expect.poll(() => [app.mail.length, receiver.received.length], PATIENTLY).toEqual([1, 1]);
  const running = (await listed('waiting')).filter(
    ({ status, kind }) => status === 'running' && kind.startsWith('sync'),
  );
  expect([running.length, hung.calls()]).toEqual([SLOTS_PER_LANE, SLOTS_PER_LANE]);
});

test('PDFs that wait for a hung CRM do not delay reassignment', async () => {
  const crm = await silentServer();
  const { ctx, runner } = runnerWith({ SALESFORCE_URL: `http://${crm.host}` });
  const { id: quote_id } = await submit(await app.as('rep'), await addQuote(app));
  await ctx.db.deleteFrom('jobs').execute();
  for (const _ of MORE_THAN_A_LANE) await enqueue(ctx, attachJob, { sync_id: 0, quote_id });
  await queueRestaffing(ctx, admin.user.id);
  runner.start();
  const unfinished = async () => (await listed('waiting')).map(({ kind, error }) => error ?? kind);
  await expect.poll(unfinished, PATIENTLY).toEqual(MORE_THAN_A_LANE.map(() => attachJob.kind));
  await expect.poll(crm.calls, PATIENTLY).toBeGreaterThan(0);
});

test('a hung mail server delays neither webhooks nor reassignment', async () => {
  const smtp = await silentServer();
  const { ctx, runner } = runnerWith({ SMTP_URL: `smtp://${smtp.host}` });
  for (const _ of MORE_THAN_A_LANE) await queueMail(ctx, HELLO);
  await admin.call(testWebhook, await webhookTo(receiver.host));
  await queueRestaffing(ctx, admin.user.id);
  runner.start();
  const unfinished = async () => (await listed('waiting')).map(({ kind }) => kind);
  await expect.poll(unfinished, PATIENTLY).toEqual(MORE_THAN_A_LANE.map(() => 'send-mail'));
  expect([receiver.received.length, await listed('failed')]).toEqual([1, []]);
});

test('calls to a hung mail server and a hung receiver time out, and the admin is told so', async () => {
  const { host } = await silentServer();
  const timeouts = { SMTP_TIMEOUT_SECONDS: 0.1, WEBHOOK_TIMEOUT_SECONDS: 0.1 };
  const { ctx, runner } = runnerWith({ SMTP_URL: `smtp://${host}`, ...timeouts });
  await queueMail(ctx, HELLO);
  await admin.call(testWebhook, await webhookTo(host));
  await runner.drain();
  expect(await listed('waiting')).toMatchObject([
    { description: 'To pat@example.org', attempts: 1, error: 'The mail server did not answer within 0.1 seconds.' },
  ]);
  expect(await listed('failed')).toMatchObject([
    { description: 'A test to Billing', error: 'No answer came within 0.1 seconds.' },
  ]);
});

test('an admin retries failed work, one job or all, and brings a waiting retry forward', async () => {
  const { ctx, runner } = runnerWith({ SMTP_URL: `smtp://${(await silentServer()).host}`, SMTP_TIMEOUT_SECONDS: 0.05 });
  const webhook = await webhookTo(receiver.host);
  receiver.status = 500;
  for (let count = 0; count < 3; count++) await admin.call(testWebhook, webhook);
  await queueMail(ctx, HELLO);
  await runner.drain();
  const [[failed], [waiting]] = [await listed('failed'), await listed('waiting')];

  receiver.status = 204;
  for (const job of [failed!, waiting!]) await admin.call(retryJob, job);
  await app.runJobs();
  expect([app.mail.length, (await admin.call(listJobs, {})).counts]).toEqual([1, { waiting: 0, failed: 2 }]);
  await expect(admin.call(retryJob, failed!)).rejects.toMatchObject({ code: 'CONFLICT' });

  expect(await admin.call(retryFailedJobs, {})).toEqual({ count: 2 });
  await app.runJobs();
  const { deliveries } = await admin.call(listWebhookDeliveries, {});
  expect(deliveries.slice(0, 3).map(({ status }) => status)).toEqual(['delivered', 'delivered', 'delivered']);
  const audited = app.ctx.db.selectFrom('audit_entries').select('summary').where('subject', '=', 'job');
  expect(await audited.execute()).toContainEqual({ summary: 'Retried 2 jobs: Deliver webhook once' });
});

test('a retried job waits for a later one with its order key that is already running', async () => {
  const job = defineJob<null>('test-job');
  const first = await enqueue(app.ctx, job, null, { orderKey: 'one' });
  await app.ctx.db.updateTable('jobs').set({ status: 'failed' }).execute();
  const second = await enqueue(app.ctx, job, null, { orderKey: 'one' });
  expect((await claimJob(app.ctx))?.id).toBe(second);
  await admin.call(retryJob, { id: first });
  expect(await claimJob(app.ctx)).toBeUndefined();
  await app.ctx.db.deleteFrom('jobs').where('id', '=', second).execute();
  expect((await claimJob(app.ctx))?.id).toBe(first);
});

test('an upgrade sorts the queued jobs into their lanes, and does not start requiring TLS for mail', async () => {
  const database = await createDatabase(inject('engine'));
  onTestFinished(() => dropDatabase(database));
  const db = await openDatabase(readDatabaseSettings(database), console);
  onTestFinished(() => db.destroy());
  const id = crypto.randomUUID();
  await db.transaction().execute((transaction) => applyMigrations(transaction, VERSION_BEFORE_LANES));
  await sql
    .raw(`
    insert into users (email, name, created_at) values ('pat@example.org', 'Pat', now());
    insert into webhooks (id, name, url, events, is_enabled, secret) values ('${id}', '', '', '{}', true, '');
    insert into webhook_deliveries (id, webhook_id, type, body, created_at) values ('${id}', '${id}', '', '', now());
    insert into jobs (kind, payload, due_at, created_at) select kind, '{"id": "${id}"}', now(), now()
    from unnest('{send-mail,sync-opportunity,deliver-webhook,restaff-approvals}'::text[]) kind`)
    .execute(db);
  await migrate(db);
  const jobs = await db.selectFrom('jobs').select('lane').orderBy('id').limit(4).execute();
  expect(jobs.map(({ lane }) => lane)).toEqual(['mail', 'crm', `webhook:${id}`, 'general']);
  expect(await db.selectFrom('mail_policy').selectAll().execute()).toEqual([{ requires_tls: false }]);
});

test('on SIGTERM the process leaves a hung job and a hung request, and the next instance does the job at once', async () => {
  const [database, smtp, mailbox] = [
    await createDatabase(inject('engine'), inject('template')),
    await silentServer(),
    await startMailbox(),
  ];
  onTestFinished(() => Promise.all([dropDatabase(database), mailbox.close()]).then(() => {}));
  const variables = { ...PRODUCTION_VARIABLES, ...database, MAIL_FROM: 'quotes@example.com', LOG_LEVEL: 'error' };
  const withServer = async (work: (server: Awaited<ReturnType<typeof createServer>>) => Promise<void>) => {
    const server = await createServer(readEnvironment({ ...variables, SMTP_URL: mailbox.smtpUrl }));
    await work(server).finally(() => server.close());
  };
  await withServer(({ ctx }) => queueMail(ctx, HELLO));

  const settings = { SMTP_URL: `smtp://${smtp.host}`, SHUTDOWN_GRACE_SECONDS: '0.2', LOG_LEVEL: 'info' };
  const instance = await startInstance({ ...variables, ...settings });
  onTestFinished(() => instance.stop('SIGKILL').then(() => {}));
  const endless = new ReadableStream({ start: (body) => body.enqueue(new TextEncoder().encode('{')) });
  const upload = { method: 'POST', headers: { 'content-type': 'application/json' }, body: endless, duplex: 'half' };
  const request = fetch(`${instance.url}/api/security/auth/login`, upload).catch(() => 'dropped');
  await expect.poll(() => smtp.calls() === 1 && instance.log.join().includes('auth/login'), PATIENTLY).toBe(true);
  expect([await instance.stop(), await request]).toEqual([0, 'dropped']);

  await withServer(async ({ ctx, jobs }) => {
    const { rows } = await sql`select status, attempts, error from jobs where kind = 'send-mail'`.execute(ctx.db);
    expect(rows).toEqual([{ status: 'waiting', attempts: 1, error: null }]);
    await jobs.drain();
  });
  expect(mailbox.messages).toMatchObject([{ subject: 'Hello' }]);
  expect(readEnvironment(PRODUCTION_VARIABLES).SHUTDOWN_GRACE_SECONDS).toBeLessThan(8);
});
