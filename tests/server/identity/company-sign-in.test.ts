import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { DEMO_PASSWORD } from '../../../mocks/demo/company/people.ts';
import { startIdentityProvider } from '../../../mocks/identity-provider/start-identity-provider.ts';
import type { InputOf } from '../../../src/core/foundation/api/operation.ts';
import { changePassword, forgotPassword } from '../../../src/core/reference/identity/credential-operations.ts';
import { createInvitationLink } from '../../../src/core/reference/identity/invitation-operations.ts';
import {
  createGroupMapping,
  deleteGroupMapping,
  listGroupMappings,
  updateGroupMapping,
} from '../../../src/core/reference/identity/providers/mapping-operations.ts';
import {
  checkSignInProvider,
  createScimToken,
  createSignInProvider,
  deleteSignInProvider,
  listSignInProviders,
  updateSignInProvider,
} from '../../../src/core/reference/identity/providers/provider-operations.ts';
import { listSignInOptions } from '../../../src/core/reference/identity/providers/sign-in-options.ts';
import { getUser, type Grant, setUserDisabled } from '../../../src/core/reference/identity/user-operations.ts';
import { getMe, GOOGLE_SIGN_IN_PATH, login } from '../../../src/core/reference/session/operations.ts';
import { clientOf } from '../../support/client.ts';
import { scimClient } from '../../support/scim.ts';
import { startTestApp } from '../../support/test-app.ts';
import { editUser, grant, invite } from '../../support/users.ts';
import { CLIENT, startOpenIdProvider } from './openid-provider.ts';
import { lastMailTo } from './people.ts';

const google = await startIdentityProvider([]);
afterAll(() => google.close());
const app = await startTestApp({ GOOGLE_ISSUER: google.url });
const [it, useradmin, root] = await Promise.all([app.as('it'), app.as('useradmin'), app.as('admin')]);

async function addProvider(name: string, domain: string, claimsInIdToken: boolean) {
  const { issuer, signIn } = await startOpenIdProvider(app.url, { claimsInIdToken });
  const { id } = await it.call(createSignInProvider, {
    ...CLIENT,
    name,
    issuer,
    domains: [domain],
    creates_users: claimsInIdToken,
  });
  async function edit(changes: Partial<InputOf<typeof updateSignInProvider>>, admin = it) {
    const { providers } = await admin.call(listSignInProviders, {});
    return admin.call(updateSignInProvider, { ...providers.find((other) => other.id === id)!, ...changes });
  }
  const map = (group_name: string, ...roles: Grant[]) =>
    useradmin.call(createGroupMapping, { provider_id: id, group_name, roles });
  return { id, issuer, edit, map, signIn: signIn.bind(null, id) };
}
const okta = await addProvider('Okta', 'example.com', false);
const entra = await addProvider('Entra', '@Example.ORG', true);

const me = ({ token }: { token?: string }) => clientOf(app.url, token).call(getMe, {});
const rolesOf = async (email: string) => (await root.call(getUser, { email })).user.roles;
const withPassword = (email: string, password = DEMO_PASSWORD) => app.stranger.call(login, { email, password });

describe('signing in', () => {
  test('works through several providers at once, each for its own domains', async () => {
    expect((await app.stranger.call(listSignInOptions, {})).map(({ name }) => name)).toEqual(['Entra', 'Okta']);
    expect(await me(await okta.signIn({ email: 'Renewals@Example.com', email_verified: true }))).toMatchObject({
      email: 'renewals@example.com',
    });
    expect(await me(await entra.signIn({ preferred_username: 'pat@example.org', name: 'Pat Pretend' }))).toMatchObject({
      name: 'Pat Pretend',
      company_provider: 'Entra',
      roles: [],
    });
    expect(await entra.signIn({ email: 'renewals@example.com' })).toMatchObject({
      failure: 'company_address',
      token: undefined,
    });
    const { history } = await root.call(getUser, { email: 'renewals@example.com' });
    expect(history[0]!.summary).toBe('Signed in with Okta');
  });

  test.each([
    [{ email: 'uninvited@example.com' }, 'company_unknown'],
    [{ email: 'rep2@example.com', email_verified: false }, 'company_address'],
    [{ email: 'rep2@notexample.com' }, 'company_address'],
    [{ email: 'rep\u200b2@example.com' }, 'company_address'],
    [{ email: 'admin@example.com' }, 'company_root_admin'],
  ])('is refused for %j', async (claims, failure) => {
    expect(await okta.signIn(claims)).toMatchObject({ failure, token: undefined });
  });

  test('is refused with another state, a wrong secret, or a provider that is turned off', async () => {
    const rep = { email: 'rep@example.com' };
    const alter = (address: URL) => {
      if (address.searchParams.has('code')) address.searchParams.set('state', 'another');
    };
    expect((await okta.signIn(rep, alter)).failure).toBe('company_invalid');
    onTestFinished(async () => {
      await okta.edit({ ...CLIENT, is_enabled: true });
    });
    await okta.edit({ client_secret: 'wrong' });
    expect((await okta.signIn(rep)).failure).toBe('company_invalid');
    await okta.edit({ is_enabled: false });
    expect((await okta.signIn(rep)).failure).toBe('company_unavailable');
  });

  test('follows the account and not the address, until the user has been disabled', async () => {
    const { id, email } = await invite(useradmin);
    await okta.signIn({ sub: 'first', email });
    expect(await me(await okta.signIn({ sub: 'first', email: 'renamed@example.com' }))).toMatchObject({ id });
    expect((await okta.signIn({ sub: 'second', email })).failure).toBe('company_unknown');
    await useradmin.call(setUserDisabled, { id, is_disabled: true });
    expect((await okta.signIn({ sub: 'first', email })).failure).toBe('company_unknown');
    await useradmin.call(setUserDisabled, { id, is_disabled: false });
    expect(await me(await okta.signIn({ sub: 'second', email }))).toMatchObject({ id });
  });

  test('does not get round a required passcode', async () => {
    const { page, token } = await okta.signIn({ email: (await invite(useradmin, { mfa_required: true })).email });
    expect([page.hash, token]).toEqual([expect.stringContaining('enrolment_required'), undefined]);
  });

  test('gives no password to someone whom a provider added', async () => {
    const { id, email } = await me(await entra.signIn({ email: 'leaver@example.org' }));
    await app.stranger.call(forgotPassword, { email });
    expect((await lastMailTo(app, email))!.subject).toBe('Sign in to Headroom with Entra');
    await expect(useradmin.call(createInvitationLink, { id })).rejects.toMatchObject({ code: 'CONFLICT' });
  });
});

