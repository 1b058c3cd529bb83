import { attempt, Refusal } from '../api/refusal.ts';
import { saveRow, savepoint } from '../api/write.ts';
import type { Session } from '../org/crm.ts';
import { fieldsOf, type Org, type Row } from '../org/org.ts';
import type { FieldDefinition, ObjectName } from '../org/schema.ts';

export type Values = Record<string, unknown>;

export const ADDRESS_PARTS = ['street', 'city', 'state', 'postalCode', 'country'] as const;

/** Headroom writes these fields back from a quote, so a context cannot set them. */
const WRITTEN_BACK = /^(Amount|Pricebook2Id|SyncedQuoteId|Headroom_(Quote_\w+|Valid_Until|ACV|Key)__c)$/;

/** The fields that a developer may set. An entry of a related list takes its opportunity from the list. */
export function contextFieldsOf(org: Org, object: ObjectName): FieldDefinition[] {
  return fieldsOf(org, object).filter(
    ({ name, type, writable }) =>
      (writable !== 'never' || type === 'address') && name !== 'OpportunityId' && !WRITTEN_BACK.test(name),
  );
}

/** Saves a row under the org's rules. Unlike the API, it takes an address whole, as a query gives it. */
export function saveRecord(session: Session, object: ObjectName, values: Values, before?: Row): Row {
  const { org } = session.crm;
  const addressNames = fieldsOf(org, object).flatMap(({ name, type }) => (type === 'address' ? name : []));
  const addresses = Object.entries(values).filter(([name]) => addressNames.includes(name));
  const others = Object.entries(values).filter(([name]) => !addressNames.includes(name));
  const row = { ...saveRow(session, object, Object.fromEntries(others), before), ...Object.fromEntries(addresses) };
  org.tables[object][row.Id] = row;
  return row;
}

/** Gives the work's result. When the work is refused, it undoes it and gives the refusal. */
export function allOrNothing<Result>(org: Org, work: () => Result): Result | Refusal {
  const rollBack = savepoint(org);
  const outcome = attempt(work);
  if (outcome instanceof Refusal) rollBack();
  return outcome;
}

export function describeRefusal({ fields, message }: Refusal): string {
  return fields.length > 0 ? `${fields.join(', ')}: ${message}` : message;
}
