import type { FieldErrors } from '../../foundation/api/errors.ts';
import { emailSchema, NOT_AN_EMAIL, percentSchema } from '../../foundation/api/schemas.ts';
import { compareDecimals } from '../../foundation/money/decimal.ts';
import { isIsoDate } from '../../foundation/time/dates.ts';
import type { FieldValue } from '../quote-fields/fields.ts';
import { validateSecureAccess } from '../quote-fields/secure-access.ts';
import type { FieldState } from './apply-rules.ts';
import { choicesOf, type Form, type FormField, type Renderer } from './definition.ts';
import { isCounted } from './lookups.ts';
import { matchesPattern } from './pattern.ts';
import { chosenValues, type FormValues, isEmpty, valueKeys } from './values.ts';

const NO_VALUE = 'Please enter value';
const NO_PERCENT = 'Please enter a percentage from 0 to 100, with at most 4 decimals.';
const NO_DATE = 'Please enter a date that exists.';

const WHEN_MISSING: Partial<Record<Renderer, string>> = {
  EmailInput: NOT_AN_EMAIL,
  DateRange: 'Please enter both dates.',
  Select: 'Please select a value.',
  CheckBoxGroup: 'Please select at least one option.',
  Checkbox: 'Please tick this box.',
};

const isDate = (value: FieldValue | undefined): boolean => typeof value === 'string' && isIsoDate(value);

function boundsMessage({ label, min, max }: FormField, figure: string): string | undefined {
  const excess = (bound: number | undefined): number => compareDecimals(figure, String(bound ?? figure));
  if (excess(min) >= 0 && excess(max) <= 0) return undefined;
  const name = label.replace(/^Please enter\s*/i, '');
  if (min === undefined) return `${name} should be less than or equal to ${max}.`;
  if (max === undefined) return `${name} should be greater than or equal to ${min}.`;
  return `${name} should be between ${min} and ${max}.`;
}

function choiceMessage(form: Form, state: FieldState, value: FieldValue): string | undefined {
  const isSingle = typeof value === (isCounted(state) ? 'number' : 'string');
  if (state.renderer === 'Select' ? !isSingle : !Array.isArray(value)) return 'Please choose from the list.';
  const known = new Set(choicesOf(form, state).map((choice) => choice.value));
  const refused = chosenValues(value).find((chosen) =>
    state.allowed ? !state.allowed.includes(chosen) : !known.has(chosen) && !state.allows_other,
  );
  return refused === undefined ? undefined : `"${refused}" is not one of the choices.`;
}

/** The error message for an invalid value that is not empty. */
export function valueMessage(form: Form, state: FieldState, value: FieldValue): string | undefined {
  const { renderer, pattern, invalid_msg } = state;
  if (renderer === 'Select' || renderer === 'CheckBoxGroup') return choiceMessage(form, state, value);
  if (renderer === 'Checkbox') return typeof value === 'boolean' ? undefined : 'Please answer yes or no.';
  if (renderer === 'DateInput') return isDate(value) ? undefined : NO_DATE;
  if (renderer === 'PercentInput') {
    const { data } = percentSchema.safeParse(value);
    return data === undefined ? NO_PERCENT : boundsMessage(state, data);
  }
  if (renderer === 'NumberInput') {
    if (typeof value !== 'number' || !Number.isSafeInteger(value)) return 'Please enter a whole number.';
    const outOfBounds = boundsMessage(state, String(value));
    if (outOfBounds) return outOfBounds;
  } else if (typeof value !== 'string') return 'Please enter text.';
  const badAddress = renderer === 'EmailInput' && emailSchema.safeParse(value).error?.issues[0];
  if (badAddress) return invalid_msg || badAddress.message;
  if (pattern && !matchesPattern(String(value), pattern)) return invalid_msg || 'This is not in the expected format.';
  return undefined;
}

function rangeMessage(state: FieldState, values: FormValues): string | undefined {
  const ends = valueKeys(state).map((key) => values[key]);
  if (ends.every(isEmpty) && !state.is_required) return undefined;
  if (ends.some(isEmpty)) return state.invalid_msg || WHEN_MISSING.DateRange;
  if (!ends.every(isDate)) return NO_DATE;
  const [from, to] = ends as [string, string];
  return to < from ? 'The end should not be before the start.' : undefined;
}

function fieldMessage(form: Form, state: FieldState, values: FormValues): string | undefined {
  if (state.renderer === 'DateRange') return rangeMessage(state, values);
  const value = values[state.field] ?? null;
  if (!isEmpty(value) && !(state.renderer === 'Checkbox' && value === false)) return valueMessage(form, state, value);
  return state.is_required ? state.invalid_msg || (WHEN_MISSING[state.renderer] ?? NO_VALUE) : undefined;
}

export function errorKey(field: FormField): string {
  return field.err_key ?? field.field;
}

export function checkField(form: Form, state: FieldState, values: FormValues): FieldErrors {
  if (state.is_hidden) return {};
  if (state.renderer === 'SecureAccess') {
    return state.is_required || !isEmpty(values.pricing_model) ? validateSecureAccess(values) : {};
  }
  const message = fieldMessage(form, state, values);
  return message === undefined ? {} : { [errorKey(state)]: message };
}
