import type { Facts } from '../../reference/conditions/tree.ts';
import type { Role } from '../../reference/identity/roles.ts';
import type { Person } from '../../reference/identity/user.ts';
import type { Group } from './policy.ts';

/** An active staff user, who could be asked to approve. */
export interface Colleague extends Person {
  roles: { role: Role; assignment: 'REGION' | 'ACCOUNT' | null; assignment_values: string[] }[];
}

/** What a role's assignment must cover. */
export interface Territory {
  region: string | null;
  account_id: string | null;
}

export function territoryOf({ region, account_id }: Facts): Territory {
  return {
    region: typeof region === 'string' ? region : null,
    account_id: typeof account_id === 'string' ? account_id : null,
  };
}

function covers({ assignment, assignment_values }: Colleague['roles'][number], territory: Territory): boolean {
  const place = assignment === 'REGION' ? territory.region : assignment === 'ACCOUNT' ? territory.account_id : null;
  return place !== null && assignment_values.includes(place);
}

export function membersOf(group: Group, territory: Territory, colleagues: readonly Colleague[]): Colleague[] {
  return colleagues.filter(
    ({ id, roles }) =>
      group.user_ids.includes(id) ||
      roles.some((held) => group.roles.includes(held.role) && (group.is_global || covers(held, territory))),
  );
}

/** Who would be asked: the members or, when there are none, the backup. */
export function peopleFor(group: Group, territory: Territory, colleagues: readonly Colleague[]): Colleague[] {
  const members = membersOf(group, territory, colleagues);
  return members.length > 0 ? members : colleagues.filter(({ id }) => id === group.backup_user_id);
}
