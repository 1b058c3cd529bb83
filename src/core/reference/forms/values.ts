import type { FieldValue } from '../quote-fields/fields.ts';
import { SECURE_ACCESS_FIELDS } from '../quote-fields/secure-access.ts';
import type { FormField } from './definition.ts';

export type FormValues = Record<string, FieldValue | undefined>;

export function isEmpty(value: FieldValue | undefined): boolean {
  if (typeof value === 'string') return value.trim() === '';
  return value == null || (Array.isArray(value) && value.length === 0);
}

/** The names under which a field keeps its values. */
export function valueKeys(field: FormField): string[] {
  if (field.renderer === 'DateRange') return [field.field1, field.field2].filter((key) => key !== undefined);
  return field.renderer === 'SecureAccess' ? [...SECURE_ACCESS_FIELDS] : [field.field];
}

/** The chosen values of a `Select` or a `CheckBoxGroup`, as its lookup family spells them. */
export function chosenValues(value: FieldValue | undefined): string[] {
  if (Array.isArray(value)) return value;
  return typeof value === 'number' || (typeof value === 'string' && value !== '') ? [String(value)] : [];
}

export function isStoodInFor({ alternative_field }: FormField, values: FormValues): boolean {
  return alternative_field !== undefined && !isEmpty(values[alternative_field]);
}
