import type { FieldValue } from '../quote-fields/fields.ts';
import { choicesOf, type Form, type FormField } from './definition.ts';
import { chosenValues, type FormValues } from './values.ts';

/** Families whose choices come from the code or from a table of their own, and not from the lookups table. */
export const BUILT_IN_FAMILY_LABELS = {
  quote_type: 'Quote types',
  deal_type: 'Deal types',
  sales_channel: 'Sales channels',
  contracting_entity: 'Contracting entities',
  payment_term: 'Payment terms',
  sla: 'SLAs',
  proration: 'Proration methods',
} as const;
export type BuiltInFamily = keyof typeof BUILT_IN_FAMILY_LABELS;

/** A payment term is stored as its number of days, so that rules can compare it. */
export function isCounted({ family }: FormField): boolean {
  return family === 'payment_term';
}

export function valueOfChoice(field: FormField, choice: string): FieldValue {
  if (choice === '') return null;
  return isCounted(field) ? Number(choice) : choice;
}

/**
 * A value that is not in the family keeps the name that it came with, unless that name belongs to an earlier choice.
 */
export function nameOfChoice(form: Form, field: FormField, values: FormValues): string | null {
  const [chosen] = chosenValues(values[field.field]);
  if (chosen === undefined) return null;
  const choices = choicesOf(form, field);
  const known = choices.find(({ value }) => value === chosen);
  if (known) return known.label;
  if (isCounted(field)) return `Net ${chosen}`;
  const given = field.name_field && values[field.name_field];
  return typeof given === 'string' && given !== '' && choices.every(({ label }) => label !== given) ? given : chosen;
}
