import { describe, expect, onTestFinished, test } from 'vitest';
import {
  createGroupMapping,
  listGroupMappings,
} from '../../../src/core/reference/identity/providers/mapping-operations.ts';
import {
  createScimToken,
  createSignInProvider,
  revokeScimToken,
} from '../../../src/core/reference/identity/providers/provider-operations.ts';
import { getUser, type Grant } from '../../../src/core/reference/identity/user-operations.ts';
import { getMe } from '../../../src/core/reference/session/operations.ts';
import { nodeOf } from '../../support/approvals.ts';
import { addQuote, submit } from '../../support/quotes.ts';
import { scimClient } from '../../support/scim.ts';
import { startTestApp } from '../../support/test-app.ts';
import { grant } from '../../support/users.ts';

const USER = 'urn:ietf:params:scim:schemas:core:2.0:User';
const ENTERPRISE = 'urn:ietf:params:scim:schemas:extension:enterprise:2.0:User';

const app = await startTestApp();
const root = await app.as('admin');

async function addProvider(name: string, domain: string, admits_root_admins = false) {
  const fields = {
    name,
    issuer: app.url,
    client_id: 'id',
    client_secret: 'secret',
    domains: [domain],
    admits_root_admins,
  };
  const { id } = await root.call(createSignInProvider, fields);
  const map = (group_name: string, ...roles: Grant[]) =>
    root.call(createGroupMapping, { provider_id: id, group_name, roles });
  return { id, map, ...scimClient(app.url, (await root.call(createScimToken, { id })).token) };
}
const [okta, entra] = [await addProvider('Okta', 'example.com'), await addProvider('Entra', 'example.org')];
await app.runJobs();
const mailAboutProviders = [...app.mail];

const userAt = async (email: string) => (await root.call(getUser, { email })).user;
const add = async (provider: typeof okta, userName: string) =>
  (await provider.send('POST', '/Users', { schemas: [USER], userName })).body.id;

describe('Entra ID', () => {
  test('looks for a user, adds, changes, deactivates and deletes them', async () => {
    await app.runJobs();
    const mailedBefore = app.mail.length;
    expect(await entra.find('Users', 'userName eq "pat@tenant.example"')).toMatchObject({
      totalResults: 0,
      Resources: [],
    });
    const sent = {
      schemas: [USER, ENTERPRISE],
      externalId: 'pat',
      userName: 'Pat@tenant.example',
      active: true,
      emails: [{ primary: true, type: 'work', value: 'Pat@example.org' }],
      meta: { resourceType: 'User' },
      name: { formatted: 'Pat Pretend', familyName: 'Pretend', givenName: 'Pat' },
      roles: [],
      [ENTERPRISE]: { department: 'Sales' },
    };
    const created = await entra.send('POST', '/Users', sent);
    const { id } = created.body;
    const path = `/Users/${id}`;
    expect(created).toMatchObject({
      status: 201,
      body: { userName: sent.userName, emails: sent.emails, active: true },
    });
    expect(created.headers.get('location')).toBe(`${app.url}/scim/v2${path}`);
    expect(created.headers.get('content-type')).toContain('application/scim+json');
    expect(await entra.send('POST', '/Users', sent)).toMatchObject({ status: 409, body: { scimType: 'uniqueness' } });
    for (const filter of [
      'userName eq "pat@TENANT.example"',
      'externalId eq "pat"',
      'emails[type eq "work"].value eq "pat@example.org"',
    ]) {
      expect(await entra.find('Users', filter), filter).toMatchObject({ totalResults: 1, Resources: [{ id }] });
    }

    await entra.patch(
      path,
      { op: 'Add', path: 'emails[type eq "work"].value', value: 'pat.mock@example.org' },
      { op: 'Add', path: 'emails[type eq "home"].value', value: 'pat@home.example' },
      { op: 'Replace', path: 'name.familyName', value: 'Mock' },
      { op: 'Add', path: 'phoneNumbers[type eq "mobile"].value', value: '555 0100' },
      { op: 'Add', path: `${ENTERPRISE}:manager`, value: 'someone' },
      { op: 'Remove', path: 'externalId' },
    );
    expect(await userAt('pat.mock@example.org')).toMatchObject({ id, name: 'Pat Mock', company_provider: 'Entra' });
    const newer = await entra.patch(path, {
      op: 'replace',
      value: { 'name.givenName': 'Patti', [`${ENTERPRISE}:employeeNumber`]: '7' },
    });
    expect(newer.body).toMatchObject({
      name: { givenName: 'Patti', familyName: 'Mock' },
      emails: [{ type: 'work' }, { type: 'home' }],
    });

    const mangled = { op: 'Replace', path: 'emails[type eq "work"].value', value: 'gone' };
    await entra.patch(path, mangled, { op: 'Replace', path: 'active', value: 'False' });
    expect((await entra.send('GET', path)).body.active).toBe(false);
    expect((await userAt('pat.mock@example.org')).status).toBe('Disabled');

    expect((await entra.send('DELETE', path)).status).toBe(204);
    expect((await entra.send('GET', path)).status).toBe(404);
    expect((await entra.send('POST', '/Users', { userName: 'pat.mock@example.org' })).body).toMatchObject({
      id,
      active: true,
    });
    await app.runJobs();
    // The user admin was told of the provider, and nobody else is mailed.
    const mail = [...mailAboutProviders, ...app.mail.slice(mailedBefore)];
    expect(new Set(mail.flatMap(({ to }) => to))).toEqual(new Set(['useradmin@example.com']));
  });

  test('fills and empties a group, which is mapped by its object ID', async () => {
    const [externalId, value] = [crypto.randomUUID(), await add(entra, 'sam@example.org')];
    await entra.map(externalId, grant('SALES_USER', 'APJ'));
    const { id } = (
      await entra.send('POST', '/Groups', { externalId, displayName: 'Sales APJ', meta: { resourceType: 'Group' } })
    ).body;
    const members = [{ $ref: null, value }];
    await entra.patch(
      `/Groups/${id}`,
      { op: 'Add', path: 'members', value: members },
      { op: 'Add', path: 'members', value: members },
    );
    expect((await userAt('sam@example.org')).roles).toEqual([grant('SALES_USER', 'APJ')]);
    const found = await entra.find('Groups', `id eq "${id}" and members eq "${value}"`, '&excludedAttributes=members');
    expect(found.Resources).toEqual([expect.not.objectContaining({ members: expect.anything() })]);
    expect((await root.call(listGroupMappings, {})).unmapped).toEqual([]);

    const other = await add(entra, 'kim@example.org');
    await entra.patch(`/Groups/${id}`, { op: 'Add', path: 'members', value: [{ value: other }] });
    expect(
      (await entra.patch(`/Groups/${id}`, { op: 'Remove', path: 'members', value: members })).body.members,
    ).toEqual([{ value: other }]);
    expect((await userAt('sam@example.org')).roles).toEqual([]);
  });
});

