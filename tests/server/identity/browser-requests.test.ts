import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { DEMO_USERS } from '../../../mocks/demo/company/people.ts';
import { startIdentityProvider } from '../../../mocks/identity-provider/start-identity-provider.ts';
import { getMe, GOOGLE_SIGN_IN_PATH, logout } from '../../../src/core/reference/session/operations.ts';
import { readEnvironment } from '../../../src/server/foundation/platform/environment.ts';
import { clientOf } from '../../support/client.ts';
import { startTestApp } from '../../support/test-app.ts';
import { invite } from '../../support/users.ts';
import { lastMailTo } from './people.ts';

const provider = await startIdentityProvider(DEMO_USERS);
const app = await startTestApp({ GOOGLE_ISSUER: provider.url });
afterAll(() => provider.close());
afterEach(() => {
  provider.claims = {};
  app.ctx.env.ENVIRONMENTS = undefined;
});

const visit = (url: string | URL, cookie = '') => fetch(url, { redirect: 'manual', headers: { cookie } });
const nextOf = (response: Response) => new URL(response.headers.get('location')!);

async function leaveForGoogle(query = '') {
  const response = await visit(app.url + GOOGLE_SIGN_IN_PATH + query);
  return { request: nextOf(response), cookie: response.headers.getSetCookie()[0]!.split(';')[0]! };
}

async function signInWithGoogle(email: string, { query = '', alter = (_answer: URL) => {} } = {}) {
  const { request, cookie } = await leaveForGoogle(query);
  request.searchParams.set('login_hint', email);
  const answer = nextOf(await visit(request));
  alter(answer);
  const response = await visit(answer, cookie);
  const token = /(?:^|, )token=([^;]+)/.exec(response.headers.get('set-cookie') ?? '')?.[1];
  return { page: nextOf(response), failure: nextOf(response).searchParams.get('failure'), token };
}

describe('Google', () => {
  test('is asked with PKCE, a state and a nonce', async () => {
    const asked = Object.fromEntries((await leaveForGoogle()).request.searchParams);
    const given = expect.stringMatching(/^[\w-]{43}$/);
    expect(asked).toMatchObject({ code_challenge_method: 'S256', code_challenge: given, state: given, nonce: given });
  });

  test('lets an invited user in, and back to the page that asked', async () => {
    const { email } = await invite(await app.as('useradmin'), { id_provider: 'Google' });
    expect((await lastMailTo(app, email))?.subject).toContain('with Google');
    const { page, token } = await signInWithGoogle(email, { query: '?return_to=/embed' });
    expect([page.pathname, page.searchParams.get('return_to')]).toEqual(['/profile', '/embed']);
    expect(await clientOf(app.url, token).call(getMe, {})).toMatchObject({ email, id_provider: 'Google' });
  });

  test('refuses an address that was not invited, and an answer with another state', async () => {
    expect(await signInWithGoogle('uninvited@example.org')).toMatchObject({ failure: 'unknown', token: undefined });
    const alter = (answer: URL) => answer.searchParams.set('state', 'another');
    expect(await signInWithGoogle('rep@example.com', { alter })).toMatchObject({
      failure: 'invalid',
      token: undefined,
    });
  });

  test.each([
    [{ nonce: 'another' }, 'invalid'],
    [{ aud: 'another-client' }, 'invalid'],
    [{ exp: 1 }, 'invalid'],
    [{ email_verified: false }, 'unknown'],
    [{ sub: 'a-later-holder-of-the-address' }, 'unknown'],
  ])('refuses a token with %j', async (claims, failure) => {
    expect((await signInWithGoogle('rep@example.com')).token).toBeDefined();
    provider.claims = claims;
    expect(await signInWithGoogle('rep@example.com')).toMatchObject({ failure, token: undefined });
  });

  test('does not get round a required passcode', async () => {
    const { email } = await invite(await app.as('useradmin'), { id_provider: 'Google', mfa_required: true });
    const { page, token } = await signInWithGoogle(email);
    expect([page.pathname, token]).toEqual(['/login', undefined]);
    expect(page.hash).toMatch(/^#status=enrolment_required&challenge=/);
  });
});

describe('a request with the cookie', () => {
  async function statusWith(
    headers: Record<string, string>,
    { path, method }: { path: string; method: string } = getMe,
  ) {
    const cookie = `token=${(await app.as('rep')).token}`;
    return (await fetch(app.url + path, { method, headers: { cookie, ...headers } })).status;
  }

  test('is served for our own page and for a program', async () => {
    expect(await statusWith({})).toBe(200);
    expect(await statusWith({ origin: app.url })).toBe(200);
    expect(await statusWith({ 'sec-fetch-site': 'same-origin' })).toBe(200);
  });

  test('is refused when another site caused it', async () => {
    expect(await statusWith({ origin: 'https://other.example' })).toBe(403);
    expect(await statusWith({ origin: 'null' })).toBe(403);
    expect(await statusWith({ 'sec-fetch-site': 'same-site', origin: provider.url })).toBe(403);
    expect(await statusWith({ 'sec-fetch-site': 'cross-site' }, logout)).toBe(403);
  });

  test('is refused when the page was drawn for another user', async () => {
    expect(await statusWith({ 'x-headroom-user': (await app.as('rep')).user.id })).toBe(200);
    expect(await statusWith({ 'x-headroom-user': (await app.as('rep2')).user.id })).toBe(403);
  });
});

describe('environments', () => {
  /** Asks our own server, under another name. */
  function pageAt(host: string) {
    return new Promise<{ status?: number; body: string }>((resolve) => {
      get(`${app.url}/login`, { headers: { host } }, async (response) => {
        resolve({ status: response.statusCode, body: (await text(response)).replaceAll('&#34;', '"') });
      });
    });
  }
  function useMap(map: object) {
    const variables = { HEADROOM_SECRET: app.ctx.env.HEADROOM_SECRET, ENVIRONMENTS: JSON.stringify(map) };
    app.ctx.env.ENVIRONMENTS = readEnvironment(variables).ENVIRONMENTS;
  }

  test('without a map, every host talks to its own origin', async () => {
    expect((await pageAt('localhost:4100')).body).toContain('{"name":"local","endpoint":""');
    expect((await pageAt('quotes.example')).body).toContain('{"name":"production","endpoint":""');
  });

  test('with one, the host chooses, and an unknown host gets a set-up message', async () => {
    useMap({
      'UAT.example': { name: 'uat', endpoint: app.url },
      '127.0.0.1': { name: 'qa1', google_client_id: 'qa-client' },
    });
    expect((await pageAt('uat.example:8443')).body).toContain(`{"name":"uat","endpoint":"${app.url}"`);
    expect(await pageAt('constructor')).toEqual({ status: 421, body: expect.stringContaining('not set up here') });
    expect((await leaveForGoogle()).request.searchParams.get('client_id')).toBe('qa-client');
    expect(() => useMap({ 'a.example': { name: 'staging' } })).toThrow(/ENVIRONMENTS\.a\.example\.name/);
  });

  test("only the deployment's own page may call from another origin", async () => {
    useMap({ 'uat.example': { name: 'uat' } });
    const allowed = async (origin: string) =>
      (await fetch(app.url + getMe.path, { method: 'OPTIONS', headers: { origin } })).headers.get(
        'access-control-allow-origin',
      );
    expect([await allowed(app.url), await allowed('https://uat.example')]).toEqual([app.url, null]);
  });
});
