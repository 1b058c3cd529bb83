const STATUS_OF_CODE = {
  VALIDATION: 400,
  INVALID_CREDENTIALS: 401,
  SESSION_EXPIRED: 403,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  /** The record has changed since the version that the request names. */
  STALE: 409,
  /** The record's present state does not allow the request. */
  CONFLICT: 409,
  GONE: 410,
  TOO_LARGE: 413,
  /** A well-formed request that a business rule refuses. */
  REFUSED: 422,
  THROTTLED: 429,
  INTERNAL: 500,
  /** Something that the request depends on cannot be reached. Trying again may work. */
  UNAVAILABLE: 503,
} as const;

export type ErrorCode = keyof typeof STATUS_OF_CODE;

/** Messages by the dotted path of the input that they are about. */
export type FieldErrors = Record<string, string>;

export interface ErrorBody {
  code: ErrorCode;
  message: string;
  fields?: FieldErrors;
}

/** A failure whose message is written for the user. It crosses HTTP and worker threads as an `ErrorBody`. */
export class AppError extends Error {
  readonly code: ErrorCode;
  readonly fields: FieldErrors | undefined;

  constructor(code: ErrorCode, message: string, fields?: FieldErrors) {
    super(message);
    this.name = 'AppError';
    this.code = code;
    this.fields = fields;
  }

  get status(): number {
    return STATUS_OF_CODE[this.code];
  }

  toBody(): ErrorBody {
    return { code: this.code, message: this.message, fields: this.fields };
  }
}

export function notFound(what: string): AppError {
  return new AppError('NOT_FOUND', `This ${what} does not exist, or you may not see it.`);
}

export function invalidField(field: string, message: string): AppError {
  return new AppError('VALIDATION', message, { [field]: message });
}

export function throwIfAny(problems: FieldErrors): void {
  if (Object.keys(problems).length > 0) throw new AppError('VALIDATION', Object.values(problems).join(' '), problems);
}

export function changedSinceLoaded(what: string): AppError {
  return new AppError('STALE', `${what} has changed since you loaded it. Look at it again, then retry.`);
}

export function hasCode(error: unknown, code: ErrorCode): boolean {
  return error instanceof AppError && error.code === code;
}

/** After such a failure the request may or may not have been carried out, so the same one should be sent again. */
export function isUnanswered(error: unknown): boolean {
  return hasCode(error, 'UNAVAILABLE') || hasCode(error, 'INTERNAL') || hasCode(error, 'THROTTLED');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
