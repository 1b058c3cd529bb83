import { type Org, recordId } from '../../crm/org/org.ts';
import { type ObjectName, SCHEMA } from '../../crm/org/schema.ts';

/** Gives the new record's id. A field of Salesforce CPQ is named without its `SBQQ__` and `__c`. */
export type AddRecord = (object: ObjectName, fields: Record<string, unknown>) => string;

/** Clear of the numbers that other seeds give their records. */
const FIRST_SERIAL = 5_000_000;

export function recordAdder(org: Org): AddRecord {
  let serial = FIRST_SERIAL;
  return (object, fields) => {
    const Id = recordId(object, serial++);
    const named = Object.entries(fields).map(([key, value]) => {
      const field = SCHEMA[object].fields.find(({ name }) => name === key || name === `SBQQ__${key}__c`);
      if (!field) throw new Error(`${object} has no field ${key}.`);
      return [field.name, value];
    });
    org.tables[object][Id] = { Id, ...Object.fromEntries(named) };
    return Id;
  };
}
