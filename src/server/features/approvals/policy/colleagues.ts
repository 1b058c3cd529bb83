import { sql } from 'kysely';
import type { Colleague } from '../../../../core/features/approvals/members.ts';
import { type Group, peopleNamedBy } from '../../../../core/features/approvals/policy.ts';
import { ROLES_WITHOUT_QUOTES } from '../../../../core/reference/identity/capabilities.ts';
import { holdsEveryWord } from '../../../foundation/db/matching.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { userIsActive } from '../../../reference/identity/active-users.ts';

interface Wanted {
  /** Their members and backups. */
  groups?: readonly Group[];
  ids?: readonly string[];
  /** Words to find in a name or an address. */
  matching?: string;
}

/** The users who could be asked to approve: active staff who can see quotes. */
export async function loadColleagues(ctx: Context, { groups = [], ids = [], matching }: Wanted): Promise<Colleague[]> {
  const named = [...ids, ...peopleNamedBy({ groups })];
  const roles = groups.flatMap((group) => group.roles);
  const { rows } = await sql<Colleague>`
    select users.id, name, email,
      json_agg(json_build_object('role', role, 'assignment', assignment, 'assignment_values', assignment_values)) as roles
    from users join user_roles on user_id = users.id
    where ${userIsActive} and partner_account_id is null
      and (users.id = any(${named}::uuid[])
        or users.id in (select user_id from user_roles where role = any(${roles}::text[]))
        or ${matching === undefined ? false : holdsEveryWord(matching, ['name', 'email'])})
    group by users.id having bool_or(role <> all(${ROLES_WITHOUT_QUOTES}::text[]))
    order by name, users.id`.execute(ctx.db);
  return rows;
}

export async function namesOf(ctx: Context, ids: readonly (string | null)[]): Promise<Map<string | null, string>> {
  const { rows } = await sql<{ id: string; name: string }>`
    select id, name from users where id = any(${ids.filter(Boolean)}::uuid[])`.execute(ctx.db);
  return new Map(rows.map(({ id, name }) => [id, name]));
}
