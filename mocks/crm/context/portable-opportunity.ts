// An opportunity as a query would give it, with its related records inside it and no ids, so that it means the same in any mock.
import { findRow, type Org, type Row } from '../org/org.ts';
import { type FieldDefinition, type ObjectName, relationshipOf } from '../org/schema.ts';
import { contextFieldsOf, type Values } from './records.ts';
import { entriesOf, relatedListsOf } from './related-lists.ts';

/** The kinds of record that a context may create. Any other kind is looked up by its name. */
export const GIVEN_WHOLE: readonly string[] = ['Account', 'Contact'];

export const keyOf = (field: FieldDefinition): string => relationshipOf(field) ?? field.name;

const isBlank = (value: unknown): boolean =>
  value == null || value === '' || value === false || (Array.isArray(value) && value.length === 0);
const withoutBlanks = (entries: [string, unknown][]): Values =>
  Object.fromEntries(entries.filter(([, value]) => !isBlank(value)));

export function toPortable(org: Org, object: ObjectName, row: Row): Values {
  function valueOf({ name, type, target }: FieldDefinition): unknown {
    if (type === 'address') return row[name] && withoutBlanks(Object.entries(row[name]));
    if (!target) return row[name];
    const related = findRow(org, target as ObjectName, row[name]);
    // A contact's account is already in the context, as its customer or one of its partners.
    const isWhole = GIVEN_WHOLE.includes(target) && object !== 'Contact';
    return related && (isWhole ? toPortable(org, target as ObjectName, related) : { Name: related.Name });
  }
  const lists = object === 'Opportunity' ? relatedListsOf(org) : [];
  return withoutBlanks([
    ...contextFieldsOf(org, object).map((field): [string, unknown] => [keyOf(field), valueOf(field)]),
    ...lists.map((list): [string, unknown] => [
      list.name,
      entriesOf(org, list, row).map((entry) => toPortable(org, list.object, entry)),
    ]),
  ]);
}
