import { type Access, readPermissionSet } from '../package/permission-set.ts';
import type { Connection } from '../salesforce/connection.ts';
import { describeObject } from '../salesforce/describe.ts';

async function isGranted(connection: Connection, on: string, access: Access): Promise<boolean> {
  const [objectName = '', fieldName] = on.split('.');
  const object = await describeObject(connection, objectName);
  if (!object) return false;
  if (!fieldName) {
    return { read: true, create: object.createable, edit: object.updateable, delete: object.deletable }[access];
  }
  const field = object.fields.find(({ name }) => name === fieldName);
  return field !== undefined && (access === 'read' || field.updateable || field.createable);
}

/** What the package's permission set grants and the integration user lacks, such as "Read on Opportunity.Amount". */
export async function missingRights(connection: Connection): Promise<string[]> {
  const labels: Record<Access, string> = { read: 'Read', create: 'Create', edit: 'Edit', delete: 'Delete' };
  const missing: string[] = [];
  for (const { on, access } of readPermissionSet('integration').grants) {
    if (!(await isGranted(connection, on, access))) missing.push(`${labels[access]} on ${on}`);
  }
  return missing;
}
