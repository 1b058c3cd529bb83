import { hash, verify } from '@node-rs/argon2';

/** Argon2id, the library's default, at 19 MiB and two passes. */
export function hashPassword(password: string): Promise<string> {
  return hash(password, { memoryCost: 19_456, timeCost: 2 });
}

/** Takes as long without a stored hash as with one, so that timing does not reveal which addresses exist. */
export async function passwordMatches(storedHash: string | null | undefined, password: string): Promise<boolean> {
  if (storedHash) return verify(storedHash, password);
  await hashPassword(password);
  return false;
}
