export interface ApiAnswer {
  status: number;
  body?: unknown;
}

/** Thrown wherever Salesforce would refuse a call or a record. */
export class Refusal extends Error {
  readonly errorCode: string;
  readonly fields: string[];
  readonly status: number;

  constructor(errorCode: string, message: string, { fields = [] as string[], status = 400 } = {}) {
    super(message);
    this.errorCode = errorCode;
    this.fields = fields;
    this.status = status;
  }

  toAnswer(): ApiAnswer {
    return { status: this.status, body: [{ errorCode: this.errorCode, message: this.message, fields: this.fields }] };
  }
}

export const notFound = (): Refusal => new Refusal('NOT_FOUND', 'There is no such resource.', { status: 404 });

/** Gives the work's result, or the refusal that it threw. */
export function attempt<Result>(work: () => Result): Result | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
