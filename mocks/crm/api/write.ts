import { toLongId } from '../../../src/core/features/crm/record-id.ts';
import { isIsoDate } from '../../../src/core/foundation/time/dates.ts';
import type { Session } from '../org/crm.ts';
import { spendFault } from '../org/faults.ts';
import { fieldsOf, findRow, type Org, recordId, resolvePath, type Row, rowsOf } from '../org/org.ts';
import type { FieldDefinition, ObjectName } from '../org/schema.ts';
import { lineItemsOf, RECORD_RULES, rollUpAmount } from './record-rules.ts';
import { Refusal } from './refusal.ts';

function fits({ type }: FieldDefinition, value: unknown): boolean {
  if (['currency', 'double', 'percent'].includes(type)) return typeof value === 'number';
  if (type === 'boolean') return typeof value === 'boolean';
  return typeof value === 'string' && (type !== 'date' || isIsoDate(value));
}

function checkedValue(org: Org, field: FieldDefinition, value: unknown, isNew: boolean): unknown {
  const refusal = (code: string, message: string): Refusal => new Refusal(code, message, { fields: [field.name] });
  if (field.writable === 'never' || (field.writable === 'once' && !isNew)) {
    throw refusal('INVALID_FIELD_FOR_INSERT_UPDATE', `Unable to create/update fields: ${field.name}.`);
  }
  if (value === null || value === '') return null;
  if (!fits(field, value)) throw refusal('JSON_PARSER_ERROR', `The value is not of the type ${field.type}.`);
  if (typeof value === 'string' && value.length > (field.length ?? Infinity)) {
    throw refusal('STRING_TOO_LONG', `The value is longer than ${field.length} characters.`);
  }
  if (!field.target) return value;
  if (!findRow(org, field.target as ObjectName, value)) {
    throw refusal('INVALID_CROSS_REFERENCE_KEY', 'invalid cross reference id');
  }
  return toLongId(value);
}

/** Creates a row, or changes the one that is given. */
export function saveRow({ crm, userId }: Session, object: ObjectName, sent: object, before?: Row): Row {
  const { org } = crm;
  const given: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(sent)) {
    if (name === 'attributes') continue;
    const [field, beyond] = resolvePath(org, object, name) ?? [];
    if (!field || beyond) throw new Refusal('INVALID_FIELD', `No such column '${name}' on sobject of type ${object}`);
    given[field.name] = checkedValue(org, field, value, !before);
  }
  if (object === 'Opportunity' && spendFault(crm, 'locked_row')) {
    throw new Refusal('UNABLE_TO_LOCK_ROW', 'unable to obtain exclusive access to this record');
  }
  const now = crm.now().replace('Z', '+0000');
  const start = before ?? { Id: recordId(object, ++org.lastSerial), CreatedById: userId, CreatedDate: now };
  const changed: Row = { ...start, ...given, LastModifiedById: userId, LastModifiedDate: now };
  const fields = fieldsOf(org, object).flatMap(({ name, required }) => (required && changed[name] == null ? name : []));
  if (fields.length > 0) {
    throw new Refusal('REQUIRED_FIELD_MISSING', `Required fields are missing: [${fields.join(', ')}]`, { fields });
  }
  for (const { name, externalId } of fieldsOf(org, object)) {
    if (
      externalId &&
      given[name] &&
      rowsOf(org, object).some((row) => row.Id !== start.Id && row[name] === given[name])
    ) {
      throw new Refusal('DUPLICATE_VALUE', `duplicate value found: ${name}`);
    }
  }
  const row = RECORD_RULES[object]?.(org, changed, given, before) ?? changed;
  org.tables[object][row.Id] = row;
  if (object === 'OpportunityLineItem') rollUpAmount(org, row.OpportunityId, now);
  return row;
}

export function deleteRow({ crm }: Session, object: ObjectName, row: Row): void {
  const { org } = crm;
  delete org.tables[object][row.Id];
  if (object === 'OpportunityLineItem') rollUpAmount(org, row.OpportunityId, crm.now().replace('Z', '+0000'));
  if (object === 'Opportunity')
    for (const { Id } of lineItemsOf(org, row.Id)) delete org.tables.OpportunityLineItem[Id];
}

/** Gives a function that puts every table back as it is now. */
export function savepoint(org: Org): () => void {
  const copies = Object.entries(org.tables).map(([object, table]) => [object, { ...table }]);
  return () => {
    org.tables = Object.fromEntries(copies) as Org['tables'];
  };
}
