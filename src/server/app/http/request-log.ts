import type { FastifyRequest } from 'fastify';

// Longer than any id, and shorter than any token.
const TOKEN_LIKE = /[\w.%-]{40,}/g;

/** What the log keeps of a request. Queries, headers and bodies are left out, since any of them may hold a secret. */
export function describeRequest({
  method,
  url,
  host,
  ip,
}: Pick<FastifyRequest, 'method' | 'url' | 'host' | 'ip'>): Record<string, string> {
  return { method, url: url.replace(/\?.*/s, '').replace(TOKEN_LIKE, '[redacted]'), host, remoteAddress: ip };
}
