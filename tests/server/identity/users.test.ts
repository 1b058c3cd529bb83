import { describe, expect, test } from 'vitest';
import { DEMO_PASSWORD, DEMO_RESELLER } from '../../../mocks/demo/company/people.ts';
import { addDays } from '../../../src/core/foundation/time/dates.ts';
import { changePassword, generateQr } from '../../../src/core/reference/identity/credential-operations.ts';
import {
  createDelegation,
  endDelegation,
  listMyDelegations,
} from '../../../src/core/reference/identity/delegation-operations.ts';
import {
  createApiToken,
  listApiTokens,
  revokeApiToken,
} from '../../../src/core/reference/identity/token-operations.ts';
import {
  downloadUsers,
  getUser,
  listUsers,
  searchUsers,
  sendPassword,
  setUserDisabled,
  updateUser,
} from '../../../src/core/reference/identity/user-operations.ts';
import {
  getMe,
  impersonate,
  introspect,
  login,
  stopImpersonating,
} from '../../../src/core/reference/session/operations.ts';
import {
  getIsDisabled,
  getIsReloadRequired,
  resetUserReload,
} from '../../../src/core/reference/session/poll-operations.ts';
import { today } from '../../../src/server/foundation/platform/context.ts';
import { type Client, clientOf } from '../../support/client.ts';
import { startTestApp } from '../../support/test-app.ts';
import { editUser, grant, type Invitation, invite } from '../../support/users.ts';
import { addUser, lastMailTo, refusal } from './people.ts';

const app = await startTestApp();

const newcomer = async (fields: Invitation = {}) => app.as((await invite(await app.as('admin'), fields)).login);
const historyOf = async (email: string) => (await (await app.as('admin')).call(getUser, { email })).history;
function delegate(from: Client, delegate_id: string, firstDay = 0, lastDay = firstDay) {
  const [starts_on, ends_on] = [addDays(today(app.ctx), firstDay), addDays(today(app.ctx), lastDay)];
  return from.call(createDelegation, { delegate_id, starts_on, ends_on });
}

describe('users', () => {
  test('a change of roles is audited, and open sessions are told to take it in', async () => {
    const [admin, seller] = [await app.as('useradmin'), await newcomer()];
    const { access_version } = await seller.call(introspect, {});
    expect(await seller.call(getIsReloadRequired, {})).toEqual({ reload_required: false });

    await editUser(admin, seller.user.email, { roles: [grant('SALES_DIRECTOR', 'EMEA')] });
    expect((await historyOf(seller.user.email))[0]).toMatchObject({
      actor_name: 'Uma Filler',
      summary: 'Changed roles: granted Sales director (EMEA); removed Sales user',
    });
    expect(await seller.call(getIsReloadRequired, {})).toEqual({ reload_required: true });
    await seller.call(resetUserReload, {});
    expect(await seller.call(getIsReloadRequired, {})).toEqual({ reload_required: false });
    expect(await seller.call(getIsReloadRequired, { access_version })).toEqual({ reload_required: true });
  });

  test('an edit of an older version is stale', async () => {
    const admin = await app.as('useradmin');
    const { user } = await admin.call(getUser, await invite(admin));
    await admin.call(updateUser, { ...user, name: 'First' });
    expect(await refusal(admin.call(updateUser, { ...user, name: 'Second' }))).toBe('STALE');
  });

  test.each<[Invitation, string]>([
    [{ email: 'REP@example.com' }, 'There is a user with this address already.'],
    [{ roles: [grant('RVP', 'Atlantis')] }, 'Regional vice president names an unknown region, Atlantis.'],
    [{ roles: [grant('CFO'), grant('CFO')] }, 'CFO is listed twice.'],
    [{ roles: [{ value: 'GAM', assignment: 'ACCOUNT', assignment_value: [] }] }, 'needs at least one account'],
    [{ roles: [grant('DEAL_DESK')], partner_account_id: DEMO_RESELLER.id }, "A partner's user can only be"],
    [{ partner_account_id: 'nothing' }, 'Choose a reseller or a distributor.'],
  ])('an invitation with %j is refused', async (fields, message) => {
    await expect(invite(await app.as('useradmin'), fields)).rejects.toThrow(message);
  });

  test('disabling ends sessions and tokens for good, and the open page learns why', async () => {
    const { id, email, login: name } = await addUser(app);
    const [admin, session] = [await app.as('useradmin'), await app.as(name)];
    const program = clientOf(app.url, (await session.call(createApiToken, { name: 'Billing' })).token);
    await admin.call(setUserDisabled, { id, is_disabled: true });
    expect(await session.call(getIsDisabled, {})).toEqual({ is_disabled: true });
    expect(await refusal(app.stranger.call(login, { email, password: DEMO_PASSWORD }))).toBe('INVALID_CREDENTIALS');
    expect(await admin.call(searchUsers, { text: email })).toEqual([]);

    await admin.call(setUserDisabled, { id, is_disabled: false });
    for (const client of [session, program]) expect(await refusal(client.call(getMe, {}))).toBe('SESSION_EXPIRED');
    expect(await admin.call(searchUsers, { text: email })).toMatchObject([{ id }]);
  });

  test('a search for owners finds only those who may create quotes', async () => {
    const dealDesk = await app.as('dealdesk');
    const found = (text: string) => dealDesk.call(searchUsers, { text, owners_only: true });
    expect(await found('rep2@example.com')).toHaveLength(1);
    expect(await found('legal@example.com')).toEqual([]);
  });

  test('the list and the download hold no secret, and only the company may download', async () => {
    const admin = await app.as('useradmin');
    expect(JSON.stringify(await admin.call(listUsers, {}))).not.toMatch(/argon2|hash|secret/);
    const csv = (await admin.download(downloadUsers, {})).toString();
    expect(csv).toContain('Devi Mockford,director2@example.com,Active,Sales director (APJ)');

    const { id } = await invite(admin, { email: 'contractor@notexample.com', roles: [grant('USER_ADMIN')] });
    const outsider = await app.as('admin');
    await outsider.call(impersonate, { id });
    expect(await refusal(outsider.download(downloadUsers, {}))).toBe('FORBIDDEN');
  });
});

