import { createHmac, randomBytes } from 'node:crypto';

// The prefix from the Standard Webhooks specification, so that a receiver can verify with a ready-made library.

const SECRET_PREFIX = 'whsec_';

export function newSigningSecret(): string {
  return SECRET_PREFIX + randomBytes(32).toString('base64');
}

export function signedHeaders(secret: string, id: string, instant: string, body: string): Record<string, string> {
  const timestamp = String(Math.floor(Date.parse(instant) / 1000));
  const key = Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64');
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': `v1,${signature}` };
}
