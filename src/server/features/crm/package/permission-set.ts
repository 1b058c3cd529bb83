import { readFileSync } from 'node:fs';
import { Parser } from 'saxen';
import { packagePath } from '../../../foundation/platform/package-root.ts';

export type Access = 'read' | 'create' | 'edit' | 'delete';

export interface PermissionSet {
  /** `on` is an object, such as `Opportunity`, or a field, such as `Opportunity.Amount`. */
  grants: { on: string; access: Access }[];
  userPermissions: string[];
}

const FILES = {
  integration: 'force-app/main/default/permissionsets/Headroom_Integration',
  optionalFields: 'optional-fields/main/default/permissionsets/Headroom_Optional_Fields_Integration',
};

const ACCESS_OF_FLAG: Record<string, Access> = {
  allowRead: 'read',
  allowCreate: 'create',
  allowEdit: 'edit',
  allowDelete: 'delete',
  readable: 'read',
  editable: 'edit',
};

/** Reads what one of the package's permission sets grants the integration user. */
export function readPermissionSet(name: keyof typeof FILES): PermissionSet {
  const set: PermissionSet = { grants: [], userPermissions: [] };
  let entry: Record<string, string> = {};
  let tag = '';

  function addEntry(): void {
    const on = entry.object ?? entry.field;
    for (const [flag, access] of Object.entries(ACCESS_OF_FLAG)) {
      if (on && entry[flag] === 'true') set.grants.push({ on, access });
    }
    if (entry.name && entry.enabled === 'true') set.userPermissions.push(entry.name);
  }
  new Parser()
    .on('openTag', (opened) => {
      tag = opened;
      if (opened.endsWith('Permissions')) entry = {};
    })
    .on('text', (text) => (entry[tag] ??= text.trim()))
    .on('closeTag', (closed) => closed.endsWith('Permissions') && addEntry())
    .write(readFileSync(packagePath('embed/salesforce', `${FILES[name]}.permissionset-meta.xml`), 'utf8'))
    .end();
  return set;
}
