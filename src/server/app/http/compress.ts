import { promisify } from 'node:util';
import { constants, gzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** Below this, the time saved is too little to notice. */
const MIN_LENGTH = 64 * 1024;
const ACCEPTS_GZIP = /(^|,)\s*gzip\s*(,|$|;\s*q=(1|0\.\d*[1-9]))/i;

const compress = promisify(gzip);

/** An `onSend` hook for JSON such as a long quote's. The work is done off the main thread, and files go as they are. */
export async function compressLargeAnswer(
  request: FastifyRequest,
  reply: FastifyReply,
  payload: unknown,
): Promise<unknown> {
  if (typeof payload !== 'string' || payload.length < MIN_LENGTH) return payload;
  if (!ACCEPTS_GZIP.test(request.headers['accept-encoding'] ?? '')) return payload;
  const compressed = await compress(payload, { level: constants.Z_BEST_SPEED });
  void reply.header('content-encoding', 'gzip');
  return compressed;
}
