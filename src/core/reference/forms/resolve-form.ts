import { changedFields } from '../quote-fields/field-rules.ts';
import type { FieldValues } from '../quote-fields/fields.ts';
import { applyRules, type FieldState, type RuleOutcome, sourcesOf } from './apply-rules.ts';
import type { Form } from './definition.ts';
import { nameOfChoice } from './lookups.ts';
import { chosenValues, type FormValues, isEmpty, isStoodInFor, valueKeys } from './values.ts';

export interface ResolvedForm extends RuleOutcome {
  /** With defaults filled in, hidden fields cleared and names in step with their choices. */
  values: FormValues;
}

function clear(values: FormValues, keys: readonly string[]): void {
  for (const key of keys) if (values[key] != null) values[key] = null;
}

function completed(form: Form, given: FormValues, states: readonly FieldState[]): FormValues {
  const values = { ...given };
  for (const state of states) {
    const { field, default_value, name_field } = state;
    if (state.is_hidden) clear(values, valueKeys(state));
    else if (state.renderer === 'Checkbox' && isStoodInFor(state, given)) values[field] = true;
    else if (values[field] === undefined && !isEmpty(default_value) && !isStoodInFor(state, values)) {
      values[field] = default_value;
    }
    if (name_field && values[field] !== undefined) values[name_field] = nameOfChoice(form, state, values);
  }
  return values;
}

/**
 * One rule's effect can change another's condition, so passes repeat until nothing changes. Each pass derives the
 * values afresh, so that an intermediate state has no lasting effect. Without a cycle, there is at most one pass for
 * each rule or reset.
 */
function settle(form: Form, start: FormValues, derive: (last: ResolvedForm) => FormValues): ResolvedForm {
  let last: ResolvedForm = { ...applyRules(form, start), values: start };
  for (let pass = 0; pass <= form.rules.length + form.fields.length; pass++) {
    const values = completed(form, derive(last), last.states);
    if (changedFields(last.values, values).length === 0) return { ...last, values };
    last = { ...applyRules(form, values), values };
  }
  return { ...last, warnings: [...last.warnings, 'The form has rules that undo each other.'] };
}

/** What the form looks like with these values. A value that is absent takes its default; a null one stays empty. */
export function resolveForm(form: Form, values: FormValues): ResolvedForm {
  return settle(form, values, () => values);
}

function dropFilteredOut(values: FormValues, { field, allowed }: FieldState): void {
  const value = values[field];
  const kept = chosenValues(value).filter((choice) => allowed?.includes(choice) ?? true);
  if (kept.length < chosenValues(value).length) values[field] = Array.isArray(value) ? kept : null;
}

/**
 * A user's edit with all that follows from it, as changes to merge into the values. Null clears a value. A rule's new
 * default does not replace the value of a `kept` field.
 */
export function changesFrom(
  form: Form,
  values: FormValues,
  edit: FieldValues,
  kept: readonly string[] = [],
): FieldValues {
  const before = resolveForm(form, values);
  const edited = { ...before.values, ...edit };
  const keysOf = (name: string): string[] => form.fields.filter(({ field }) => field === name).flatMap(valueKeys);

  const after = settle(form, edited, (last) => {
    const moved = new Set(changedFields(before.values, last.values));
    const next = { ...edited };
    for (const [index, state] of last.states.entries()) {
      if (valueKeys(state).some((key) => moved.has(key))) clear(next, state.reset_value_for?.flatMap(keysOf) ?? []);
      if (before.states[index]?.is_hidden && !state.is_hidden) next[state.field] = undefined;
    }
    for (const rule of last.fired) {
      const setsValue = rule.effect === 'UPDATE_DEFAULT_VALUE' && sourcesOf(rule).some((key) => moved.has(key));
      if (setsValue && !(kept.includes(rule.target) && next[rule.target] != null)) next[rule.target] = rule.value;
    }
    for (const state of last.states) dropFilteredOut(next, state);
    return { ...next, ...edit };
  });
  return Object.fromEntries(changedFields(values, after.values).map((key) => [key, after.values[key] ?? null]));
}
