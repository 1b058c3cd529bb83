import type { FastifyRequest } from 'fastify';
import QRCode from 'qrcode';
import { AppError } from '../../../core/foundation/api/errors.ts';
import {
  generateQr,
  updateMfaEnabled,
  verifyPasscode,
} from '../../../core/reference/identity/credential-operations.ts';
import { passcodeDisabled, passcodeEnabled, recoveryCodesRenewed } from '../../../core/reference/identity/events.ts';
import { record } from '../../foundation/audit/record.ts';
import { implement } from '../../foundation/http/handler.ts';
import { type Context, inTransaction } from '../../foundation/platform/context.ts';
import { seal } from '../../foundation/platform/secrets.ts';
import { requireOwnSession } from './authenticate.ts';
import {
  hashRecoveryCode,
  newAuthenticator,
  newRecoveryCodes,
  requirePasscode,
  WITHOUT_PASSCODES,
} from './passcodes.ts';
import { holderOf, spendToken, type UserRow } from './sign-in-tokens.ts';
import { asUser, letIn } from './sign-in.ts';

const alreadyOn = (): AppError =>
  new AppError('CONFLICT', 'Passcodes are on already. To change the app, turn them off first.');

/** A challenge proves only the first factor, so it may set passcodes up but never change those that exist. */
async function ownerOf(ctx: Context, request: FastifyRequest, challenge: string | undefined): Promise<UserRow> {
  if (challenge === undefined) {
    const { id } = requireOwnSession(ctx, request);
    return ctx.db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  }
  const user = await holderOf(ctx, 'challenge', challenge);
  if (user.passcode_secret) throw alreadyOn();
  return user;
}

async function turnOn(ctx: Context, user: UserRow): Promise<string[]> {
  const codes = newRecoveryCodes();
  await ctx.db
    .updateTable('users')
    .set({
      passcode_secret: user.passcode_secret ?? user.offered_passcode_secret,
      offered_passcode_secret: null,
      recovery_code_hashes: codes.map(hashRecoveryCode),
    })
    .where('id', '=', user.id)
    .execute();
  await record(ctx, user.passcode_secret ? recoveryCodesRenewed : passcodeEnabled, user.id, undefined);
  return codes;
}

async function turnOff(ctx: Context, user: UserRow): Promise<string[]> {
  await ctx.db.updateTable('users').set(WITHOUT_PASSCODES).where('id', '=', user.id).execute();
  await record(ctx, passcodeDisabled, user.id, undefined);
  return [];
}

export const passcodeHandlers = [
  implement(verifyPasscode, async (ctx, { challenge, passcode }, { reply }) => {
    const user = await holderOf(ctx, 'challenge', challenge);
    if (!user.passcode_secret) throw new AppError('CONFLICT', 'Passcodes are not set up yet. Please start again.');
    const means = await requirePasscode(ctx, user, passcode);
    await spendToken(ctx, 'challenge', challenge);
    await letIn(ctx, user.id, means, reply);
    return null;
  }),

  implement(generateQr, async (ctx, { challenge }, { request }) => {
    const user = await ownerOf(ctx, request, challenge);
    if (user.passcode_secret) throw alreadyOn();
    const authenticator = newAuthenticator(user.email);
    const [secret, otpauth_url] = [authenticator.secret.base32, authenticator.toString()];
    await ctx.db
      .updateTable('users')
      .set({ offered_passcode_secret: seal(ctx.env, secret), last_passcode_step: 0 })
      .where('id', '=', user.id)
      .execute();
    return { secret, otpauth_url, qr_data_url: await QRCode.toDataURL(otpauth_url, { margin: 2, scale: 8 }) };
  }),

  implement(updateMfaEnabled, async (ctx, { enabled, passcode, challenge }, { request, reply }) => {
    const user = await ownerOf(ctx, request, challenge);
    if (!enabled && user.mfa_required) {
      throw new AppError(
        'REFUSED',
        'Your account requires passcodes. To change the app, ask a user admin to reset them.',
      );
    }
    if (!user.passcode_secret && !(enabled && user.offered_passcode_secret)) {
      throw new AppError('CONFLICT', 'Passcodes are off. To turn them on, scan a new QR code first.');
    }
    const means = await requirePasscode(ctx, user, passcode);
    const recovery_codes = await inTransaction(await asUser(ctx, user.id), async (ctx) => {
      if (challenge !== undefined) await spendToken(ctx, 'challenge', challenge);
      return (enabled ? turnOn : turnOff)(ctx, user);
    });
    if (challenge !== undefined) await letIn(ctx, user.id, means, reply);
    return { recovery_codes };
  }),
];
