import type { FormDefinition, FormField } from '../reference/forms/definition.ts';
import { BUILT_IN_FIELDS } from '../reference/forms/shipped-quote-form.ts';
import { valueKeys } from '../reference/forms/values.ts';
import { COPIED_FIELDS } from '../reference/opportunities/mapped-fields.ts';
import { BUYER_FIELDS } from './partner-lists.ts';

const isBuiltIn = ({ field }: FormField): boolean => BUILT_IN_FIELDS.some((builtIn) => builtIn.field === field);

/** The header fields that an admin has added to the form for partners too. The CRM's own are never shown this way. */
export function partnerFormFields({ fields }: FormDefinition): string[] {
  return fields
    .filter((field) => !field.is_staff_only && !isBuiltIn(field))
    .flatMap((field) => [...valueKeys(field), ...(field.name_field ? [field.name_field] : [])])
    .filter((name) => !(name in COPIED_FIELDS));
}

/**
 * The form without the fields that a partner may not see. The server still validates the quote against the whole form.
 */
export function partnerForm<Definition extends FormDefinition>(form: Definition): Definition {
  const shown = partnerFormFields(form);
  const fields = form.fields
    .filter((field) => isBuiltIn(field) || valueKeys(field).every((name) => shown.includes(name)))
    // A two-tier deal's reseller cannot see the payment term, so their browser must not ask for one or supply a default.
    .map((field) =>
      BUYER_FIELDS.includes(field.field) ? { ...field, is_optional: true, default_value: undefined } : field,
    )
    // The server refuses a partner's change of channel.
    .map((field) => (field.field === 'sales_channel' ? { ...field, is_disabled: true } : field));
  const targets = fields.map(({ field }) => field).filter((name) => !BUYER_FIELDS.includes(name));
  return { ...form, fields, rules: form.rules.filter(({ target }) => targets.includes(target)) };
}
