import { AppError } from '../../../core/foundation/api/errors.ts';

const MAX_NESTING = 32;

/** Refuses what would overflow the stack of a recursive schema, or what PostgreSQL cannot store. */
export function checkShape(value: unknown, depth: number = 1): void {
  if (typeof value === 'string' && /[\0\p{Surrogate}]/u.test(value)) {
    throw new AppError('VALIDATION', 'Text may not hold a null character or half of a surrogate pair.');
  }
  if (typeof value !== 'object' || value === null || value instanceof Uint8Array) return;
  if (depth > MAX_NESTING) throw new AppError('VALIDATION', `The request is nested more than ${MAX_NESTING} deep.`);
  for (const [key, child] of Object.entries(value)) {
    checkShape(key, depth);
    checkShape(child, depth + 1);
  }
}
