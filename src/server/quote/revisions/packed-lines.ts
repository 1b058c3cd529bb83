import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { batchesOf } from '../../../core/foundation/collections/batches.ts';
import { explainLine, type LineDetail } from '../../../core/reference/pricing/explain.ts';
import { readQuote } from '../../../core/reference/pricing/input/read-quote.ts';
import type { PricingInput } from '../../../core/reference/pricing/model/types.ts';

// The largest quote's explanation is tens of megabytes of JSON. In compressed batches it takes little room, one line
// can be read without the rest, and other requests are served between two batches.

const LINES_PER_BATCH = 200;

export interface PackedLines {
  position: number;
  line_ids: string[];
  lines: Buffer;
}

export async function explainAndPack(input: PricingInput): Promise<PackedLines[]> {
  const quote = readQuote(input);
  const packed: PackedLines[] = [];
  for (const batch of batchesOf([...quote.lines.values()], LINES_PER_BATCH)) {
    const lines = await promisify(gzip)(JSON.stringify(batch.map((line) => explainLine(line, quote))));
    packed.push({ position: packed.length, line_ids: batch.map(({ id }) => id), lines });
  }
  return packed;
}

export async function unpackLines(batches: readonly Uint8Array[]): Promise<LineDetail[]> {
  const lines: LineDetail[] = [];
  for (const batch of batches) lines.push(...(JSON.parse((await promisify(gunzip)(batch)).toString()) as LineDetail[]));
  return lines;
}
