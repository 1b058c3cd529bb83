import { AppError, invalidField } from '../../foundation/api/errors.ts';
import { type Fields, isFields, quoted, refuse } from '../pricing/input/read-values.ts';
import { MAX_RESOURCE_AMOUNT } from './model.ts';

export function readWhole(value: unknown, field: string, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= max) return value;
  return refuse(field, `must be a whole number from 0 to ${max.toLocaleString('en-US')}`);
}

export function readObject(value: unknown, field: string): Fields {
  return isFields(value) ? value : refuse(field, 'must be an object');
}

export function readResources(value: unknown, field: string): Map<string, number> {
  const amounts = new Map<string, number>();
  for (const [name, amount] of Object.entries(readObject(value ?? {}, field))) {
    amounts.set(name, readWhole(amount, `${field}.${name}`, MAX_RESOURCE_AMOUNT));
  }
  return amounts;
}

export function checkCount(count: number, max: number, what: string): void {
  if (count <= max) return;
  throw new AppError('TOO_LARGE', `A bundle can have at most ${max.toLocaleString('en-US')} ${what}.`);
}

/** Reads one group, option or constraint, and names it in any refusal. */
export function readPart<Part>(kind: string, path: string, given: unknown, read: (fields: Fields) => Part): Part {
  try {
    return read(readObject(given, path));
  } catch (error) {
    if (!(error instanceof AppError) || error.code !== 'VALIDATION') throw error;
    const name = isFields(given) && typeof given.id === 'string' ? quoted(given.id) : `at ${path}`;
    throw invalidField(path, `${kind} ${name}: ${error.message}`);
  }
}
