import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkEdit } from './check-edit.ts';
import type { Form, FormField, FormRule } from './definition.ts';
import { changesFrom, resolveForm } from './resolve-form.ts';
import { validateForm } from './validate-form.ts';
import type { FormValues } from './values.ts';

const colours = ['red', 'green', 'blue'].map((value) => ({
  value,
  label: value.toUpperCase(),
  is_active: value !== 'blue',
}));

function formOf(fields: Record<string, Partial<FormField>>, ...rules: Omit<FormRule, 'name'>[]): Form {
  return {
    fields: Object.entries(fields).map(([field, rest]) => ({
      field,
      label: field,
      group: 'All',
      renderer: 'TextInput',
      ...rest,
    })),
    rules: rules.map((rule, index) => ({ name: `Rule ${index + 1}`, ...rule })),
    lookups: { colours },
  };
}

const stateOf = (form: Form, values: FormValues) => resolveForm(form, values).states.at(-1)!;
const on = { renderer: 'Checkbox' } as const;
const count = { renderer: 'NumberInput' } as const;
const colour = { renderer: 'Select', family: 'colours' } as const;
const range = { renderer: 'DateRange', field1: 'x', field2: 'y' } as const;
const whenOn = { condition: 'on boolean true', target: 'x' };

describe('validation', () => {
  const seats = { ...count, label: 'Please enter Seats' };
  const order = { pattern: '^PO-\\d+$', invalid_msg: 'Like PO-1' };

  test.each<[Partial<FormField>, FormValues, string | undefined]>([
    [{}, { x: '  ' }, 'Please enter value'],
    [{}, { x: 5 }, 'Please enter text.'],
    [{ is_optional: true }, {}, undefined],
    [order, {}, 'Like PO-1'],
    [order, { x: 'PO-' }, 'Like PO-1'],
    [order, { x: 'PO-7' }, undefined],
    [{ pattern: '^(\\w+\\s?)*$' }, { x: `${'a'.repeat(60)}!` }, 'This is not in the expected format.'],
    [{ ...order, is_required: false }, { x: 'no' }, 'Like PO-1'],
    [{ renderer: 'EmailInput' }, { x: 'a@b' }, 'Please enter a valid email address.'],
    [{ renderer: 'EmailInput' }, { x: 'a@example.com' }, undefined],
    [{ renderer: 'DateInput' }, { x: '2027-02-29' }, 'Please enter a date that exists.'],
    [range, { x: '2027-01-01' }, 'Please enter both dates.'],
    [range, { x: '2027-01-02', y: '2027-01-01' }, 'The end should not be before the start.'],
    [range, { x: '2027-01-01', y: '2027-01-01' }, undefined],
    [{ ...colour, renderer: 'CheckBoxGroup' }, { x: [] }, 'Please select at least one option.'],
    [{ ...colour, renderer: 'CheckBoxGroup' }, { x: ['red', 'pink'] }, '"pink" is not one of the choices.'],
    [colour, { x: 'blue' }, undefined],
    [{ ...colour, allows_other: true }, { x: 'pink' }, undefined],
    [on, { x: false }, 'Please tick this box.'],
    [{ ...seats, min: 1, max: 9 }, { x: 10 }, 'Seats should be between 1 and 9.'],
    [{ ...seats, min: 1, max: 9 }, { x: 9 }, undefined],
    [{ ...seats, min: 0 }, { x: -1 }, 'Seats should be greater than or equal to 0.'],
    [{ ...seats, min: 0 }, { x: 0 }, undefined],
    [{ ...seats, max: 0 }, { x: 1 }, 'Seats should be less than or equal to 0.'],
    [seats, { x: 1.5 }, 'Please enter a whole number.'],
    [{ renderer: 'PercentInput', max: 20 }, { x: '20.0001' }, 'x should be less than or equal to 20.'],
  ])('%j with %j', (field, values, message) => {
    expect(validateForm(formOf({ x: { is_required: true, ...field } }), values).errors.x).toBe(message);
  });

  test('the payload loses invalid fields, unticks unset checkboxes and keeps what the form does not define', () => {
    const form = formOf({ on, x: { ...count, max: 1, err_key: 'seats' }, z: { default_value: 'usual' } });
    expect(validateForm(form, { x: 2, mapped: 'kept' })).toEqual({
      isValid: false,
      errors: { seats: 'x should be less than or equal to 1.' },
      requestPayload: { on: false, z: 'usual', mapped: 'kept' },
    });
  });

  test('a name follows its choice, and a choice that the family lacks keeps the name it came with', () => {
    const form = formOf({ x: { ...colour, allows_other: true, name_field: 'name' } });
    const nameAfter = (values: FormValues) => validateForm(form, values).requestPayload.name;
    expect(nameAfter({ x: 'red', name: 'GREEN' })).toBe('RED');
    expect(nameAfter({ x: 'pink', name: 'Rose' })).toBe('Rose');
    expect(nameAfter({ x: 'pink', name: 'GREEN' })).toBe('pink');
  });
});

