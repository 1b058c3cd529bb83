import { AppError, type FieldErrors } from '../../foundation/api/errors.ts';
import { isSame } from '../../foundation/collections/is-same.ts';
import { withFullStop } from '../../foundation/text/words.ts';
import type { FieldValues } from '../quote-fields/fields.ts';
import type { FieldState } from './apply-rules.ts';
import { checkField, errorKey } from './check-field.ts';
import type { Form, FormField } from './definition.ts';
import { resolveForm } from './resolve-form.ts';
import { validateForm } from './validate-form.ts';
import { type FormValues, isEmpty, valueKeys } from './values.ts';

const MAX_NAMED = 3;

function refusal(form: Form, errors: FieldErrors): AppError {
  const causes = Object.entries(errors).map(([key, message]) => {
    const label = form.fields.find((field) => errorKey(field) === key || valueKeys(field).includes(key))?.label;
    const sentence = withFullStop(message);
    return label === undefined || message.startsWith(label) ? sentence : `${label}: ${sentence}`;
  });
  return new AppError('VALIDATION', causes.slice(0, MAX_NAMED).join(' '), errors);
}

/** The cleaned values of a complete form, or else a `VALIDATION` error that names each field at fault. */
export function checkWhole(form: Form, values: FormValues): FieldValues {
  const { isValid, requestPayload, errors } = validateForm(form, values);
  if (!isValid) throw refusal(form, errors);
  return requestPayload;
}

/**
 * Checks an edit of a draft. Only the fields that it changes are checked, so that a newly required field does not block
 * other work. Read-only fields may not change, except as a rule changes them.
 */
export function checkEdit(form: Form, before: FormValues, edited: FormValues): FieldValues {
  // A value that the edit has dropped was cleared, and must not fall back on its default.
  const dropped = form.fields.filter(({ field }) => before[field] !== undefined && edited[field] === undefined);
  const after = { ...edited, ...Object.fromEntries(dropped.map(({ field }) => [field, null])) };
  const earlier = resolveForm(form, before);
  const { states, values } = resolveForm(form, after);
  const { requestPayload } = validateForm(form, after);
  const errors: FieldErrors = {};
  const hasMoved = (field: FormField): boolean =>
    valueKeys(field).some((key) => !isSame(earlier.values[key], values[key]));
  const wasCleared = (state: FieldState): boolean =>
    valueKeys(state).every((key) => isEmpty(values[key])) &&
    (state.is_hidden || form.fields.some((field) => field.reset_value_for?.includes(state.field) && hasMoved(field)));
  for (const [index, state] of states.entries()) {
    const keys = valueKeys(state);
    const changed = keys.filter((key) => !isSame(earlier.values[key], values[key]));
    if (changed.length === 0) {
      for (const key of keys) if (values[key] !== undefined) requestPayload[key] ??= values[key];
      continue;
    }
    const followsRule = isSame(values[state.field], state.default_value) && state.default_value !== undefined;
    const isOverwritten = !followsRule && changed.some((key) => earlier.values[key] || values[key]);
    if (isOverwritten && !wasCleared(state) && state.is_disabled && earlier.states[index]?.is_disabled)
      errors[errorKey(state)] = 'This is read-only.';
    else Object.assign(errors, checkField(form, state, values));
  }
  if (Object.keys(errors).length > 0) throw refusal(form, errors);
  return requestPayload;
}
