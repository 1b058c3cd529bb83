import { type FieldErrors, messageOf } from '../../foundation/api/errors.ts';
import { conditionProblems } from '../conditions/check.ts';
import type { ConditionField } from '../conditions/tree.ts';
import { PRICING_MODELS } from '../quote-fields/secure-access.ts';
import { conditionFieldsOf } from './condition-fields.ts';
import { parseCondition } from './condition-text.ts';
import { findCycle } from './cycles.ts';
import { choicesOf, type Form, type FormField, type FormRule } from './definition.ts';
import { builtInField, fieldProblems, hasChoices, presetProblem, propsProblems } from './field-problems.ts';
import { BUILT_IN_FIELDS } from './shipped-quote-form.ts';
import { isEmpty } from './values.ts';

const BEYOND_THE_FORM: ConditionField[] = [
  {
    key: 'pricing_model',
    label: 'Pricing model',
    type: 'choice',
    options: PRICING_MODELS.map((value) => ({ value, label: value })),
  },
  { key: 'opportunity_region', label: 'Region', type: 'text' },
  { key: 'shipping_country_name', label: 'Shipping country', type: 'text' },
  { key: 'partner_type', label: 'Partner type', type: 'text' },
  { key: 'opportunity_is_registered_deal', label: 'Registered deal', type: 'boolean' },
];

/** What the condition of a form rule can test. */
export function ruleSources(form: Form): ConditionField[] {
  return [...conditionFieldsOf(form), ...BEYOND_THE_FORM];
}

function conditionProblem(form: Form, text: string): string | undefined {
  try {
    return conditionProblems(parseCondition(text), ruleSources(form))[0];
  } catch (error) {
    return messageOf(error);
  }
}

function effectProblem(
  form: Form,
  { effect, props = {}, value, allowed = [] }: FormRule,
  target: FormField,
): string | undefined {
  const isNeeded = builtInField(target.field)?.is_required;
  switch (effect) {
    case 'SHOW':
      return isNeeded ? `Every quote needs ${target.label}, so it cannot be hidden.` : undefined;
    case 'UPDATE_PROP':
      if (isNeeded && props.is_required === false) return `Every quote needs ${target.label}, so it stays required.`;
      if (Object.values<unknown>(props).every((prop) => prop === undefined))
        return 'Give at least one property to change.';
      return Object.values(propsProblems({ ...target, ...props }))[0];
    case 'UPDATE_DEFAULT_VALUE':
      return isEmpty(value) ? 'Give the value to set.' : presetProblem(form, target, value);
    case 'FILTER_LOOKUP': {
      if (!hasChoices(target)) return `${target.label} has no choices to limit.`;
      const unknown = allowed.find((kept) => choicesOf(form, target).every((choice) => choice.value !== kept));
      if (unknown !== undefined) return `${target.label} has no choice "${unknown}".`;
      return allowed.length === 0 ? 'Leave at least one choice.' : undefined;
    }
    default:
      return undefined;
  }
}

/** What is wrong with a rule, by the property at fault. */
export function ruleProblems(form: Form, rule: FormRule): FieldErrors {
  const condition = conditionProblem(form, rule.condition);
  if (condition) return { condition };
  const target = form.fields.find(({ field }) => field === rule.target);
  if (!target) return { target: `There is no field ${rule.target}.` };
  const effect = effectProblem(form, rule, target);
  return effect ? { effect } : {};
}

/** Everything that stops a form from being published, in words. */
export function formProblems(form: Form): string[] {
  const labelOf = (key: string): string => form.fields.find(({ field }) => field === key)?.label ?? key;
  const about = (name: string, problems: FieldErrors): string[] =>
    Object.values(problems).map((problem) => `${name}: ${problem}`);
  const missing = BUILT_IN_FIELDS.filter((builtIn) => form.fields.every(({ field }) => field !== builtIn.field));
  const ofFields = [
    ...missing.map(({ label }) => `${label} is built in, and cannot be removed.`),
    ...form.fields.flatMap((field) => about(field.label, fieldProblems(form, field))),
  ];
  // Rules are judged against their fields, so those must be sound first.
  if (ofFields.length > 0) return [...new Set(ofFields)];
  const ofRules = form.rules.flatMap((rule) => about(`Rule "${rule.name}"`, ruleProblems(form, rule)));
  if (ofRules.length > 0) return [...new Set(ofRules)];
  const cycle = findCycle(form);
  return cycle ? [`The rules form a cycle: ${cycle.map(labelOf).join(' → ')}. Change or remove one of them.`] : [];
}
