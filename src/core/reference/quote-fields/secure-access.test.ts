import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { KNOWLEDGE, draftWith } from '../../../../tests/support/drafts.ts';
import { patchWithConsequences } from '../../features/line-editor/consequences.ts';
import { planHeaderEdit } from '../../features/line-editor/header-edit.ts';
import { apply, applyPatch } from '../../features/line-editor/patch.ts';
import {
  ACCESS_POINT_MODEL,
  DEVICE_MODEL,
  secureAccessLines,
  suffixesOf,
  validateSecureAccess,
} from './secure-access.ts';

const points = { pricing_model: ACCESS_POINT_MODEL, quote_type: 'STANDARD', deal_type: 'NB', contract_length: 36 };
const devices = { ...points, pricing_model: DEVICE_MODEL };
const ELA = { quote_type: 'ELA' };
const small = (suffix: string, count: number | string) => ({ [`number_of_local_access_points_s_${suffix}`]: count });
const medium = (suffix: string, count: number) => ({ [`number_of_local_access_points_m_${suffix}`]: count });
const [MIN, MAX] = ['Minimum 50 allowed per configuration.', 'Maximum 20000 allowed per configuration.'];

describe('validation', () => {
  test.each([
    [{ quote_type: 'ELA' }, { pricing_model: 'Please select Pricing Model' }],
    [points, { number_of_access_points_1: 'Please enter value', number_of_devices_per_lap_1: 'Please enter value' }],
    [{ ...points, number_of_access_points_1: 2, number_of_devices_per_lap_1: 3 }, {}],
    [{ ...points, ...ELA }, { secure_access: 'Please configure for any one year.' }],
    [{ ...points, ...ELA, number_of_access_points_y_2: 4 }, { number_of_devices_per_lap_y_2: 'Please enter value' }],
    [devices, { secure_access_1: 'Please enter value' }],
    [{ ...devices, ...small('1', 49) }, { secure_access_1: MIN }],
    [{ ...devices, ...small('1', 49), deal_type: 'U' }, {}],
    [{ ...devices, ...small('1', 25), ...medium('1', 25) }, {}],
    [{ ...devices, ...small('1', 20_000) }, {}],
    [{ ...devices, ...small('1', 20_000), ...medium('1', 1) }, { secure_access_1: MAX }],
    [{ ...devices, ...ELA, ...small('y_4', 100) }, { secure_access: 'Please configure for any one year.' }],
    [
      { ...devices, ...ELA, ...small('y_1', 10), ...small('y_3', 20_001) },
      { secure_access_y_1: MIN, secure_access_y_3: MAX },
    ],
    [
      { ...devices, ...small('1', '1.5'), ...medium('1', 50) },
      { number_of_local_access_points_s_1: 'Enter a whole number.' },
    ],
  ])('%j', (values, errors) => expect(validateSecureAccess(values)).toEqual(errors));

  test('a year applies once the contract is over 12, 24, 36 or 48 months', () => {
    const years = [12, 13, 24, 25, 36, 37, 48, 49, 60].map(
      (contract_length) => suffixesOf({ ...ELA, contract_length }).length,
    );
    expect(years).toEqual([1, 2, 2, 3, 3, 4, 4, 5, 5]);
  });
});

test('access points make one line, and devices one for each size', () => {
  expect(secureAccessLines({ ...points, number_of_access_points_1: 20, number_of_devices_per_lap_1: 25 })).toEqual([
    { sku: 'SA-LAP', quantity: 500 },
  ]);
  expect(secureAccessLines({ ...devices, ...ELA, ...small('y_1', 100), ...medium('y_3', 60) })).toEqual([
    { sku: 'SA-DEV-S', quantities: [100, 0, 0] },
    { sku: 'SA-DEV-M', quantities: [0, 0, 60] },
  ]);
});

describe('the block and its lines', () => {
  const { draft, ids } = draftWith([{ sku: 'SA-DEV-S', quantities: [100, 200, 300], unit_list_price: '8' }], {
    pricing_model: DEVICE_MODEL,
    ...small('y_1', 100),
    ...small('y_2', 200),
    ...small('y_3', 300),
  });

  test('a new count keeps the line and its price', () => {
    const after = apply(draft, planHeaderEdit(draft, small('y_2', 250), KNOWLEDGE.products, randomUUID).commands);
    expect([...after.lines.values()]).toMatchObject([
      { id: ids[0], quantities: [100, 250, 300], unit_list_price: '8' },
    ]);
  });

  test('the other model replaces the lines and the counts', () => {
    const changes = {
      pricing_model: ACCESS_POINT_MODEL,
      number_of_access_points_y_1: 5,
      number_of_devices_per_lap_y_1: 4,
    };
    const after = apply(draft, planHeaderEdit(draft, changes, KNOWLEDGE.products, randomUUID).commands);
    expect([...after.lines.values()]).toMatchObject([{ sku: 'SA-LAP', quantities: [20, 0, 0] }]);
    expect(after.fields).not.toHaveProperty('number_of_local_access_points_s_y_1');
  });

  test('a shorter contract drops the later years, and says so first', () => {
    const { commands, losses } = planHeaderEdit(draft, { contract_length: 24 }, KNOWLEDGE.products, randomUUID);
    expect(losses).toEqual(['The quantities of year 3 are dropped from 1 line.']);
    const after = apply(draft, commands);
    expect(after.lines.get(ids[0]!)?.quantities).toEqual([100, 200]);
    expect(after.fields).not.toHaveProperty('number_of_local_access_points_s_y_3');
  });

  test('the counts follow an edit of the line, and go with it', () => {
    const edited = patchWithConsequences(
      draft,
      [{ type: 'update_lines', lines: [{ id: ids[0]!, quantity: 75 }] }],
      new Map(),
    );
    expect(applyPatch(draft, edited).fields).toMatchObject({ ...small('y_1', 75), ...small('y_3', 75) });
    const emptied = patchWithConsequences(
      draft,
      [{ type: 'update_lines', lines: [{ id: ids[0]!, quantity: 0 }] }],
      new Map(),
    );
    expect(applyPatch(draft, emptied).fields.pricing_model).toBe(DEVICE_MODEL);
    const removed = patchWithConsequences(draft, [{ type: 'remove_lines', ids }], new Map());
    expect(applyPatch(draft, removed).fields).not.toHaveProperty('pricing_model');
  });
});
