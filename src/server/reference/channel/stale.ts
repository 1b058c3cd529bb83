import { AppError } from '../../../core/foundation/api/errors.ts';

export function stale(what: string): AppError {
  return new AppError('STALE', `Someone else has changed or removed this ${what}. Look at it again, then retry.`);
}
