import { expect, test } from 'vitest';
import { eventBody, LINES_PER_TURN } from './event-body.ts';

const [type, timestamp] = ['quote.completed', '2026-03-02T10:00:00.000Z'];

test.each([undefined, 0, 1, LINES_PER_TURN, 2 * LINES_PER_TURN + 1])(
  'an event of %s lines is whole',
  async (length) => {
    const lines = length === undefined ? undefined : Array.from({ length }, (_, id) => ({ id, name: '日本 "]}}' }));
    const data = { number: 'Q-1', lines, totals: { net: '1.00' } };
    expect(JSON.parse(String(await eventBody(type, timestamp, data)))).toEqual({ type, timestamp, data });
  },
);
