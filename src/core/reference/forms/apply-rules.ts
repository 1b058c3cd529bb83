import { messageOf } from '../../foundation/api/errors.ts';
import { groupBy } from '../../foundation/collections/group-by.ts';
import { holds } from '../conditions/holds.ts';
import { type Condition, type Fact, type Facts, predicatesOf } from '../conditions/tree.ts';
import type { FieldValue } from '../quote-fields/fields.ts';
import { parseCondition } from './condition-text.ts';
import type { FormDefinition, FormField, FormRule } from './definition.ts';
import { type FormValues, isEmpty, isStoodInFor, valueKeys } from './values.ts';

/** A field as its rules leave it. */
export interface FieldState extends FormField {
  is_hidden: boolean;
  /** The only choices left, when a rule limits them. */
  allowed?: string[];
}

export interface RuleOutcome {
  states: FieldState[];
  fired: FormRule[];
  /** One for each rule that was skipped because it could not be evaluated. */
  warnings: string[];
}

function fieldsIn(condition: Condition): string[] {
  return predicatesOf(condition).map(({ field }) => field);
}

export function sourcesOf(rule: FormRule): string[] {
  return fieldsIn(parseCondition(rule.condition));
}

function factOf(value: FieldValue | undefined, field?: FormField): Fact {
  if (field?.renderer === 'Checkbox') return value === true;
  if (value == null || isEmpty(value)) return null;
  return typeof value === 'object' && !Array.isArray(value) ? true : value;
}

function fires(rule: FormRule, { fields }: FormDefinition, values: FormValues): boolean {
  const condition = parseCondition(rule.condition);
  const facts: Facts = {};
  for (const key of fieldsIn(condition)) {
    facts[key] = factOf(
      values[key],
      fields.find(({ field }) => field === key),
    );
  }
  return holds(condition, facts);
}

function withEffect(state: FieldState, rule: FormRule): FieldState {
  switch (rule.effect) {
    case 'SHOW':
      return { ...state, is_hidden: false, is_required: true };
    case 'EDITABLE':
    case 'READONLY':
      return { ...state, is_disabled: rule.effect === 'READONLY' };
    case 'UPDATE_PROP':
      return { ...state, ...rule.props };
    case 'UPDATE_DEFAULT_VALUE':
      return { ...state, default_value: rule.value };
    case 'FILTER_LOOKUP':
      return { ...state, allowed: rule.allowed?.filter((choice) => state.allowed?.includes(choice) ?? true) };
  }
}

function stateOf(field: FormField, rules: FormRule[], fired: FormRule[], values: FormValues): FieldState {
  const waiting: FieldState = {
    ...field,
    is_hidden: rules.some(({ effect }) => effect === 'SHOW'),
    is_disabled: field.is_disabled === true || rules.some(({ effect }) => effect === 'EDITABLE'),
  };
  const state = rules.filter((rule) => fired.includes(rule)).reduce(withEffect, waiting);
  const is_required =
    state.is_required === true && !state.is_optional && !state.is_hidden && !isStoodInFor(state, values);
  // Nobody could ever complete a form with a required field that is both empty and read-only.
  const isStuck = is_required && valueKeys(state).every((key) => isEmpty(values[key]));
  return { ...state, is_required, is_disabled: state.is_disabled && !isStuck };
}

/** One pass over the rules. Where two disagree, the later wins. */
export function applyRules(form: FormDefinition, values: FormValues): RuleOutcome {
  const fired: FormRule[] = [];
  const warnings: string[] = [];
  const sound = form.rules.filter((rule) => {
    try {
      if (fires(rule, form, values)) fired.push(rule);
      return true;
    } catch (error) {
      warnings.push(`The form rule "${rule.name}" was skipped. ${messageOf(error)}`);
      return false;
    }
  });
  const byTarget = groupBy(sound, ({ target }) => target);
  const states = form.fields.map((field) => stateOf(field, byTarget.get(field.field) ?? [], fired, values));
  return { states, fired, warnings };
}
