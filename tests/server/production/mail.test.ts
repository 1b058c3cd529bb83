import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';
import { afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { listQuoteLinks, sendQuote } from '../../../src/core/features/documents/operations.ts';
import { listMyMail } from '../../../src/core/foundation/mail/operations.ts';
import { createInvitationLink, getSignInMail } from '../../../src/core/reference/identity/invitation-operations.ts';
import { getUser, sendPassword } from '../../../src/core/reference/identity/user-operations.ts';
import { productionWarnings } from '../../../src/server/app/commands/production-checks.ts';
import { queueMail } from '../../../src/server/foundation/mail/queue-mail.ts';
import { mailTlsPolicy } from '../../../src/server/foundation/mail/tls-policy.ts';
import { readEnvironment, type Variables } from '../../../src/server/foundation/platform/environment.ts';
import { signIn } from '../../support/client.ts';
import { PRODUCTION_VARIABLES } from '../../support/processes/instances.ts';
import { lacks, makeCertificate, scratchFolder } from '../../support/processes/programs.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { startTestApp } from '../../support/test-app.ts';
import { acceptInvitation, grant, invite } from '../../support/users.ts';

const app = await startTestApp();
const { env } = app.ctx;
const usualSettings = { ...env };
afterEach(async () => {
  for (const name of Object.keys(env)) Reflect.deleteProperty(env, name);
  Object.assign(env, usualSettings);
  await app.ctx.db.deleteFrom('jobs').execute();
  app.mail.length = 0;
});

/** A mail server without TLS that takes any password, unless the options say otherwise. */
async function mailServer(options: SMTPServerOptions = {}) {
  const seen = { logins: [] as object[], mails: 0 };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    authOptional: true,
    closeTimeout: 10,
    onAuth({ username, password }, { secure }, done) {
      seen.logins.push({ username, password, secure });
      done(null, { user: username });
    },
    onData(stream, _session, done) {
      stream.resume().on('end', () => done(null, `Mail ${++seen.mails}`));
    },
    ...options,
  });
  await new Promise<void>((resolve) => server.on('error', () => {}).listen(0, '127.0.0.1', resolve));
  onTestFinished(() => new Promise<void>((resolve) => server.close(resolve)));
  return { seen, host: `127.0.0.1:${(server.server.address() as AddressInfo).port}` };
}

async function sendOne() {
  const sender = await app.as('rep');
  await queueMail({ ...app.ctx, actor: sender.user }, { to: 'pat@example.org', subject: 'Hello', paragraphs: [] });
  await app.runJobs();
  return (await sender.call(listMyMail, {})).mails[0];
}

