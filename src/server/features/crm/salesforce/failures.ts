import { AppError } from '../../../../core/foundation/api/errors.ts';

/** Salesforce names the code `errorCode` in a refused call and `statusCode` in a refused record. */
export interface RawError {
  errorCode?: string;
  statusCode?: string;
  message?: string;
  fields?: string[];
}

const TRANSIENT_CODES: Record<string, string> = {
  REQUEST_LIMIT_EXCEEDED: 'The Salesforce org has used up its API requests for now.',
  UNABLE_TO_LOCK_ROW: 'Another process is changing the record in Salesforce.',
  PRECONDITION_FAILED: 'The opportunity changed in Salesforce during the sync.',
  SERVER_UNAVAILABLE: 'Salesforce is unavailable.',
};

/** For answers that name no code of their own. */
const CODE_OF_STATUS: Record<number, string> = {
  412: 'PRECONDITION_FAILED',
  429: 'REQUEST_LIMIT_EXCEEDED',
  500: 'SERVER_UNAVAILABLE',
};

/** `UNAVAILABLE` when trying again may work, else `REFUSED`. Salesforce's own 401 or 403 never becomes ours. */
export class SalesforceError extends AppError {
  readonly salesforceCode: string;

  constructor(salesforceCode: string, message: string, isTransient: boolean = false) {
    super(isTransient ? 'UNAVAILABLE' : 'REFUSED', message);
    this.salesforceCode = salesforceCode;
  }
}

export function failedWith(error: unknown, ...codes: string[]): boolean {
  return error instanceof SalesforceError && codes.includes(error.salesforceCode);
}

export function failureOf(errors: unknown, status: number): SalesforceError {
  const [first = {}] = Array.isArray(errors) ? (errors as RawError[]) : [];
  const code = first.errorCode ?? first.statusCode ?? `HTTP_${status}`;
  const transient = TRANSIENT_CODES[code] ?? TRANSIENT_CODES[CODE_OF_STATUS[Math.min(status, 500)] ?? ''];
  if (transient) return new SalesforceError(code, transient, true);
  const fields = first.fields?.length ? `, on ${first.fields.join(', ')}` : '';
  return new SalesforceError(code, `Salesforce refused: ${first.message ?? 'it gave no reason'} (${code}${fields})`);
}
