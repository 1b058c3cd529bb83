import { AppError } from '../../../core/foundation/api/errors.ts';
import { LOCK_TIMEOUT } from '../platform/lock-waits.ts';

const UNIQUE_VIOLATION = '23505';
const STATEMENT_TIMEOUT = '57014';
const IDLE_TRANSACTION_TIMEOUT = '25P03';

/** PostgreSQL's own codes for a connection that failed, a server that is full, and one that is stopping or starting. */
const UNREACHABLE_CODE = /^(08|53300|57P0)/;
const NETWORK_CODE = /^(ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN)/;
/** The driver gives these no code. */
const UNREACHABLE_MESSAGE = /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered)/;

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function isUniqueViolation(error: unknown): boolean {
  return codeOf(error) === UNIQUE_VIOLATION;
}

/** What to tell the user, when the database failed for a cause that is no fault of the code. */
export function explainDatabaseFailure(error: Error): AppError | undefined {
  const code = codeOf(error);
  if (UNREACHABLE_CODE.test(code) || NETWORK_CODE.test(code) || UNREACHABLE_MESSAGE.test(error.message)) {
    return new AppError('UNAVAILABLE', 'The database cannot be reached. Please try again in a moment.');
  }
  switch (code) {
    case '22003':
      return new AppError('VALIDATION', 'A number, or a total made from it, is too large to be stored.');
    case '22008':
      return new AppError('VALIDATION', 'A date or a time is out of range.');
    case UNIQUE_VIOLATION:
      return new AppError('CONFLICT', 'This exists already. Reload to see it.');
    case LOCK_TIMEOUT:
      return new AppError(
        'UNAVAILABLE',
        'Another change to this record is still in progress, so nothing was saved. Please try again in a moment.',
      );
    case STATEMENT_TIMEOUT:
    case IDLE_TRANSACTION_TIMEOUT:
      return new AppError('UNAVAILABLE', 'This took too long and was stopped, so nothing was saved. Please try again.');
    case '40001':
    case '40P01':
      return new AppError(
        'UNAVAILABLE',
        'This conflicted with another change, so nothing was saved. Please try again.',
      );
    default:
      return undefined;
  }
}
