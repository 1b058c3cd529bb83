import { randomBytes, subtle } from 'node:crypto';

// The prefix from the Standard Webhooks specification, so that a receiver can verify with a ready-made library.

const SECRET_PREFIX = 'whsec_';

export function newSigningSecret(): string {
  return SECRET_PREFIX + randomBytes(32).toString('base64');
}

/** Signs off the main thread, since a body may be tens of megabytes. */
export async function signedHeaders(
  secret: string,
  id: string,
  instant: string,
  body: Buffer,
): Promise<Record<string, string>> {
  const timestamp = String(Math.floor(Date.parse(instant) / 1000));
  const keyBytes = Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64');
  const key = await subtle.importKey('raw', keyBytes, { name: 'HMAC', hash: 'SHA-256' }, false, ['sign']);
  const signed = Buffer.concat([Buffer.from(`${id}.${timestamp}.`), body]);
  const signature = Buffer.from(await subtle.sign('HMAC', key, signed)).toString('base64');
  return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': `v1,${signature}` };
}
