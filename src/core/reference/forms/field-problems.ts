import type { FieldErrors } from '../../foundation/api/errors.ts';
import { isSame } from '../../foundation/collections/is-same.ts';
import { FACT_FIELDS } from '../facts/fact-fields.ts';
import { type FieldValue, quoteFieldsSchema } from '../quote-fields/fields.ts';
import { valueMessage } from './check-field.ts';
import { choicesOf, type FieldProps, type Form, type FormField } from './definition.ts';
import { isPattern } from './pattern.ts';
import { BUILT_IN_FIELDS } from './shipped-quote-form.ts';
import { isEmpty, valueKeys } from './values.ts';

/** The properties of a built-in field that the code relies on, so that an admin cannot change them. */
const FIXED = ['renderer', 'family', 'name_field', 'alternative_field'] as const;

export function builtInField(key: string): FormField | undefined {
  return BUILT_IN_FIELDS.find(({ field }) => field === key);
}

export function hasChoices({ renderer }: Pick<FormField, 'renderer'>): boolean {
  return renderer === 'Select' || renderer === 'CheckBoxGroup';
}

export function hasOneValue({ renderer }: Pick<FormField, 'renderer'>): boolean {
  return renderer !== 'DateRange' && renderer !== 'SecureAccess';
}

export function propsProblems({ pattern, min, max }: FieldProps): FieldErrors {
  if (pattern && !isPattern(pattern))
    return { pattern: 'Enter a regular expression that has no look-ahead and no back-references.' };
  return min !== undefined && max !== undefined && min > max ? { max: 'The maximum is below the minimum.' } : {};
}

/** Why the field could never hold this value. */
export function presetProblem(form: Form, field: FormField, value: FieldValue | undefined): string | undefined {
  if (value === undefined || isEmpty(value)) return undefined;
  return hasOneValue(field)
    ? valueMessage(form, { ...field, is_hidden: false }, value)
    : 'This kind of field takes no default.';
}

const keysOwnedBy = (field: FormField): string[] => [
  field.field,
  ...valueKeys(field),
  ...(field.name_field ? [field.name_field] : []),
];

/** Pricing, the CRM and approval rules already give these names a meaning. */
function isReserved(key: string): boolean {
  return (
    key in quoteFieldsSchema.shape || key.startsWith('opportunity_') || FACT_FIELDS.some((fact) => fact.key === key)
  );
}

function keyProblem(field: FormField, others: readonly FormField[]): string | undefined {
  const builtIn = builtInField(field.field);
  const keys = keysOwnedBy(field);
  const taken = keys.find((key) => others.some((other) => keysOwnedBy(other).includes(key)));
  if (taken) return `Another field is already stored as ${taken}.`;
  if (!builtIn) {
    const reserved = keys.find(isReserved);
    return reserved && `${reserved} is reserved. Choose another name.`;
  }
  if (FIXED.some((name) => !isSame(field[name], builtIn[name])))
    return 'The kind and the choices of a built-in field cannot be changed.';
  const isLost = builtIn.is_required && (!field.is_required || field.is_optional);
  return isLost ? 'Every quote needs this field, so it stays required.' : undefined;
}

/** What is wrong with one of the form's fields, by the property at fault. */
export function fieldProblems(form: Form, field: FormField): FieldErrors {
  const others = form.fields.filter((other) => other !== field);
  const broken = propsProblems(field);
  const unknown = field.reset_value_for?.find((key) => others.every((other) => other.field !== key));
  const lacksAnEnd = field.renderer === 'DateRange' && new Set(valueKeys(field)).size < 2;
  const problems = {
    field: keyProblem(field, others),
    field2: lacksAnEnd && 'A date range needs two names, one for each end.',
    family:
      hasChoices(field) &&
      choicesOf(form, field).length === 0 &&
      !builtInField(field.field) &&
      'Choose a family that has lookups.',
    is_staff_only:
      field.is_staff_only &&
      field.is_required &&
      isEmpty(field.default_value) &&
      'A required field that is hidden from partners needs a default.',
    default_value: Object.keys(broken).length === 0 && presetProblem(form, field, field.default_value),
    reset_value_for: unknown && `There is no other field ${unknown} to clear.`,
    ...broken,
  };
  return Object.fromEntries(
    Object.entries(problems).filter((entry): entry is [string, string] => typeof entry[1] === 'string'),
  );
}