describe('groups', () => {
  test('give roles and regions, and take back only what they gave', async () => {
    const emea = await okta.map('Directors EMEA', grant('SALES_DIRECTOR', 'EMEA'));
    await okta.map('Directors APJ', grant('SALES_DIRECTOR', 'APJ'), grant('SALES_USER'));
    const { email } = await invite(useradmin);
    await okta.signIn({ email, groups: ['directors emea', 'Directors APJ', 'Everyone'] });
    expect(await rolesOf(email)).toEqual([grant('SALES_USER'), grant('SALES_DIRECTOR', 'APJ', 'EMEA')]);
    expect((await useradmin.call(listGroupMappings, {})).unmapped).toEqual([
      { provider_id: okta.id, group_name: 'Everyone', member_count: 1 },
    ]);

    await editUser(useradmin, email, { roles: [...(await rolesOf(email)), grant('CATALOG_USER')] });
    await okta.signIn({ email, groups: 'Directors EMEA' });
    await useradmin.call(updateGroupMapping, {
      ...emea,
      version: 1,
      group_name: 'Directors EMEA',
      roles: [grant('RVP', 'EMEA')],
    });
    expect(await rolesOf(email)).toEqual([grant('CATALOG_USER'), grant('SALES_USER'), grant('RVP', 'EMEA')]);
    await useradmin.call(deleteGroupMapping, emea);
    expect(await rolesOf(email)).toEqual([grant('CATALOG_USER'), grant('SALES_USER')]);
  });

  test("never give root admin, an unknown region, a staff role to a partner's user, or a role to the admin who maps them", async () => {
    const asRoot = root.call(createGroupMapping, {
      provider_id: okta.id,
      group_name: 'Admins',
      roles: [grant('ROOT_ADMIN')],
    });
    await expect(asRoot).rejects.toThrow('cannot give root admin');
    await expect(okta.map('Polar', grant('RVP', 'Arctic'))).rejects.toThrow('unknown region');
    await okta.map('Desk', grant('DEAL_DESK'));
    await okta.signIn({ email: 'partner@example.com', groups: ['Desk'] });
    expect(await rolesOf('partner@example.com')).toEqual([grant('SALES_USER')]);
    await okta.signIn({ email: 'useradmin@example.com', groups: ['Helpdesk'] });
    onTestFinished(async () => {
      await okta.signIn({ email: 'useradmin@example.com', groups: [] });
    });
    await expect(okta.map('Helpdesk', grant('CFO'))).rejects.toThrow('your own roles');
  });

  test('that are too many to list stop the sign-in, and no role is lost', async () => {
    await entra.map('Sellers', grant('SALES_USER'));
    const email = 'joiner@example.org';
    await entra.signIn({ email, groups: ['Sellers'] });
    const pointer = { _claim_names: { groups: 'src1' }, _claim_sources: { src1: { endpoint: entra.issuer } } };
    expect((await entra.signIn({ email, ...pointer })).failure).toBe('company_groups');
    expect(await rolesOf(email)).toEqual([grant('SALES_USER')]);
  });

  test('that SCIM takes a user out of stop counting at once, whatever their last sign-in claimed', async () => {
    const scim = scimClient(app.url, (await it.call(createScimToken, { id: okta.id })).token);
    await okta.map('Counsel', grant('LEGAL_MANAGER'));
    const email = 'counsel@example.com';
    const { id } = (await scim.send('POST', '/Users', { userName: email })).body;
    const group = (await scim.send('POST', '/Groups', { displayName: 'Counsel', members: [{ value: id }] })).body;
    const session = await okta.signIn({ email, groups: ['Counsel'] });
    expect((await me(session)).own_role_ids).toEqual(['LEGAL_MANAGER']);
    await scim.patch(`/Groups/${group.id}`, { op: 'remove', path: `members[value eq "${id}"]` });
    expect((await me(session)).own_role_ids).toEqual([]);
  });
});

