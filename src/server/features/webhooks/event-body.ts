import { setImmediate as letOthersRun } from 'node:timers/promises';
import { batchesOf } from '../../../core/foundation/collections/batches.ts';

/** The longest quote's event is tens of megabytes, so other requests are served between two batches of its lines. */
export const LINES_PER_TURN = 500;

const AFTER_LINES = ']}}';

export interface EventData {
  number?: string;
  lines?: readonly object[];
}

/** The JSON that a receiver gets. */
export async function eventBody(type: string, timestamp: string, { lines, ...data }: EventData): Promise<Buffer> {
  if (!lines) return Buffer.from(JSON.stringify({ type, timestamp, data }));
  const withoutLines = JSON.stringify({ type, timestamp, data: { ...data, lines: [] } });
  const batches: Buffer[] = [];
  for (const batch of batchesOf(lines, LINES_PER_TURN)) {
    await letOthersRun();
    batches.push(Buffer.from((batches.length > 0 ? ',' : '') + JSON.stringify(batch).slice(1, -1)));
  }
  return Buffer.concat([Buffer.from(withoutLines.slice(0, -AFTER_LINES.length)), ...batches, Buffer.from(AFTER_LINES)]);
}
