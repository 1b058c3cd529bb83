import { randomUUID } from 'node:crypto';
import { DEMO_PASSWORD } from '../../mocks/demo/company/people.ts';
import type { InputOf } from '../../src/core/foundation/api/operation.ts';
import { resetPassword } from '../../src/core/reference/identity/credential-operations.ts';
import type { Role } from '../../src/core/reference/identity/roles.ts';
import {
  getUser,
  type Grant,
  inviteUser,
  updateUser,
  type UserFields,
} from '../../src/core/reference/identity/user-operations.ts';
import type { Client } from './client.ts';

export type Invitation = Partial<InputOf<typeof inviteUser>>;

export function grant(value: Role, ...regions: string[]): Grant {
  return { value, assignment: regions.length > 0 ? 'REGION' : null, assignment_value: regions };
}

export const tokenIn = (link = '') => new URL(link).searchParams.get('token')!;

/** Invites a seller with an address of their own. */
export async function invite(admin: Client, fields: Invitation = {}) {
  const login = `user-${randomUUID().slice(0, 8)}`;
  const user = { name: `Tess ${login}`, email: `${login}@example.com`, roles: [grant('SALES_USER')], ...fields };
  return { ...user, login, ...(await admin.call(inviteUser, user)) };
}

/** Gives the user the demo's password. */
export function acceptInvitation(client: Client, link: string | undefined) {
  return client.call(resetPassword, { token: tokenIn(link), password: DEMO_PASSWORD });
}

export async function editUser(admin: Client, email: string, changes: Partial<UserFields>) {
  return admin.call(updateUser, { ...(await admin.call(getUser, { email })).user, ...changes });
}
