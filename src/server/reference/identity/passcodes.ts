import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { Secret, TOTP } from 'otpauth';
import { invalidField } from '../../../core/foundation/api/errors.ts';
import type { Context } from '../../foundation/platform/context.ts';
import { sha256, unseal } from '../../foundation/platform/secrets.ts';
import type { UserRow } from './sign-in-tokens.ts';
import { forgetFailures, limitOn, throttled } from './throttle.ts';

const RECOVERY_CODES = 10;

export const WITHOUT_PASSCODES = { passcode_secret: null, offered_passcode_secret: null, recovery_code_hashes: [] };

export function newAuthenticator(email: string): TOTP {
  return new TOTP({ issuer: 'Headroom', label: email, secret: new Secret({ size: 20 }) });
}

/** Each has 80 random bits, so a fast hash keeps it safe. */
export function newRecoveryCodes(): string[] {
  return Array.from({ length: RECOVERY_CODES }, () =>
    randomBytes(10)
      .toString('hex')
      .replace(/(.{5})(?=.)/g, '$1-'),
  );
}

export function hashRecoveryCode(code: string): string {
  return sha256(code.toLowerCase().replace(/[\s-]/g, ''));
}

/**
 * Accepts the code of the present 30-second step or of an adjacent one, but never that of a step that was already used.
 */
async function spendPasscode(ctx: Context, userId: string, sealedSecret: string, token: string): Promise<boolean> {
  const authenticator = new TOTP({ secret: unseal(ctx.env, sealedSecret) });
  const timestamp = Date.parse(ctx.now());
  const drift = authenticator.validate({ token, timestamp, window: 1 });
  if (drift === null) return false;
  const step = authenticator.counter({ timestamp }) + drift;
  const spent = await ctx.db
    .updateTable('users')
    .set({ last_passcode_step: step })
    .where('id', '=', userId)
    .where('last_passcode_step', '<', step)
    .returning('id')
    .executeTakeFirst();
  return spent !== undefined;
}

async function spendRecoveryCode(ctx: Context, userId: string, code: string): Promise<boolean> {
  const hash = hashRecoveryCode(code);
  const spent = await ctx.db
    .updateTable('users')
    .set({ recovery_code_hashes: sql`array_remove(recovery_code_hashes, ${hash})` })
    .where('id', '=', userId)
    .where(sql<boolean>`${hash} = any(recovery_code_hashes)`)
    .returning('id')
    .executeTakeFirst();
  return spent !== undefined;
}

/** Spends a passcode or a recovery code, or throws. During enrolment it checks against the secret on offer. */
export async function requirePasscode(
  ctx: Context,
  user: UserRow,
  given: string,
): Promise<'a passcode' | 'a recovery code'> {
  const secret = user.passcode_secret ?? user.offered_passcode_secret;
  const digits = /^\d{6}$/.exec(given.replace(/\s/g, ''))?.[0];
  const limit = limitOn('passcode', user.id);
  const isRight = await throttled(ctx, [limit], () =>
    digits && secret ? spendPasscode(ctx, user.id, secret, digits) : spendRecoveryCode(ctx, user.id, given),
  );
  if (!isRight) throw invalidField('passcode', 'This code is wrong, or was used already.');
  await forgetFailures(ctx, limit);
  return digits ? 'a passcode' : 'a recovery code';
}