describe('rules', () => {
  test('SHOW reveals and requires, and hiding clears the value and the requirement', () => {
    const form = formOf({ on, x: {} }, { ...whenOn, effect: 'SHOW' });
    expect(validateForm(form, { on: true }).errors).toEqual({ x: 'Please enter value' });
    expect(changesFrom(form, { on: true, x: 'typed' }, { on: false })).toEqual({ on: false, x: null });
    expect(validateForm(form, { x: 'smuggled' })).toMatchObject({ isValid: true, requestPayload: { x: null } });
  });

  test('a field that is shown again has its default again', () => {
    const form = formOf({ on, x: { default_value: 'usual' } }, { ...whenOn, effect: 'SHOW' });
    expect(changesFrom(form, { on: false, x: null }, { on: true })).toEqual({ on: true, x: 'usual' });
  });

  test.each([
    ['EDITABLE', false],
    ['READONLY', true],
  ] as const)('%s toggles disabled', (effect, whenFired) => {
    const form = formOf({ on, x: {} }, { ...whenOn, effect });
    expect([true, false].map((on) => stateOf(form, { on }).is_disabled)).toEqual([whenFired, !whenFired]);
  });

  test('UPDATE_PROP holds only while its condition does', () => {
    const form = formOf({ on, x: { ...count, max: 9 } }, { ...whenOn, effect: 'UPDATE_PROP', props: { max: 3 } });
    expect([true, false].map((on) => validateForm(form, { on, x: 5 }).isValid)).toEqual([false, true]);
  });

  test('UPDATE_DEFAULT_VALUE sets a value when its source changes, and at no other time', () => {
    const form = formOf({ on, other: {}, x: count }, { ...whenOn, effect: 'UPDATE_DEFAULT_VALUE', value: 36 });
    expect(changesFrom(form, { x: 12 }, { on: true })).toEqual({ on: true, x: 36 });
    expect(changesFrom(form, { on: true, x: 24 }, { other: 'a' })).toEqual({ other: 'a' });
    expect(validateForm(form, { on: true }).requestPayload.x).toBe(36);
  });

  test('FILTER_LOOKUP drops a choice that it excludes, and refuses one that is sent', () => {
    const form = formOf({ on, x: colour }, { ...whenOn, effect: 'FILTER_LOOKUP', allowed: ['red'] });
    expect(changesFrom(form, { x: 'green' }, { on: true })).toEqual({ on: true, x: null });
    expect(validateForm(form, { on: true, x: 'green' }).isValid).toBe(false);
  });

  test('a change clears its reset_value_for, and two fields may reset each other', () => {
    const form = formOf({ a: { reset_value_for: ['b'] }, b: { reset_value_for: ['a', 'c'] }, c: {} });
    expect(changesFrom(form, { b: '1', c: '2' }, { a: '3' })).toEqual({ a: '3', b: null, c: null });
  });

  test('effects cascade, whatever the order of the rules', () => {
    const rules = ['a', 'b', 'c'].map((source, index) => ({
      condition: `${source} is-defined`,
      effect: 'SHOW' as const,
      target: 'bcd'[index]!,
    }));
    const filled = { a: '1', b: '2', c: '3', d: '4' };
    const property = fc.property(fc.shuffledSubarray(rules, { minLength: 3 }), (shuffled) => {
      const form = formOf({ a: {}, b: {}, c: {}, d: {} }, ...shuffled);
      expect(changesFrom(form, filled, { a: null })).toEqual({ a: null, b: null, c: null, d: null });
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test('a broken rule is skipped with a warning', () => {
    const form = formOf({ x: {} }, { condition: 'on equals', effect: 'SHOW', target: 'x' });
    const { states, warnings } = resolveForm(form, {});
    expect(states[0]!.is_hidden).toBe(false);
    expect(warnings).toEqual([expect.stringContaining('"Rule 1" was skipped')]);
  });

  test('rules that undo each other end, with a warning', () => {
    const form = formOf({ x: {} }, { condition: 'x is-undefined', effect: 'SHOW', target: 'x' });
    expect(resolveForm(form, { x: 'a' }).warnings).toEqual(['The form has rules that undo each other.']);
  });
});

describe('an edit of a draft', () => {
  const form = formOf(
    { on, x: {}, added: { is_required: true }, length: { ...count, is_required: true, default_value: 12 } },
    { ...whenOn, effect: 'READONLY' },
  );

  test('is not held up by a field that has become required since', () => {
    expect(checkEdit(form, { length: 24 }, { length: 36 })).toEqual({ on: false, length: 36 });
  });
  test('cannot clear a required field, even one with a default', () => {
    expect(() => checkEdit(form, { length: 24 }, {})).toThrow('Please enter value');
  });
  test('cannot change a read-only field', () => {
    expect(() => checkEdit(form, { on: true, x: 'a' }, { on: true, x: 'b' })).toThrow('This is read-only.');
    expect(() => checkEdit(form, { on: true, x: 'a' }, { on: true, x: null })).toThrow('This is read-only.');
  });
});
