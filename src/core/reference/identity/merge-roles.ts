import type { RoleEntry } from './roles.ts';

/** A delegated role that the user already holds widens its assignment; any other is added, flagged as delegated. */
export function mergeRoles(own: readonly RoleEntry[], delegated: readonly RoleEntry[]): RoleEntry[] {
  const merged = own.map((role) => ({ ...role }));
  for (const role of delegated) {
    const held = merged.find(({ value, assignment }) => value === role.value && assignment === role.assignment);
    if (held) held.assignment_value = [...new Set([...held.assignment_value, ...role.assignment_value])];
    else merged.push({ ...role, is_deligated_role: true });
  }
  return merged;
}
