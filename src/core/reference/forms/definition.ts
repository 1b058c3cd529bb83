import * as z from 'zod';
import { keysOf, nameSchema, optionSchema } from '../../foundation/api/schemas.ts';
import { fieldValueSchema } from '../quote-fields/fields.ts';

export const RENDERER_LABELS = {
  TextInput: 'Text',
  TextArea: 'Long text',
  NumberInput: 'Whole number',
  PercentInput: 'Percentage',
  EmailInput: 'Email address',
  DateInput: 'Date',
  DateRange: 'Date range',
  Select: 'One choice',
  CheckBoxGroup: 'Several choices',
  Checkbox: 'Checkbox',
  SecureAccess: 'Secure access',
} as const;
export type Renderer = keyof typeof RENDERER_LABELS;

export const WIDTH_LABELS = { single: 'One column', wide: 'Two columns', full: 'The whole row' } as const;

export const EFFECT_LABELS = {
  SHOW: 'Show and require',
  EDITABLE: 'Make editable',
  READONLY: 'Make read-only',
  UPDATE_PROP: 'Change properties',
  UPDATE_DEFAULT_VALUE: 'Set the value',
  FILTER_LOOKUP: 'Limit the choices',
} as const;
export type Effect = keyof typeof EFFECT_LABELS;

const fieldKeySchema = z
  .string()
  .regex(/^[A-Za-z]\w{0,59}$/, 'Use up to 60 letters, digits and underscores, starting with a letter.')
  .refine((key) => !(key in Object.prototype), 'This name is reserved.');

const sentence = z.string().max(300, 'Use at most 300 characters.');

/** What an `UPDATE_PROP` rule may change. */
const fieldPropsSchema = z
  .object({
    label: nameSchema,
    hint: sentence,
    is_required: z.boolean(),
    is_disabled: z.boolean(),
    pattern: sentence,
    invalid_msg: sentence,
    min: z.int(),
    max: z.int(),
  })
  .partial();
export type FieldProps = z.infer<typeof fieldPropsSchema>;

export const formFieldSchema = fieldPropsSchema.extend({
  field: fieldKeySchema,
  label: nameSchema,
  group: nameSchema,
  renderer: keysOf(RENDERER_LABELS),
  /** The two ends of a `DateRange`. */
  field1: fieldKeySchema.optional(),
  field2: fieldKeySchema.optional(),
  /** Never required, even when a rule shows it. */
  is_optional: z.boolean().optional(),
  /** The name under which its message is reported, when that is not the field's own. */
  err_key: fieldKeySchema.optional(),
  default_value: fieldValueSchema.optional(),
  col_class_name: keysOf(WIDTH_LABELS).optional(),
  /** Fields that are cleared when this one changes. */
  reset_value_for: z.array(fieldKeySchema).max(50).optional(),
  /** The lookup family that gives its choices. */
  family: z.string().max(100).optional(),
  /** Accepts a value that its family lacks, as the CRM may send one. */
  allows_other: z.boolean().optional(),
  /** A field that is kept equal to the label of the choice. */
  name_field: fieldKeySchema.optional(),
  /** The field and its value are hidden from partners' users. */
  is_staff_only: z.boolean().optional(),
  /** A group of only such fields starts folded away while they are empty. */
  is_advanced: z.boolean().optional(),
  /** A field that, once filled in, stands in for this one. It ticks a checkbox. */
  alternative_field: fieldKeySchema.optional(),
});
export type FormField = z.infer<typeof formFieldSchema>;

export const formRuleSchema = z.object({
  name: nameSchema,
  /** Text for `parseCondition`. The fields that it names are the rule's sources. */
  condition: z.string().max(2000, 'Use at most 2,000 characters.'),
  effect: keysOf(EFFECT_LABELS),
  target: fieldKeySchema,
  /** For `UPDATE_PROP`. */
  props: fieldPropsSchema.optional(),
  /** For `UPDATE_DEFAULT_VALUE`. */
  value: fieldValueSchema.optional(),
  /** For `FILTER_LOOKUP`: the choices that remain. */
  allowed: z.array(z.string().max(300)).max(200).optional(),
});
export type FormRule = z.infer<typeof formRuleSchema>;

export const formDefinitionSchema = z.object({
  fields: z.array(formFieldSchema).max(200, 'A form has at most 200 fields.'),
  rules: z.array(formRuleSchema).max(200, 'A form has at most 200 rules.'),
});
export type FormDefinition = z.infer<typeof formDefinitionSchema>;

/** An inactive choice is no longer offered, but stays valid on the quotes that have it. */
const choiceSchema = optionSchema.extend({ is_active: z.boolean() });
export type Choice = z.infer<typeof choiceSchema>;

/** A definition with the choices of every lookup family: all that is needed to show or check a form. */
export const formSchema = formDefinitionSchema.extend({ lookups: z.record(z.string(), z.array(choiceSchema)) });
export type Form = z.infer<typeof formSchema>;

export function choicesOf(form: Form, { family }: FormField): Choice[] {
  return family !== undefined && Object.hasOwn(form.lookups, family) ? (form.lookups[family] ?? []) : [];
}
