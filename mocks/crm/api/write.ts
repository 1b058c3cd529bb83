import { toLongId } from '../../../src/core/features/crm/record-id.ts';
import { isIsoDate } from '../../../src/core/foundation/time/dates.ts';
import type { Session } from '../org/crm.ts';
import { spendFault } from '../org/faults.ts';
import { fieldsOf, findRow, type Org, recordId, resolvePath, type Row, rowsOf } from '../org/org.ts';
import { mayAccess, mayAccessField } from '../org/rights.ts';
import type { FieldDefinition, ObjectName } from '../org/schema.ts';
import { AFTER_SAVE, lineItemsOf, RECORD_RULES, rollUpAmount } from './record-rules.ts';
import { Refusal } from './refusal.ts';

function fits({ type }: FieldDefinition, value: unknown): boolean {
  if (['currency', 'double', 'percent'].includes(type)) return typeof value === 'number';
  if (type === 'boolean') return typeof value === 'boolean';
  return typeof value === 'string' && (type !== 'date' || isIsoDate(value));
}

function checkedValue(org: Org, field: FieldDefinition, value: unknown, isWritable: boolean): unknown {
  const refusal = (code: string, message: string): Refusal => new Refusal(code, message, { fields: [field.name] });
  if (!isWritable) {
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

const DONE = { create: 'inserted', edit: 'updated', delete: 'deleted' };

function requireAccess(session: Session, object: ObjectName, access: keyof typeof DONE): void {
  if (mayAccess(session, object, access)) return;
  throw new Refusal('CANNOT_INSERT_UPDATE_ACTIVATE_ENTITY', `entity type cannot be ${DONE[access]}: ${object}`);
}

/** Creates a row, or changes the one that is given. */
export function saveRow(session: Session, object: ObjectName, sent: object, before?: Row): Row {
  const { crm, userId } = session;
  const { org } = crm;
  requireAccess(session, object, before ? 'edit' : 'create');
  const given: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(sent)) {
    if (name === 'attributes') continue;
    const [field, beyond] = resolvePath(org, object, name) ?? [];
    if (!field || beyond || !mayAccessField(session, object, field, 'read')) {
      throw new Refusal('INVALID_FIELD', `No such column '${name}' on sobject of type ${object}`);
    }
    const isOpen = !field.writable || (field.writable === 'once' && !before);
    given[field.name] = checkedValue(org, field, value, isOpen && mayAccessField(session, object, field, 'edit'));
  }
  if (object === 'Opportunity' && spendFault(crm, 'locked_row')) {
    throw new Refusal('UNABLE_TO_LOCK_ROW', 'unable to obtain exclusive access to this record');
  }
  if (object === 'ContentVersion' && crm.fault === 'file_storage_full') {
    throw new Refusal('STORAGE_LIMIT_EXCEEDED', 'storage limit exceeded');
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
  const row = RECORD_RULES[object]?.(session, changed, given, before) ?? changed;
  org.tables[object][row.Id] = row;
  AFTER_SAVE[object]?.(org, row, now);
  return row;
}

function deleteLineItem(org: Org, { Id }: Row): void {
  delete org.tables.OpportunityLineItem[Id];
  for (const schedule of rowsOf(org, 'OpportunityLineItemSchedule')) {
    if (schedule.OpportunityLineItemId === Id) delete org.tables.OpportunityLineItemSchedule[schedule.Id];
  }
}

export function deleteRow(session: Session, object: ObjectName, row: Row): void {
  const { org, now } = session.crm;
  requireAccess(session, object, 'delete');
  delete org.tables[object][row.Id];
  if (object === 'Opportunity') for (const line of lineItemsOf(org, row.Id)) deleteLineItem(org, line);
  if (object !== 'OpportunityLineItem') return;
  deleteLineItem(org, row);
  rollUpAmount(org, row.OpportunityId, now().replace('Z', '+0000'));
}

/** Gives a function that puts every table back as it is now. */
export function savepoint(org: Org): () => void {
  const copies = Object.entries(org.tables).map(([object, table]) => [object, { ...table }]);
  return () => {
    org.tables = Object.fromEntries(copies) as Org['tables'];
  };
}
