import type { FieldErrors } from '../../foundation/api/errors.ts';
import { MAX_UNITS } from '../../foundation/money/quantity.ts';
import { isIsoDate } from '../../foundation/time/dates.ts';
import type { FieldValue, FieldValues } from './fields.ts';
import { MAX_YEARS, yearsOf } from './term.ts';

export const ACCESS_POINT_MODEL = 'Local Access Point Based';
export const DEVICE_MODEL = 'Device Based';
export const PRICING_MODELS = [ACCESS_POINT_MODEL, DEVICE_MODEL] as const;

export const ACCESS_POINT_SKU = 'SA-LAP';
const ACCESS_POINT_COUNTS = [
  { stem: 'number_of_access_points', label: 'Access points' },
  { stem: 'number_of_devices_per_lap', label: 'Devices per access point' },
] as const;
export const DEVICE_COUNTS = [
  { stem: 'number_of_local_access_points_xs', label: 'Extra small', sku: 'SA-DEV-XS' },
  { stem: 'number_of_local_access_points_s', label: 'Small', sku: 'SA-DEV-S' },
  { stem: 'number_of_local_access_points_m', label: 'Medium', sku: 'SA-DEV-M' },
  { stem: 'number_of_local_access_points_l', label: 'Large', sku: 'SA-DEV-L' },
] as const;

const DEVICE_SKUS = new Set<string>(DEVICE_COUNTS.map(({ sku }) => sku));

export function isDeviceSku(sku: string): boolean {
  return DEVICE_SKUS.has(sku);
}

export const MIN_NEW_DEVICES = 50;
const MAX_DEVICES = 20_000;
const ENTER_VALUE = 'Please enter value';

/** A quote's header, or the values of a form that will become one. */
export type HeaderValues = Readonly<Record<string, FieldValue | undefined>>;

const ELA_SUFFIXES = Array.from({ length: MAX_YEARS }, (_, index) => `y_${index + 1}`);

const COUNT_FIELDS = [...ACCESS_POINT_COUNTS, ...DEVICE_COUNTS].flatMap(({ stem }) =>
  ['1', ...ELA_SUFFIXES].map((suffix) => `${stem}_${suffix}`),
);

/** Every header field that the block owns. */
export const SECURE_ACCESS_FIELDS: readonly string[] = ['pricing_model', ...COUNT_FIELDS];

function yearCount({
  contract_length: months,
  contract_start_date: start,
  contract_end_date: end,
}: HeaderValues): number {
  if (Number(months) > 0) return Math.ceil(Number(months) / 12);
  if (typeof start !== 'string' || typeof end !== 'string' || !isIsoDate(start) || !isIsoDate(end)) return 1;
  return Math.max(1, yearsOf({ contract_start_date: start, contract_end_date: end }).length);
}

/** `1` for a standard quote; `y_1` and one more for each further contract year of an ELA. */
export function suffixesOf(values: HeaderValues): string[] {
  return values.quote_type === 'ELA' ? ELA_SUFFIXES.slice(0, yearCount(values)) : ['1'];
}

export function countsOf(model: FieldValue | undefined): readonly { stem: string; label: string }[] {
  if (model === ACCESS_POINT_MODEL) return ACCESS_POINT_COUNTS;
  return model === DEVICE_MODEL ? DEVICE_COUNTS : [];
}

const isBlank = (value: FieldValue | undefined): boolean => value == null || value === '';
const isCount = (value: FieldValue | undefined): boolean =>
  (typeof value === 'number' || typeof value === 'string') && /^\d{1,15}$/.test(String(value));

/** Zero when it is blank. */
export function countIn(values: HeaderValues, stem: string, suffix: string): number {
  const value = values[`${stem}_${suffix}`];
  return isCount(value) ? Number(value) : 0;
}

/** The limits on one year's devices, however they came onto the quote. */
export function deviceLimitBroken(devices: number, dealType: FieldValue | undefined): string | undefined {
  if (devices > MAX_DEVICES) return 'Maximum 20000 allowed per configuration.';
  const isTooFew = dealType === 'NB' && devices > 0 && devices < MIN_NEW_DEVICES;
  return isTooFew ? 'Minimum 50 allowed per configuration.' : undefined;
}