describe('a provider', () => {
  test('can be required of its domains, and a root admin keeps their password', async () => {
    await okta.signIn({ email: 'rep@example.com' });
    await okta.edit({ is_required: true });
    onTestFinished(async () => {
      await okta.edit({ is_required: false, is_enabled: true });
    });
    for (const attempt of [['rep@example.com'], ['nobody@example.com'], ['admin@example.com', 'wrong']] as [
      string,
      string?,
    ][]) {
      await expect(withPassword(...attempt)).rejects.toThrow('People at example.com sign in with Okta.');
    }
    expect(await withPassword('admin@example.com')).toEqual({ status: 'signed_in' });
    const change = (await app.as('rep')).call(changePassword, {
      current_password: DEMO_PASSWORD,
      password: 'another long password',
    });
    await expect(change).rejects.toThrow('You sign in with Okta');
    expect((await lastMailTo(app, (await invite(useradmin)).email))!.subject).toContain('with Okta');

    const visit = (url: string, cookie = '') => fetch(url, { redirect: 'manual', headers: { cookie } });
    const left = await visit(app.url + GOOGLE_SIGN_IN_PATH);
    const chosen = await visit(`${left.headers.get('location')}&login_hint=rep@example.com`);
    const back = await visit(chosen.headers.get('location')!, left.headers.getSetCookie()[0]!.split(';')[0]);
    expect(back.headers.get('location')).toContain('failure=company_required');

    await okta.edit({ is_enabled: false });
    expect(await withPassword('rep@example.com')).toEqual({ status: 'signed_in' });
  });

  test('serves root admins only once a root admin says so, and is then theirs alone to change', async () => {
    await expect(okta.edit({ admits_root_admins: true })).rejects.toMatchObject({ code: 'FORBIDDEN' });
    await okta.edit({ admits_root_admins: true }, root);
    onTestFinished(async () => {
      await okta.edit({ admits_root_admins: false }, root);
    });
    expect((await me(await okta.signIn({ email: 'admin@example.com' }))).own_role_ids).toContain('ROOT_ADMIN');
    await expect(okta.edit({ admits_root_admins: false })).rejects.toMatchObject({ code: 'FORBIDDEN' });
    await expect(it.call(createScimToken, { id: okta.id })).rejects.toMatchObject({ code: 'FORBIDDEN' });
  });

  test.each([
    [{ domains: ['example.com'] }, 'example.com belongs to Okta'],
    [{ domains: ['https://example.net'] }, 'Enter domains such as'],
    [{ name: 'okta' }, 'Another provider has this name'],
    [{ client_id: 'another' }, 'needs its secret'],
    [{ ...CLIENT, client_id: 'untried', is_required: true }, 'Someone must sign in'],
    [{ ...CLIENT, issuer: 'http://id.example.org' }, 'Enter an https address'],
    [{ ...CLIENT, issuer: 'https://login.microsoftonline.com/common/v2.0' }, "your tenant's ID"],
  ])('cannot be saved with %j', async (changes, message) => {
    await expect(entra.edit(changes)).rejects.toThrow(message);
  });

  test('can be tested, and its secret is never shown or stored in clear', async () => {
    onTestFinished(async () => {
      await entra.edit({ ...CLIENT, issuer: entra.issuer });
    });
    await entra.edit({ issuer: `${entra.issuer}/.well-known/openid-configuration` });
    expect(await it.call(checkSignInProvider, { id: entra.id })).toBeNull();
    await entra.edit({ ...CLIENT, issuer: `${entra.issuer}/elsewhere` });
    await expect(it.call(checkSignInProvider, { id: entra.id })).rejects.toThrow('no usable discovery document');
    const stored = await Promise.all(
      (['sign_in_providers', 'audit_entries'] as const).map((table) =>
        app.ctx.db.selectFrom(table).selectAll().execute(),
      ),
    );
    expect(JSON.stringify([stored, await it.call(listSignInProviders, {})])).not.toContain(CLIENT.client_secret);
  });
});

test('user admins and root admins are told whenever an IT admin trusts someone new', async () => {
  const provider = await addProvider('Watched', 'watched.example', true);
  onTestFinished(async () => {
    await it.call(deleteSignInProvider, { id: provider.id });
  });
  const lastSubject = async (admin = useradmin) => (await lastMailTo(app, admin.user.email))!.subject;
  for (const admin of [useradmin, root])
    expect(await lastSubject(admin)).toBe('Indy Stub added the sign-in provider Watched');
  await provider.edit({ groups_claim: 'roles' });
  expect(await lastSubject()).toContain('added');
  await provider.edit({ domains: ['watched.example', 'more.watched.example'] });
  expect((await lastMailTo(app, useradmin.user.email))!.text).toContain('more.watched.example');
  await it.call(createScimToken, { id: provider.id });
  expect(await lastSubject()).toContain('made a provisioning token');
});
