import type { FastifyReply } from 'fastify';

/** Aborted if the caller closes the connection before the answer has been sent. */
export function whenAbandoned({ raw }: FastifyReply): AbortSignal {
  const controller = new AbortController();
  raw.once('close', () => raw.writableFinished || controller.abort());
  return controller.signal;
}