describe('root admin', () => {
  test('is granted and changed only by one who holds it in their own right', async () => {
    const [root, userAdmin, standIn] = [await app.as('admin'), await app.as('useradmin'), await newcomer()];
    await delegate(root, standIn.user.id);
    for (const client of [userAdmin, standIn]) {
      const attempts = [
        invite(client, { roles: [grant('ROOT_ADMIN')] }),
        editUser(client, client.user.email, { roles: [grant('USER_ADMIN'), grant('DEAL_DESK')] }),
        editUser(client, root.user.email, { name: 'Renamed' }),
        client.call(setUserDisabled, { id: root.user.id, is_disabled: true }),
        client.call(sendPassword, root.user),
      ];
      expect(await Promise.all(attempts.map(refusal))).toEqual(attempts.map(() => 'FORBIDDEN'));
    }
  });

  test('the last one stays, even when two step down at once', async () => {
    const first = await app.as('admin');
    await expect(editUser(first, first.user.email, { roles: [] })).rejects.toThrow('last root admin');
    await expect(first.call(setUserDisabled, { id: first.user.id, is_disabled: true })).rejects.toThrow(
      'last root admin',
    );

    const second = await newcomer({ roles: [grant('ROOT_ADMIN')] });
    const outcomes = await Promise.all(
      [first, second].map((root) => refusal(editUser(root, root.user.email, { roles: [] }))),
    );
    expect(outcomes.toSorted()).toEqual(['REFUSED', 'allowed']);
    if (outcomes[0] === 'allowed') await editUser(second, first.user.email, { roles: [grant('ROOT_ADMIN')] });
  });
});

