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

/** Salesforce seldom says that a permission is the cause. It reports a field without access as absent, for instance. */
const MISSING_RIGHTS: [refusal: RegExp, right: (subject: string) => string][] = [
  [/price different from list price/, () => 'the permission “Edit Opportunity Product Sales Price”'],
  [/No such column '([\w.]+)'/, (field) => `read access to the field ${field}, if the org has it`],
  [/Didn't understand relationship '(\w+)'/, (lookup) => `read access to the lookup ${lookup}, if the org has it`],
  [/sObject type '(\w+)' is not supported/, (object) => `the permission Read on ${object}`],
  [/Unable to create\/update fields: ([\w, ]+)/, (fields) => `edit access to ${fields}`],
  [/entity type cannot be \w+: ([\w ]+)/, (object) => `the permission to write to ${object}`],
  [/Record Type ID/, () => 'access to that record type'],
  [/API is disabled/, () => 'the permission “API Enabled”'],
];

function adviceOn(message: string): string {
  for (const [refusal, right] of MISSING_RIGHTS) {
    const match = refusal.exec(message);
    if (match) return `. The integration user needs ${right(match[1] ?? '')}.`;
  }
  return '';
}

/**
 * Its code is `UNAVAILABLE` when trying again may work, and otherwise `REFUSED`. Salesforce's 401 or 403 is never
 * passed on as ours.
 */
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
  const { message = 'it gave no reason' } = first;
  return new SalesforceError(code, `Salesforce refused: ${message} (${code}${fields})${adviceOn(message)}`);
}
