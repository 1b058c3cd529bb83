import type { FieldErrors } from '../../foundation/api/errors.ts';
import { emailSchema } from '../../foundation/api/schemas.ts';
import type { FieldValues } from '../quote-fields/fields.ts';
import { checkField } from './check-field.ts';
import type { Form } from './definition.ts';
import { resolveForm } from './resolve-form.ts';
import { type FormValues, valueKeys } from './values.ts';

export interface Validation {
  isValid: boolean;
  /** The values without the invalid ones. Those that the form does not define pass through. */
  requestPayload: FieldValues;
  errors: FieldErrors;
}

export function validateForm(form: Form, given: FormValues): Validation {
  const { states, values } = resolveForm(form, given);
  const payload = { ...values };
  const errors: FieldErrors = {};
  for (const state of states) {
    const found = checkField(form, state, values);
    Object.assign(errors, found);
    if (Object.keys(found).length > 0) for (const key of valueKeys(state)) delete payload[key];
    else if (state.renderer === 'Checkbox' && !state.is_hidden) payload[state.field] = values[state.field] === true;
    else if (state.renderer === 'EmailInput')
      payload[state.field] = emailSchema.safeParse(values[state.field]).data ?? values[state.field];
  }
  const present = Object.entries(payload).filter(
    (entry): entry is [string, FieldValues[string]] => entry[1] !== undefined,
  );
  return { isValid: Object.keys(errors).length === 0, requestPayload: Object.fromEntries(present), errors };
}