describe('delegation', () => {
  test('merges roles from its first day through its last, and is not passed on', async () => {
    const lender = await newcomer({ roles: [grant('SALES_DIRECTOR', 'EMEA'), grant('DEAL_DESK')] });
    const holder = await invite(await app.as('admin'), { roles: [grant('SALES_DIRECTOR', 'APJ')] });
    const third = await invite(await app.as('admin'), { roles: [] });
    const me = async ({ login: name }: { login: string }) => (await app.as(name)).call(getMe, {});
    await delegate(lender, holder.id, 1, 2);
    await delegate(await app.as(holder.login), third.id, 0, 5);
    expect((await lastMailTo(app, holder.email))?.subject).toBe(`${lender.user.name} has delegated to you`);
    expect(await lender.call(getMe, {})).toMatchObject({ has_delegation: true, is_delegated_to_me: false });
    expect((await me(holder)).is_delegated_to_me).toBe(false);

    app.advance({ days: 2 });
    const during = await me(holder);
    expect(during).toMatchObject({ is_delegated_to_me: true, own_role_ids: ['SALES_DIRECTOR'] });
    expect(during.roles).toEqual([
      { ...grant('SALES_DIRECTOR', 'APJ', 'EMEA'), is_deligated_role: false },
      { ...grant('DEAL_DESK'), is_deligated_role: true },
    ]);
    expect(during.capabilities).not.toContain('create_quote');
    expect((await me(third)).roles).toEqual([{ ...grant('SALES_DIRECTOR', 'APJ'), is_deligated_role: true }]);

    app.advance({ days: 1 });
    expect(await me(holder)).toMatchObject({ is_delegated_to_me: false, delegated_roles: [] });
  });

  test('is made once, to another colleague, for sensible dates', async () => {
    const [lender, { user }] = [await newcomer(), await newcomer()];
    const [made, repeated] = await Promise.all([delegate(lender, user.id, 0, 3), delegate(lender, user.id, 0, 3)]);
    expect(repeated).toEqual(made);
    expect(await refusal(delegate(lender, user.id, 3, 9))).toBe('CONFLICT');
    await expect(delegate(lender, lender.user.id)).rejects.toThrow('other than yourself');
    await expect(delegate(lender, (await app.as('partner')).user.id)).rejects.toThrow('active colleague');
    await expect(delegate(lender, user.id, 9, 8)).rejects.toThrow('before the first');
    await expect(delegate(lender, user.id, -3, -1)).rejects.toThrow('has passed');
  });

  test('is ended by a party to it, and by nobody else', async () => {
    const [lender, holder] = [await newcomer(), await newcomer()];
    const made = await delegate(lender, holder.user.id);
    expect(await refusal((await app.as('rep')).call(endDelegation, made))).toBe('NOT_FOUND');
    expect(await holder.call(listMyDelegations, {})).toMatchObject([{ ...made, status: 'Active' }]);
    await holder.call(endDelegation, made);
    expect((await holder.call(getMe, {})).delegators).toEqual([]);
  });
});

describe('impersonation', () => {
  test('puts both names in the audit trail, and has a way back', async () => {
    const [root, { user: target }] = [await app.as('admin'), await app.as('useradmin')];
    await root.call(impersonate, target);
    expect(await root.call(getMe, {})).toMatchObject({ id: target.id, impersonator: { name: 'Alex Imaginary' } });
    const invited = await invite(root);
    expect((await historyOf(invited.email))[0]).toMatchObject({
      actor_name: 'Uma Filler',
      impersonator_name: 'Alex Imaginary',
    });

    await root.call(stopImpersonating, {});
    expect(await root.call(getMe, {})).toMatchObject({ id: root.user.id, impersonator: null });
    expect((await historyOf(target.email)).slice(0, 2).map(({ summary }) => summary)).toEqual([
      'Stopped acting as Uma Filler',
      'Began acting as Uma Filler',
    ]);
  });

  test("cannot change the user's credentials, and ends with the admin's role", async () => {
    const [root, rep] = [await newcomer({ roles: [grant('ROOT_ADMIN')] }), await app.as('rep')];
    const token = await rep.call(createApiToken, { name: 'Own' });
    await root.call(impersonate, rep.user);
    const attempts = [
      root.call(changePassword, { current_password: DEMO_PASSWORD, password: 'a password of my choosing' }),
      root.call(generateQr, {}),
      root.call(createApiToken, { name: 'Borrowed' }),
      root.call(revokeApiToken, token),
      delegate(root, root.user.id),
    ];
    expect(await Promise.all(attempts.map(refusal))).toEqual(attempts.map(() => 'FORBIDDEN'));
    await editUser(await app.as('admin'), root.user.email, { roles: [] });
    expect(await refusal(root.call(getMe, {}))).toBe('SESSION_EXPIRED');
  });
});

test('an API token acts as its owner until it expires or is revoked, and makes no other', async () => {
  const owner = await newcomer();
  const [weekly, revoked] = [
    await owner.call(createApiToken, { name: 'Weekly', valid_days: 7 }),
    await owner.call(createApiToken, { name: 'Old' }),
  ];
  const program = clientOf(app.url, weekly.token);
  expect(await refusal((await app.as('rep')).call(revokeApiToken, revoked))).toBe('NOT_FOUND');
  await owner.call(revokeApiToken, revoked);
  expect(await refusal(clientOf(app.url, revoked.token).call(getMe, {}))).toBe('SESSION_EXPIRED');
  expect(await refusal(program.call(createApiToken, { name: 'Offspring' }))).toBe('FORBIDDEN');
  const asCookie = await fetch(app.url + introspect.path, { headers: { cookie: `token=${weekly.token}` } });
  expect(asCookie.status).toBe(403);

  app.advance({ days: 6 });
  expect(await program.call(listApiTokens, {})).toMatchObject([{ name: 'Weekly', last_used_at: app.ctx.now() }]);
  app.advance({ days: 1 });
  expect(await refusal(program.call(getMe, {}))).toBe('SESSION_EXPIRED');
});
