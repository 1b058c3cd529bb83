import { type Access, readPermissionSet } from '../../../src/server/features/crm/package/permission-set.ts';
import type { Session } from './crm.ts';
import type { FieldDefinition } from './fields.ts';
import { INTEGRATION_USER_ID, type Org, type Row, rowsOf } from './org.ts';
import { OBJECT_NAMES, type ObjectName, SCHEMA } from './schema.ts';

// A right is written as `read Opportunity`, `edit Opportunity.Type`, `use RECORD_TYPE_ID` or `ApiEnabled`.

/** What the package's own permission sets give the integration user. A right to a field that is absent does nothing. */
export const PACKAGE_RIGHTS: ReadonlySet<string> = new Set(
  [readPermissionSet('integration'), readPermissionSet('optionalFields')].flatMap(({ grants, userPermissions }) => [
    ...grants.map(({ on, access }) => `${access} ${on}`),
    ...userPermissions,
  ]),
);

/** What the install guide has an admin grant on the company's own fields. Accounts are only read. */
export const COMPANY_FIELD_RIGHTS = OBJECT_NAMES.flatMap((object) =>
  SCHEMA[object].fields
    .filter(({ group }) => group === 'company')
    .flatMap(({ name }) => (object === 'Account' ? ['read'] : ['read', 'edit']).map((to) => `${to} ${object}.${name}`)),
);

/** Only the integration user is limited by its permission sets. Every other user of the mock may do everything. */
export function hasRight({ crm: { org }, userId }: Session, right: string): boolean {
  if (userId !== INTEGRATION_USER_ID) return true;
  return (PACKAGE_RIGHTS.has(right) || org.granted.includes(right)) && !org.revoked.includes(right);
}

export function mayAccess(session: Session, object: ObjectName, access: Access): boolean {
  const { accessFollows } = SCHEMA[object];
  if (accessFollows === 'everyone' && access === 'read') return true;
  if (!accessFollows) return hasRight(session, `${access} ${object}`);
  return hasRight(session, `${access === 'read' ? 'read' : 'edit'} ${accessFollows}`);
}

export function mayAccessField(
  session: Session,
  object: ObjectName,
  { name, target, isSecured }: FieldDefinition,
  access: 'read' | 'edit',
): boolean {
  if (target && !mayAccess(session, target as ObjectName, 'read')) return false;
  return !(isSecured || name.endsWith('__c')) || hasRight(session, `${access} ${object}.${name}`);
}

/** The record types that the user may give an opportunity, their default first. */
export function recordTypesOf(session: Session): Row[] {
  return rowsOf(session.crm.org, 'RecordType').filter(({ Id }) => hasRight(session, `use ${Id}`));
}

/** The org for reading. As in Salesforce, an object or a field that the user may not read does not exist. */
export function visibleOrg(session: Session): Org {
  const { org } = session.crm;
  const hidden = OBJECT_NAMES.flatMap((object) =>
    mayAccess(session, object, 'read')
      ? SCHEMA[object].fields.flatMap((field) =>
          mayAccessField(session, object, field, 'read') ? [] : `${object}.${field.name}`,
        )
      : object,
  );
  return { ...org, removed: [...org.removed, ...hidden] };
}