describe('the sender', () => {
  test('sees an invitation wait for a mail server, and only the latest goes once there is one', async () => {
    env.SMTP_URL = undefined;
    const user = await invite(await app.as('useradmin'));
    await (await app.as('useradmin')).call(sendPassword, user);
    app.advance({ days: 3 });
    await app.runJobs();
    const admin = await app.as('useradmin');
    expect(await admin.call(getSignInMail, user)).toEqual({
      status: 'queued',
      cause: expect.stringContaining('no mail server'),
    });

    env.SMTP_URL = usualSettings.SMTP_URL;
    await app.runJobs();
    expect(await admin.call(getSignInMail, user)).toEqual({ status: 'sent', cause: null });
    expect(app.mail).toHaveLength(1);
    await acceptInvitation(app.stranger, app.mail[0]!.links[0]);
  });

  test('is told when a link expired before its mail could go', async () => {
    const user = await invite(await app.as('useradmin'));
    app.advance({ days: 8 });
    await app.runJobs();
    const state = await (await app.as('useradmin')).call(getSignInMail, user);
    expect([state, app.mail]).toEqual([{ status: 'failed', cause: expect.stringContaining('expired') }, []]);
  });

  test("can copy an invitation's link, but not that of an account in use or of a root admin", async () => {
    const admin = await app.as('useradmin');
    const user = await invite(admin);
    await app.runJobs();
    await acceptInvitation(app.stranger, (await admin.call(createInvitationLink, user)).url);
    await signIn(app.url, user.login);
    await expect(acceptInvitation(app.stranger, app.mail[0]!.links[0])).rejects.toMatchObject({ code: 'GONE' });
    await expect(admin.call(createInvitationLink, user)).rejects.toMatchObject({ code: 'CONFLICT' });
    expect((await admin.call(getUser, user)).history).toContainEqual(
      expect.objectContaining({ summary: 'Took a copy of the invitation link' }),
    );
    const root = await invite(await app.as('admin'), { roles: [grant('ROOT_ADMIN')] });
    await expect(admin.call(createInvitationLink, root)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  });

  test('sees a refused quote fail at once, and a deferred one stay queued, and nobody else sees their mail', async () => {
    const { host } = await mailServer({
      onRcptTo: ({ address }, _session, done) =>
        done(Object.assign(new Error('Not here'), { responseCode: Number.parseInt(address) })),
    });
    env.SMTP_URL = `smtp://${host}`;
    const rep = await app.as('rep');
    const { id, revision } = await submit(rep, await addQuote(app));
    for (const email of ['550@example.org', '451@example.org'])
      await rep.call(sendQuote, { id, revision, audience: 'CUSTOMER', email });
    await app.runJobs();
    const states = [
      { status: 'queued', cause: 'The mail server answered: 451 Not here' },
      { status: 'failed', cause: 'The mail server answered: 550 Not here' },
    ];
    expect((await rep.call(listQuoteLinks, { id })).map(({ mail }) => mail)).toEqual(states);
    expect((await rep.call(listMyMail, {})).mails.slice(0, 2)).toMatchObject(states);
    expect((await (await app.as('rep2')).call(listMyMail, {})).mails).toEqual([]);
  });

  test("who is a partner does not learn our approvers' addresses", async () => {
    const partner = await app.as('partner');
    const ctx = { ...app.ctx, actor: partner.user };
    await queueMail(ctx, { to: 'director@example.com', subject: 'Approval needed', paragraphs: [] });
    await queueMail(ctx, { to: 'buyer@example.org', subject: 'Quotation', paragraphs: [], topic: 'a-link' });
    expect((await partner.call(listMyMail, {})).mails).toMatchObject([{ to: 'buyer@example.org' }]);
  });
});

describe('credentials', () => {
  const settingsOf = (variables: Variables) => readEnvironment({ ...PRODUCTION_VARIABLES, ...variables });

  // Nothing is sent here: the policy is decided from the settings alone.
  test('need TLS beyond loopback, unless the operator says otherwise or the installation was upgraded', async () => {
    const { db } = app.ctx;
    const SMTP_URL = 'smtp://user:secret@mail.example';
    const policyOf = (variables: Variables) => mailTlsPolicy({ db, env: settingsOf({ SMTP_URL, ...variables }) });
    expect(await policyOf({})).toBe('require');
    expect(await policyOf({ SMTP_REQUIRE_TLS: 'false' })).toBe('allow');
    expect(await policyOf({ SMTP_URL: 'smtp://user:secret@localhost' })).toBe('allow');
    expect(await policyOf({ SMTP_URL: 'smtp://mail.example' })).toBe('allow');

    await db.updateTable('mail_policy').set({ requires_tls: false }).execute();
    onTestFinished(async () => {
      await db.updateTable('mail_policy').set({ requires_tls: true }).execute();
    });
    expect([await policyOf({}), await policyOf({ SMTP_REQUIRE_TLS: 'true' })]).toEqual(['warn', 'require']);
    expect((await productionWarnings({ ...app.ctx, env: settingsOf({ SMTP_URL }) })).join()).toContain(
      'Set SMTP_REQUIRE_TLS=true',
    );
  });

  test('are not given to a server without TLS, where TLS is required', async () => {
    const { host, seen } = await mailServer();
    Object.assign(env, { SMTP_URL: `smtp://user:secret@${host}`, SMTP_REQUIRE_TLS: true });
    expect(await sendOne()).toMatchObject({ status: 'queued', cause: expect.stringContaining('offers no TLS') });
    expect(seen).toEqual({ logins: [], mails: 0 });
  });

  test.skipIf(lacks('openssl'))('go over STARTTLS, to a server whose certificate is trusted', async () => {
    const folder = scratchFolder();
    onTestFinished(folder.remove);
    const { key, cert } = makeCertificate(folder.path);
    const { host, seen } = await mailServer({ key, cert, disabledCommands: [] });
    Object.assign(env, { SMTP_URL: `smtp://user:se%2Fcret@${host}`, SMTP_REQUIRE_TLS: true });
    expect(await sendOne()).toMatchObject({ status: 'queued', cause: expect.stringContaining('not trusted') });
    env.SMTP_URL += `?tls.ca=${encodeURIComponent(cert)}`;
    expect(await sendOne()).toMatchObject({ status: 'sent' });
    expect(seen.logins).toEqual([{ username: 'user', password: 'se/cret', secure: true }]);
  });

  test.each([
    'mail.example:587',
    'https://user:hunter2@mail.example',
    'smtp://user:hunter2/x@mail.example',
    'smtp://user:25/hunter2@mail.example',
    'smtp://user:25?hunter2@mail.example',
  ])('in %s are refused at start, and not repeated', (SMTP_URL) => {
    expect(() => settingsOf({ SMTP_URL })).toThrow(/SMTP_URL: Write it as/);
    expect(() => settingsOf({ SMTP_URL })).not.toThrow(/hunter2/);
  });

  test('can be an OAuth 2 client, as for Microsoft 365, whose token is kept until it is refused', async () => {
    let issued = 0;
    const tokenService = createServer(async (request, response) => {
      const isKnown =
        (await text(request)) ===
        'grant_type=client_credentials&client_id=app&client_secret=right&scope=https%3A%2F%2Foutlook.office365.com%2F.default';
      const answer = isKnown ? { access_token: `token-${++issued}`, expires_in: 3599 } : { error: 'invalid_client' };
      response.writeHead(isKnown ? 200 : 401, { 'content-type': 'application/json' }).end(JSON.stringify(answer));
    });
    await once(tokenService.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void tokenService.close());
    let validToken = 'token-1';
    const { host, seen } = await mailServer({
      authMethods: ['XOAUTH2'],
      authOptional: false,
      onAuth: ({ username, accessToken }, _session, done) =>
        username === 'quotes@example.com' && accessToken === validToken
          ? done(null, { user: username })
          : done(new Error('Authentication unsuccessful')),
    });
    Object.assign(env, {
      SMTP_URL: `smtp://quotes%40example.com@${host}`,
      SMTP_OAUTH_TOKEN_URL: `http://127.0.0.1:${(tokenService.address() as AddressInfo).port}/token`,
      SMTP_OAUTH_CLIENT_ID: 'app',
      SMTP_OAUTH_CLIENT_SECRET: 'wrong',
    });
    expect(await sendOne()).toMatchObject({ status: 'queued', cause: expect.stringContaining('invalid_client') });
    env.SMTP_OAUTH_CLIENT_SECRET = 'right';
    await sendOne();
    await sendOne();
    expect([seen.mails, issued]).toEqual([2, 1]);
    validToken = 'token-2';
    expect(await sendOne()).toMatchObject({ status: 'queued', cause: expect.stringContaining('sign-in') });
    expect(await sendOne()).toMatchObject({ status: 'sent' });
  });
});
