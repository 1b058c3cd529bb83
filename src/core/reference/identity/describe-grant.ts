import type { Option } from '../../foundation/api/schemas.ts';
import { ROLE_LABELS } from './roles.ts';
import type { Grant } from './user-operations.ts';

/** The names of the regions or accounts that a role is assigned to. */
export function assignmentNames({ assignment_value }: Grant, accounts: readonly Option[]): string[] {
  return assignment_value.map((id) => accounts.find(({ value }) => value === id)?.label ?? id);
}

/** "Sales director (APJ, EMEA)" */
export function describeGrant(grant: Grant, accounts: readonly Option[]): string {
  const names = assignmentNames(grant, accounts).sort();
  return ROLE_LABELS[grant.value] + (names.length > 0 ? ` (${names.join(', ')})` : '');
}