/** The key of a message about one year as a whole. */
export const yearErrorKey = (suffix: string): string => `secure_access_${suffix}`;
/** The key of a message about the block as a whole. */
export const BLOCK_ERROR_KEY = 'secure_access';

function errorsOfYear(values: HeaderValues, suffix: string): FieldErrors {
  const stems = countsOf(values.pricing_model).map(({ stem }) => stem);
  const counts = stems.map((stem) => countIn(values, stem, suffix));
  const errors: FieldErrors = {};
  for (const name of stems.map((stem) => `${stem}_${suffix}`)) {
    if (!isBlank(values[name]) && !isCount(values[name])) errors[name] = 'Enter a whole number.';
  }
  const sum = counts.reduce((total, count) => total + count, 0);
  const isNeeded = sum > 0 || values.quote_type !== 'ELA';
  if (!isNeeded) return errors;

  let yearError: string | undefined;
  if (values.pricing_model === DEVICE_MODEL) {
    yearError = sum === 0 ? ENTER_VALUE : deviceLimitBroken(sum, values.deal_type);
  } else {
    for (const stem of stems.filter((_, index) => counts[index] === 0)) errors[`${stem}_${suffix}`] ??= ENTER_VALUE;
    const devices = counts.reduce((product, count) => product * count, 1);
    if (devices > MAX_UNITS) yearError = 'Enter at most 1,000,000,000 devices.';
  }
  return yearError ? { ...errors, [yearErrorKey(suffix)]: yearError } : errors;
}

/** Messages by field, or by `yearErrorKey` or `BLOCK_ERROR_KEY`. Empty when the block is valid. */
export function validateSecureAccess(values: HeaderValues): FieldErrors {
  const counts = countsOf(values.pricing_model);
  if (counts.length === 0) return { pricing_model: 'Please select Pricing Model' };
  const suffixes = suffixesOf(values);
  const errors: FieldErrors = Object.assign({}, ...suffixes.map((suffix) => errorsOfYear(values, suffix)));
  const isFilled = suffixes.some((suffix) => counts.some(({ stem }) => countIn(values, stem, suffix) > 0));
  if (!isFilled && values.quote_type === 'ELA') errors[BLOCK_ERROR_KEY] = 'Please configure for any one year.';
  return errors;
}

/** Null for each count that no longer applies: the other model's, the other quote type's, and years past the end. */
export function unusedCounts(values: HeaderValues): FieldValues {
  const used = countsOf(values.pricing_model).flatMap(({ stem }) =>
    suffixesOf(values).map((suffix) => `${stem}_${suffix}`),
  );
  const unused = COUNT_FIELDS.filter((name) => values[name] != null && !used.includes(name));
  return Object.fromEntries(unused.map((name) => [name, null]));
}

export interface SecureAccessLine {
  sku: string;
  quantity?: number;
  quantities?: number[];
}

/** One line of access points × devices, or one for each size that has a count. None without a pricing model. */
export function secureAccessLines(values: HeaderValues): SecureAccessLine[] {
  function lineOf(sku: string, stems: readonly string[]): SecureAccessLine[] {
    const yearly = suffixesOf(values).map((suffix) =>
      stems.reduce((product, stem) => product * countIn(values, stem, suffix), 1),
    );
    if (yearly.every((quantity) => quantity === 0)) return [];
    return [values.quote_type === 'ELA' ? { sku, quantities: yearly } : { sku, quantity: yearly[0] }];
  }
  if (values.pricing_model === DEVICE_MODEL) return DEVICE_COUNTS.flatMap(({ sku, stem }) => lineOf(sku, [stem]));
  const stems = ACCESS_POINT_COUNTS.map(({ stem }) => stem);
  return values.pricing_model === ACCESS_POINT_MODEL ? lineOf(ACCESS_POINT_SKU, stems) : [];
}
