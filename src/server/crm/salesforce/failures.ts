import { AppError } from '../../../core/api/errors.ts';

/** Salesforce names the code `errorCode` in a refused call and `statusCode` in a refused record. */
export interface RawError {
  errorCode?: string;
  statusCode?: string;
  message?: string;
  fields?: string[];
}

const PASSING: Record<string, string> = {
  REQUEST_LIMIT_EXCEEDED: 'The Salesforce org has used up its API requests for now.',
  UNABLE_TO_LOCK_ROW: 'Another process is changing the record in Salesforce.',
  SERVER_UNAVAILABLE: 'Salesforce is unavailable.',
};

/** `UNAVAILABLE` when trying again may work, else `REFUSED`. Salesforce's own 401 or 403 never becomes ours. */
export class SalesforceError extends AppError {
  readonly salesforceCode: string;

  constructor(salesforceCode: string, message: string, isPassing: boolean = false) {
    super(isPassing ? 'UNAVAILABLE' : 'REFUSED', message);
    this.salesforceCode = salesforceCode;
  }
}

export function failedWith(error: unknown, ...codes: string[]): boolean {
  return error instanceof SalesforceError && codes.includes(error.salesforceCode);
}

export function failureOf(errors: unknown, status: number): SalesforceError {
  const [first = {}] = Array.isArray(errors) ? (errors as RawError[]) : [];
  const code = first.errorCode ?? first.statusCode ?? `HTTP_${status}`;
  const passing = PASSING[code] ?? (status >= 500 || status === 429 ? PASSING.SERVER_UNAVAILABLE : undefined);
  if (passing) return new SalesforceError(code, passing, true);
  const fields = first.fields?.length ? `, on ${first.fields.join(', ')}` : '';
  return new SalesforceError(code, `Salesforce refused: ${first.message ?? 'it gave no reason'} (${code}${fields})`);
}
