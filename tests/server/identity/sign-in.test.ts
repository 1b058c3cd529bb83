import { TOTP } from 'otpauth';
import { describe, expect, test } from 'vitest';
import { DEMO_PASSWORD } from '../../../mocks/demo/company/people.ts';
import {
  changePassword,
  checkPasswordLink,
  forgotPassword,
  generateQr,
  resetPassword,
  updateMfaEnabled,
  verifyPasscode,
} from '../../../src/core/reference/identity/credential-operations.ts';
import { resetUserPasscode, sendPassword } from '../../../src/core/reference/identity/user-operations.ts';
import { getMe, login, logout, logoutByGateway } from '../../../src/core/reference/session/operations.ts';
import { clientOf, signIn } from '../../support/client.ts';
import { startTestApp } from '../../support/test-app.ts';
import { invite, tokenIn } from '../../support/users.ts';
import { addUser, lastMailTo, refusal } from './people.ts';

const app = await startTestApp();
const { stranger } = app;
const NEW_PASSWORD = 'four unrelated plain words';

const tryPassword = (email: string, password = DEMO_PASSWORD) => stranger.call(login, { email, password });
const sessionIn = (response: Response) =>
  clientOf(app.url, /token=([^;]+)/.exec(response.headers.get('set-cookie') ?? '')?.[1]);

describe('passwords', () => {
  test('are stored as argon2id, and give a cookie that scripts cannot read', async () => {
    const response = await stranger.send(login, { email: ' REP@example.com', password: DEMO_PASSWORD });
    expect(response.headers.get('set-cookie')).toMatch(/^token=.+HttpOnly.+SameSite=Lax/);
    expect(await sessionIn(response).call(getMe, {})).toMatchObject({ email: 'rep@example.com', id_provider: 'Local' });
    const stored = await app.ctx.db.selectFrom('users').select('password_hash').executeTakeFirst();
    expect(stored?.password_hash).toMatch(/^\$argon2id\$/);
  });

  test('a known and an unknown address get the same answers, down to the throttle', async () => {
    const { email } = await addUser(app);
    const answers = async (address: string) =>
      (await Promise.all(Array.from({ length: 12 }, () => tryPassword(address, 'wrong').catch(String))))
        .map(String)
        .sort();
    const known = await answers(email);
    expect(known).toEqual(await answers('nobody@example.com'));
    expect(known.filter((answer) => answer.includes('Too many attempts'))).toHaveLength(2);

    expect(await refusal(tryPassword(email))).toBe('THROTTLED');
    app.advance({ minutes: 15 });
    expect(await tryPassword(email)).toEqual({ status: 'signed_in' });
  });

  test('signing in often is never throttled', async () => {
    const outcomes = await Promise.all(Array.from({ length: 12 }, () => refusal(tryPassword('rep2@example.com'))));
    expect(new Set(outcomes)).toEqual(new Set(['allowed']));
  });

  test('a change needs the present one, and ends every earlier session', async () => {
    const user = await addUser(app);
    const [here, elsewhere] = [await app.as(user.login), await app.as(user.login)];
    expect(await refusal(here.call(changePassword, { current_password: 'wrong', password: NEW_PASSWORD }))).toBe(
      'VALIDATION',
    );
    const renewed = sessionIn(
      await here.send(changePassword, { current_password: DEMO_PASSWORD, password: NEW_PASSWORD }),
    );
    expect(await Promise.all([here, elsewhere, renewed].map((client) => refusal(client.call(getMe, {}))))).toEqual([
      'SESSION_EXPIRED',
      'SESSION_EXPIRED',
      'allowed',
    ]);
    expect(await refusal(tryPassword(user.email))).toBe('INVALID_CREDENTIALS');
    expect((await lastMailTo(app, user.email))?.subject).toContain('was changed');
  });
});

describe('sessions', () => {
  test.each([logout, logoutByGateway])('$path ends one on the server', async (operation) => {
    const rep = await signIn(app.url, 'rep');
    await rep.call(operation, {});
    expect(await refusal(rep.call(getMe, {}))).toBe('SESSION_EXPIRED');
  });

  test('one lasts twelve hours', async () => {
    const rep = await app.as('rep');
    app.advance({ hours: 11, minutes: 59 });
    expect(await refusal(rep.call(getMe, {}))).toBe('allowed');
    app.advance({ minutes: 1 });
    expect(await refusal(rep.call(getMe, {}))).toBe('SESSION_EXPIRED');
  });
});

