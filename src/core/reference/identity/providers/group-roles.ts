import { groupBy } from '../../../foundation/collections/group-by.ts';
import type { Grant } from '../user-operations.ts';

/** One grant for each region or account, so that grants can be compared and subtracted. */
function split(grants: readonly Grant[]): Grant[] {
  return grants.flatMap((grant) =>
    grant.assignment ? grant.assignment_value.map((value) => ({ ...grant, assignment_value: [value] })) : [grant],
  );
}

function join(parts: readonly Grant[]): Grant[] {
  return [...groupBy(parts, ({ value, assignment }) => `${value} ${assignment}`).values()].map((same) => ({
    ...(same[0] as Grant),
    assignment_value: [...new Set(same.flatMap(({ assignment_value }) => assignment_value))].sort(),
  }));
}

function without(grants: readonly Grant[], others: readonly Grant[]): Grant[] {
  const keyOf = ({ value, assignment, assignment_value }: Grant): string =>
    [value, assignment, assignment_value].join();
  const excluded = new Set(split(others).map(keyOf));
  return split(grants).filter((part) => !excluded.has(keyOf(part)));
}

/**
 * A user's roles after their groups have changed to grant `wanted`. `given` holds the roles that came only from groups,
 * and only those are ever removed. Roles that an admin granted stay.
 */
export function applyGroupRoles(
  user: { held: readonly Grant[]; given: readonly Grant[] },
  wanted: readonly Grant[],
): { held: Grant[]; given: Grant[] } {
  const granted = without(user.held, user.given);
  const given = without(wanted, granted);
  return { held: join([...granted, ...given]), given: join(given) };
}