describe('Okta', () => {
  test('takes over an existing user, and replaces them whole without setting a password', async () => {
    const before = await userAt('rep2@example.com');
    const sent = {
      schemas: [USER],
      userName: before.email,
      displayName: before.name,
      password: 'never to be kept',
      groups: [],
      active: true,
    };
    expect((await okta.send('POST', '/Users', sent)).body.id).toBe(before.id);
    const replaced = await okta.send('PUT', `/Users/${before.id}`, {
      ...sent,
      id: before.id,
      displayName: 'Robin Renamed',
    });
    expect(JSON.stringify(replaced.body)).not.toContain(sent.password);
    expect(await userAt(before.email)).toMatchObject({
      name: 'Robin Renamed',
      roles: before.roles,
      company_provider: null,
    });
  });

  test('pushes, renames and deletes a group', async () => {
    const [first, second] = [await add(okta, 'first@example.com'), await add(okta, 'second@example.com')];
    await okta.map('Desk', grant('DEAL_DESK'));
    const { id } = (await okta.send('POST', '/Groups', { displayName: 'Desk', members: [] })).body;
    const holders = async () => [
      (await userAt('first@example.com')).roles.length,
      (await userAt('second@example.com')).roles.length,
    ];
    await okta.patch(`/Groups/${id}`, {
      op: 'add',
      path: 'members',
      value: [{ value: first, display: 'first@example.com' }],
    });
    await okta.patch(`/Groups/${id}`, { op: 'replace', value: { id, displayName: 'Deal desk' } });
    expect(await holders()).toEqual([1, 0]);
    await okta.patch(`/Groups/${id}`, { op: 'replace', path: 'members', value: [{ value: second }] });
    expect(await holders()).toEqual([0, 1]);
    await okta.send('PUT', `/Groups/${id}`, {
      displayName: 'Deal desk',
      members: [{ value: first }, { value: second }],
    });
    await okta.patch(`/Groups/${id}`, { op: 'remove', path: `members[value eq "${second}"]` });
    expect(await holders()).toEqual([1, 0]);
    expect((await okta.send('DELETE', `/Groups/${id}`)).status).toBe(204);
    expect(await holders()).toEqual([0, 0]);

    const { Resources, totalResults } = (await okta.send('GET', '/Users')).body;
    expect((await okta.send('GET', '/Users?startIndex=2&count=1')).body).toMatchObject({
      totalResults,
      startIndex: 2,
      itemsPerPage: 1,
      Resources: [Resources[1]],
    });
  });

  test('deactivates an approver, which ends their sessions and reassigns their approvals', async () => {
    const rep = await app.as('rep');
    const draft = await addQuote(app, { region: 'Antarctica', fields: { discount_pct: '15' } });
    await okta.map('Polar', { value: 'SALES_DIRECTOR', assignment: 'ACCOUNT', assignment_value: [draft.account_id] });
    const id = await add(okta, 'polar@example.com');
    await okta.send('POST', '/Groups', { displayName: 'Polar', members: [{ value: id }] });
    const director = await app.as('polar');
    const quote = await submit(rep, draft);
    const asked = async () => (await app.runJobs().then(() => nodeOf(rep, quote, 'Sales director'))).seats[0]!.people;
    expect(await asked()).toEqual([director.user.name]);

    await okta.patch(`/Users/${id}`, { op: 'replace', value: { active: false } });
    await expect(director.call(getMe, {})).rejects.toMatchObject({ code: 'SESSION_EXPIRED' });
    expect(await asked()).toEqual(['Rene Specimen']);
    const { history } = await root.call(getUser, { email: 'polar@example.com' });
    expect(history.map(({ summary }) => summary)).toContain('Okta deactivated the user');
  });
});