describe('mailed links', () => {
  async function resetToken(email: string) {
    await stranger.call(forgotPassword, { email });
    return tokenIn((await lastMailTo(app, email))?.links[0]);
  }
  const reset = (token: string, password = NEW_PASSWORD) => refusal(stranger.call(resetPassword, { token, password }));

  test('a reset works once, even in a race, and ends the sessions', async () => {
    const user = await addUser(app);
    const session = await app.as(user.login);
    const token = await resetToken(user.email);
    expect(await reset(token, 'short')).toBe('VALIDATION');
    expect((await Promise.all([reset(token), reset(token)])).sort()).toEqual(['GONE', 'allowed']);
    expect(await refusal(session.call(getMe, {}))).toBe('SESSION_EXPIRED');
    expect(await tryPassword(user.email, NEW_PASSWORD)).toEqual({ status: 'signed_in' });
  });

  test('a reset link gives way to a newer one, and expires in an hour', async () => {
    const { email } = await addUser(app);
    const [older, newer] = [await resetToken(email), await resetToken(email)];
    expect(await reset(older)).toBe('GONE');
    app.advance({ hours: 1 });
    expect(await reset(newer)).toBe('GONE');
  });

  test('an unknown address gets the same answer and no mail, and requests are throttled', async () => {
    const email = 'unknown@example.com';
    for (let sent = 0; sent < 5; sent++) expect(await stranger.call(forgotPassword, { email })).toBeNull();
    expect(await refusal(stranger.call(forgotPassword, { email }))).toBe('THROTTLED');
    expect(await lastMailTo(app, email)).toBeUndefined();
  });

  test('an invitation lasts seven days, and can be sent again', async () => {
    const { email } = await invite(await app.as('useradmin'));
    const token = tokenIn((await lastMailTo(app, email))?.links[0]);
    app.advance({ days: 6 });
    expect(await stranger.call(checkPasswordLink, { token })).toEqual({ email, is_invitation: true });
    app.advance({ days: 1 });
    expect(await reset(token)).toBe('GONE');
    await (await app.as('useradmin')).call(sendPassword, { email });
    expect(await reset(tokenIn((await lastMailTo(app, email))?.links[0]))).toBe('allowed');
  });
});

describe('passcodes', () => {
  const codeOf = (secret: string) => new TOTP({ secret }).generate({ timestamp: Date.parse(app.ctx.now()) });
  async function challengeFor(email: string, status = 'passcode_required') {
    const response = await stranger.send(login, { email, password: DEMO_PASSWORD });
    const { data } = await response.json();
    expect([data.status, response.headers.get('set-cookie')]).toEqual([status, null]);
    return data.challenge as string;
  }
  async function enrolledUser() {
    const user = await addUser(app);
    const client = await app.as(user.login);
    const { secret } = await client.call(generateQr, {});
    const { recovery_codes } = await client.call(updateMfaEnabled, { enabled: true, passcode: codeOf(secret) });
    const verify = async (passcode: string) =>
      refusal(stranger.call(verifyPasscode, { challenge: await challengeFor(user.email), passcode }));
    return { ...user, client, secret, recovery_codes, verify };
  }

  test('each code and each recovery code works once', async () => {
    const { secret, recovery_codes, verify, client } = await enrolledUser();
    expect(await verify(codeOf(secret))).toBe('VALIDATION');
    app.advance({ minutes: 1 });
    expect((await Promise.all([verify(codeOf(secret)), verify(codeOf(secret))])).sort()).toEqual([
      'VALIDATION',
      'allowed',
    ]);
    expect(await verify(recovery_codes[0]!.toUpperCase())).toBe('allowed');
    expect(await verify(recovery_codes[0]!)).toBe('VALIDATION');
    expect(await client.call(getMe, {})).toMatchObject({ mfa_enabled: true, recovery_codes_left: 9 });
  });

  test('wrong codes are throttled across sign-ins', async () => {
    const { secret, verify } = await enrolledUser();
    app.advance({ minutes: 1 });
    for (let tried = 0; tried < 5; tried++) expect(await verify('not a code')).toBe('VALIDATION');
    expect(await verify(codeOf(secret))).toBe('THROTTLED');
  });

  test('a challenge is no session, cannot replace the authenticator, and expires', async () => {
    const { email, secret } = await enrolledUser();
    const challenge = await challengeFor(email);
    expect(await refusal(clientOf(app.url, challenge).call(getMe, {}))).toBe('SESSION_EXPIRED');
    expect(await refusal(stranger.call(generateQr, { challenge }))).toBe('CONFLICT');
    expect(await refusal(stranger.call(generateQr, {}))).toBe('SESSION_EXPIRED');
    expect(await refusal(stranger.call(resetPassword, { token: challenge, password: NEW_PASSWORD }))).toBe('GONE');
    app.advance({ minutes: 10 });
    expect(await refusal(stranger.call(verifyPasscode, { challenge, passcode: codeOf(secret) }))).toBe('GONE');
  });

  test('turning them off needs a code', async () => {
    const { client, email, recovery_codes } = await enrolledUser();
    expect(await refusal(client.call(updateMfaEnabled, { enabled: false, passcode: 'wrong' }))).toBe('VALIDATION');
    await client.call(updateMfaEnabled, { enabled: false, passcode: recovery_codes[3]! });
    expect(await tryPassword(email)).toEqual({ status: 'signed_in' });
  });

  test('where they are required the user enrols first, cannot turn them off, and enrols again after a reset', async () => {
    const { id, email } = await addUser(app, { mfa_required: true });
    const challenge = await challengeFor(email, 'enrolment_required');
    const { secret, qr_data_url } = await stranger.call(generateQr, { challenge });
    expect(qr_data_url).toMatch(/^data:image\/png;base64,/);
    const client = sessionIn(
      await stranger.send(updateMfaEnabled, { enabled: true, challenge, passcode: codeOf(secret) }),
    );
    app.advance({ minutes: 1 });
    expect(await refusal(client.call(updateMfaEnabled, { enabled: false, passcode: codeOf(secret) }))).toBe('REFUSED');

    await (await app.as('useradmin')).call(resetUserPasscode, { id });
    expect(await refusal(client.call(getMe, {}))).toBe('SESSION_EXPIRED');
    await challengeFor(email, 'enrolment_required');
  });
});
