import { expect, test } from 'vitest';
import { seedHistory } from '../../../mocks/demo/seeds/seed-history.ts';
import { quoteApproval } from '../../../src/core/features/approvals/operations.ts';
import { getBacktest, startBacktest } from '../../../src/core/features/approvals/policy-operations.ts';
import { getQuote, moveQuote } from '../../../src/core/quote/operations.ts';
import { myPendingApprovalCount } from '../../../src/core/reference/session/poll-operations.ts';
import { inTransaction } from '../../../src/server/foundation/platform/context.ts';
import { submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
await inTransaction(app.ctx, seedHistory);
await app.ctx.db.deleteFrom('jobs').execute();
const dealdesk = await app.as('dealdesk');

test.each(['director', 'rvp', 'dealdesk', 'finance'])('something waits for %s', async (login) => {
  expect((await (await app.as(login)).call(myPendingApprovalCount, {})).pending_approval_count).toBeGreaterThan(0);
});

test('replaying the year under unchanged rules gives what happened', async () => {
  const { id } = await dealdesk.call(startBacktest, { from: '2026-01-01', to: '2027-01-15' });
  await app.runJobs();
  const { result } = await dealdesk.call(getBacktest, { id });
  const requests = await app.ctx.db.selectFrom('approval_requests').select('id').execute();
  const tasks = await app.ctx.db.selectFrom('approval_tasks').select('request_id').execute();
  const automatic = requests.length - new Set(tasks.map(({ request_id }) => request_id)).size;

  expect(requests.length).toBeGreaterThan(300);
  expect(result).toMatchObject({
    revision_count: requests.length,
    rerouted_count: 0,
    automatic: { published: automatic, draft: automatic },
    decisions: { published: tasks.length, draft: tasks.length },
  });
});

test('a past quote opens, and can be revised and submitted like any other', async () => {
  const { id } = await app.ctx.db
    .selectFrom('quotes')
    .select('id')
    .where('status_id', '=', 'REJECTED')
    .orderBy('created_at')
    .executeTakeFirstOrThrow();
  const { quote } = await dealdesk.call(getQuote, { id });
  await dealdesk.call(moveQuote, { id, version: quote.version, action: 'revise' });
  await submit(dealdesk, quote);
  const { requests } = await dealdesk.call(quoteApproval, { quote_id: id });
  expect(requests.map(({ revision }) => revision)).toEqual([2, 1]);
  expect(requests[1]!.status).toBe('rejected');
});