test("a provider reaches neither another's users, nor other domains, nor a root admin", async () => {
  const id = await add(okta, 'ours@example.com');
  expect((await entra.patch(`/Users/${id}`, { op: 'replace', value: { active: false } })).status).toBe(404);
  expect((await entra.send('POST', '/Users', { userName: 'rep@example.com' })).body.detail).toContain('at example.org');
  const group = (await entra.send('POST', '/Groups', { displayName: 'Taken', members: [{ value: id }] })).body;
  onTestFinished(async () => {
    await entra.send('DELETE', `/Groups/${group.id}`);
  });
  expect(group.members).toEqual([]);
  expect((await okta.patch(`/Users/${id}`, { op: 'replace', path: 'userName', value: 'cfo@example.com' })).status).toBe(
    409,
  );
  const admin = await add(okta, 'admin@example.com');
  expect(
    (await okta.patch(`/Users/${admin}`, { op: 'replace', path: 'userName', value: 'mine@example.com' })).status,
  ).toBe(403);
  expect((await okta.send('DELETE', `/Users/${admin}`)).status).toBe(403);
});

test('a bad request gets a SCIM error that names the cause, and changes nothing', async () => {
  const path = `/Users/${await add(okta, 'whole@example.com')}`;
  const rename = { op: 'replace', path: 'displayName', value: 'Changed' };
  const answers = [
    await okta.send('POST', '/Users', '{'),
    await okta.send('POST', '/Users', {}),
    await okta.send('POST', '/Users', { userName: 'nul@example.com', displayName: '\0' }),
    await okta.send('GET', '/Users?filter=userName'),
    await okta.send('GET', '/Users?filter=title eq "x"'),
    await okta.patch(path, rename, { op: 'replace', path: 'active', value: 'perhaps' }),
    await okta.patch(path, rename, { op: 'remove' }),
    await okta.patch(path, rename, { op: 'add', path: 'emails[', value: 'x' }),
  ];
  expect(answers.map(({ status, body }) => `${status} ${body.scimType}`)).toEqual(
    [
      'invalidSyntax',
      'invalidValue',
      'invalidValue',
      'invalidFilter',
      'invalidFilter',
      'invalidValue',
      'noTarget',
      'invalidPath',
    ].map((type) => `400 ${type}`),
  );
  expect((await userAt('whole@example.com')).name).toBe('whole@example.com');
  for (const missing of ['/Users/not-an-id', '/Nothing'])
    expect((await okta.send('GET', missing)).body.status).toBe('404');
});

test('the service describes itself, and only to a token that is in force', async () => {
  const provider = await addProvider('Brief', 'example.net');
  expect((await provider.send('GET', '/ServiceProviderConfig')).body.patch).toEqual({ supported: true });
  expect((await provider.send('GET', `/Schemas/${USER}`)).body.name).toBe('User');
  expect((await provider.send('GET', '/ResourceTypes')).body.totalResults).toBe(2);
  await root.call(revokeScimToken, { id: provider.id });
  for (const client of [provider, scimClient(app.url, root.token), scimClient(app.url, '')]) {
    expect((await client.send('GET', '/Users')).status).toBe(401);
  }
});
