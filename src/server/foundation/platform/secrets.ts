import { createCipheriv, createDecipheriv, createHash, hkdfSync, randomBytes } from 'node:crypto';
import type { Environment } from './environment.ts';

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** Tokens are stored as this hash, so a copy of the database does not reveal them. */
export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

const keyOf = (env: Environment): Buffer =>
  Buffer.from(hkdfSync('sha256', env.HEADROOM_SECRET, '', 'stored secrets', 32));

/** Encrypts a secret that must be read back, such as a passcode seed or a signing key. */
export function seal(env: Environment, secret: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv('aes-256-gcm', keyOf(env), nonce);
  const sealed = Buffer.concat([cipher.update(secret, 'utf8'), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), sealed]).toString('base64');
}

export function unseal(env: Environment, sealed: string): string {
  const bytes = Buffer.from(sealed, 'base64');
  const decipher = createDecipheriv('aes-256-gcm', keyOf(env), bytes.subarray(0, 12));
  decipher.setAuthTag(bytes.subarray(12, 28));
  return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString('utf8');
}
