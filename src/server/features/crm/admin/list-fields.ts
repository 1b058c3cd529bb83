import type { CrmField } from '../../../../core/features/crm/admin-operations.ts';
import type { Connection } from '../salesforce/connection.ts';
import { describe } from '../salesforce/describe.ts';

/** Two lookups away there are too many fields to choose from, so only who a user is is offered. */
const OF_DISTANT_USERS = ['Name', 'Email', 'Phone'];

async function fieldsOf(connection: Connection, object: string, depth: number): Promise<CrmField[]> {
  const described = await describe(connection, object);
  const offered = depth < 2 ? described : described.filter(({ name }) => OF_DISTANT_USERS.includes(name));
  const fields = offered.map(({ name, label, type, updateable, picklistValues }) => ({
    ...{ path: name, label, type },
    updateable: updateable && depth === 0,
    values: picklistValues.flatMap(({ value, active }) => (active ? value : [])),
  }));
  for (const { relationshipName, referenceTo, label } of offered) {
    const [target] = referenceTo;
    if (!relationshipName || !target || (depth > 0 && target !== 'User')) continue;
    for (const field of await fieldsOf(connection, target, depth + 1)) {
      const path = `${relationshipName}.${field.path}`;
      fields.push({ ...field, path, label: `${label.replace(/ ID$/i, '')} › ${field.label}` });
    }
  }
  return fields;
}

/** What a mapping may choose from: the opportunity's own fields first. */
export function listFields(connection: Connection): Promise<CrmField[]> {
  return fieldsOf(connection, 'Opportunity', 0);
}
