import { afterEach, expect, test } from 'vitest';
import {
  type BroadcastFields,
  createBroadcast,
  deleteBroadcast,
  listBroadcasts,
  listMyBroadcasts,
  markBroadcastsRead,
  updateBroadcast,
} from '../../../src/core/features/broadcasts/operations.ts';
import { addMinutes } from '../../../src/core/foundation/time/dates.ts';
import { getMyBroadcastCount } from '../../../src/core/reference/session/poll-operations.ts';
import { startTestApp } from '../../support/test-app.ts';

const app = await startTestApp();
const ops = await app.as('ops');
const NEWS = {
  title: 'News',
  message: 'Prices change.',
  is_urgent: false,
  roles: [],
  includes_partners: false,
  starts_at: null,
  ends_at: null,
};

const publish = (fields: Partial<BroadcastFields> = {}) => ops.call(createBroadcast, { ...NEWS, ...fields });
const unread = async (login: string) => (await (await app.as(login)).call(getMyBroadcastCount, {}))[0]?.unread_count;

afterEach(async () => {
  for (const broadcast of await ops.call(listBroadcasts, {})) await ops.call(deleteBroadcast, broadcast);
});

test('a broadcast reaches its roles, and partners only when it says so', async () => {
  await publish({ roles: ['SALES_USER'] });
  expect([await unread('rep'), await unread('legal'), await unread('partner')]).toEqual([1, 0, 0]);
  await publish({ includes_partners: true });
  expect([await unread('rep'), await unread('legal'), await unread('partner')]).toEqual([2, 1, 1]);
});

test('a broadcast shows from its start to its end', async () => {
  const [starts_at, ends_at] = [addMinutes(app.ctx.now(), 10), addMinutes(app.ctx.now(), 20)];
  await expect(publish({ starts_at: ends_at, ends_at: starts_at })).rejects.toThrow('must come after');
  await publish({ starts_at, ends_at });
  for (const expected of [
    ['Scheduled', 0],
    ['Active', 1],
    ['Expired', 0],
  ]) {
    expect([(await ops.call(listBroadcasts, {}))[0]?.status, await unread('rep')]).toEqual(expected);
    app.advance({ minutes: 10 });
  }
});

test("reading is each user's own, and new wording is unread again", async () => {
  const [{ id }, rep] = [await publish(), await app.as('rep')];
  await Promise.all([rep.call(markBroadcastsRead, { ids: [id] }), rep.call(markBroadcastsRead, { ids: [id] })]);
  expect(await rep.call(listMyBroadcasts, {})).toMatchObject([{ id, is_read: true }]);
  expect([await unread('rep'), await unread('rep2')]).toEqual([0, 1]);

  await ops.call(updateBroadcast, { ...NEWS, id, version: 1, is_urgent: true });
  expect(await ops.call(listBroadcasts, {})).toMatchObject([{ read_count: 1 }]);
  await expect(ops.call(updateBroadcast, { ...NEWS, id, version: 1 })).rejects.toMatchObject({ code: 'STALE' });
  await ops.call(updateBroadcast, { ...NEWS, id, version: 2, is_urgent: true, message: 'Prices change sooner.' });
  expect(await rep.call(getMyBroadcastCount, {})).toEqual([{ unread_count: 1, urgent_count: 1 }]);
});
