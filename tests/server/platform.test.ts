import { describe, expect, test } from 'vitest';
import { AppError } from '../../src/core/foundation/api/errors.ts';
import { addressOf } from '../../src/core/foundation/api/operation.ts';
import { defineEvent } from '../../src/core/foundation/audit/event.ts';
import { getQuote } from '../../src/core/quote/operations.ts';
import { uploadAttachment } from '../../src/core/quote/record-operations.ts';
import { on, record } from '../../src/server/foundation/audit/record.ts';
import { defineJob, enqueue, handleJob } from '../../src/server/foundation/jobs/job.ts';
import { claimJob, runJob } from '../../src/server/foundation/jobs/run-job.ts';
import { inTransaction } from '../../src/server/foundation/platform/context.ts';
import { startTestApp } from '../support/test-app.ts';

const app = await startTestApp();
const { ctx } = app;
await app.runJobs();

describe('the outbox', () => {
  const job = defineJob<string>('test-job', 3);
  const stateOf = (id: number) =>
    ctx.db.selectFrom('jobs').select(['status', 'attempts', 'error']).where('id', '=', id).executeTakeFirst();

  async function runDue(work: (payload: string) => void) {
    const handlers = [handleJob(job, async (_ctx, payload) => work(payload))];
    for (let claimed = await claimJob(ctx); claimed; claimed = await claimJob(ctx))
      await runJob(ctx, handlers, claimed);
  }

  test('a change that fails takes its audit entry and its jobs with it', async () => {
    const event = defineEvent({ type: 'test.happened', subject: 'test', describe: () => 'It happened' });
    let queued = 0;
    const listeners = [
      on(event, async (ctx) => {
        queued = await enqueue(ctx, job, 'never');
      }),
    ];
    const change = inTransaction({ ...ctx, listeners }, async (ctx) => {
      await record(ctx, event, 'one', undefined);
      throw new Error('Refused');
    });
    await expect(change).rejects.toThrow('Refused');
    expect([queued > 0, await stateOf(queued)]).toEqual([true, undefined]);
    expect(await ctx.db.selectFrom('audit_entries').select('id').where('subject', '=', 'test').execute()).toEqual([]);
  });

  test('a job that is waiting to be retried holds back later ones with its key, and no others', async () => {
    for (const [payload, orderKey] of [
      ['first', 'a'],
      ['second', 'a'],
      ['other', 'b'],
    ] as const)
      await enqueue(ctx, job, payload, { orderKey });
    const ran: string[] = [];
    const failOnce = (payload: string) => {
      if (ran.push(payload) === 1) throw new AppError('UNAVAILABLE', 'Not now');
    };
    await runDue(failOnce);
    expect(ran).toEqual(['first', 'other']);
    app.advance({ minutes: 1 });
    await runDue(failOnce);
    expect(ran).toEqual(['first', 'other', 'first', 'second']);
  });

  test.each([
    ['REFUSED', 1],
    ['UNAVAILABLE', 3],
  ] as const)('a job that keeps meeting %s fails after %i attempts', async (code, attempts) => {
    const id = await enqueue(ctx, job, 'doomed');
    for (let round = 0; round < 5; round++) {
      await runDue(() => {
        throw new AppError(code, 'No');
      });
      app.advance({ minutes: 5 });
    }
    expect(await stateOf(id)).toEqual({ status: 'failed', attempts, error: 'No' });
  });

  test('a job whose runner has died is taken over once its lease ends, and a unique key is queued once', async () => {
    const id = await enqueue(ctx, job, 'orphan', { uniqueKey: 'once' });
    expect(await enqueue(ctx, job, 'twin', { uniqueKey: 'once' })).toBe(id);
    expect([(await claimJob(ctx))?.id, await claimJob(ctx)]).toEqual([id, undefined]);
    app.advance({ minutes: 2 });
    expect(await claimJob(ctx)).toMatchObject({ id, payload: 'orphan', attempts: 2 });
  });
});

describe('requests', () => {
  async function post(body: string) {
    const headers = { authorization: `Bearer ${(await app.as('rep')).token}`, 'content-type': 'application/json' };
    const response = await fetch(app.url + getQuote.path, { method: 'POST', headers, body });
    return { status: response.status, ...(await response.json()).error };
  }

  test.each([
    ['that is not JSON', '{"id":', 400, /JSON/],
    ['that is nested too deep', `{"id":${'['.repeat(5000)}${']'.repeat(5000)}}`, 400, /nested more than 32/],
    ['with a null character', '{"id":"\\u0000"}', 400, /null character/],
    ['without a required field', '{}', 400, /Id: Please enter a value/],
  ])('a body %s is refused with its cause', async (_case, body, status, message) => {
    expect(await post(body)).toMatchObject({ status, message: expect.stringMatching(message) });
  });

  test.each([
    ['without a boundary', 'multipart/form-data', 'x'],
    [
      'that is cut short',
      'multipart/form-data; boundary=b',
      '--b\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\nhalf',
    ],
  ])('an upload %s is refused with its cause', async (_case, type, body) => {
    const headers = { authorization: `Bearer ${(await app.as('rep')).token}`, 'content-type': type };
    const input = { module: 'quotes', id: crypto.randomUUID(), category: 'other', audience: 'internal' };
    const response = await fetch(app.url + addressOf(uploadAttachment, input).url, { method: 'POST', headers, body });
    expect((await response.json()).error).toMatchObject({
      code: 'VALIDATION',
      message: expect.stringContaining('multipart form'),
    });
  });

  test('an address that cannot be decoded is refused as any other bad input is', async () => {
    const response = await fetch(`${app.url}/api/document/download-file/%E0%A4%A`, { method: 'POST' });
    expect((await response.json()).error).toMatchObject({ code: 'VALIDATION' });
  });

  test('every reference in the OpenAPI document leads somewhere', async () => {
    const text = await (await fetch(`${app.url}/api/openapi.json`)).text();
    const document = JSON.parse(text);
    const references = [...text.matchAll(/"\$ref":"#\/([^"]+)"/g)].map(([, path]) => path!);
    expect(references.length).toBeGreaterThan(100);
    expect(
      references.filter((path) => path.split('/').reduce((part, key) => part?.[key], document) === undefined),
    ).toEqual([]);
  });

  test('the page may not be framed, and its script is served compressed and cached', async () => {
    const page = await fetch(`${app.url}/cpq/grid/quotes/ref`);
    expect(page.headers.get('content-security-policy')).toMatch(/script-src 'self';.*frame-ancestors 'none'/);
    const script = await fetch(app.url + /<script type="module" src="([^"]+)"/.exec(await page.text())![1]!);
    expect([script.headers.get('content-encoding'), script.headers.get('cache-control')]).toEqual([
      'gzip',
      'public, max-age=31536000, immutable',
    ]);
  });
});
