import * as z from 'zod';

export const USER_SCHEMA = 'urn:ietf:params:scim:schemas:core:2.0:User';
export const GROUP_SCHEMA = 'urn:ietf:params:scim:schemas:core:2.0:Group';
export const MAX_PAGE_SIZE = 200;

type ScimType = 'invalidFilter' | 'invalidPath' | 'invalidSyntax' | 'invalidValue' | 'noTarget' | 'uniqueness';

/** A refusal, in the form of RFC 7644, section 3.12. */
export class ScimError extends Error {
  readonly status: number;
  readonly scimType: ScimType | undefined;

  constructor(status: number, detail: string, scimType?: ScimType) {
    super(detail);
    this.status = status;
    this.scimType = scimType;
  }

  toBody(): object {
    const { status, scimType, message } = this;
    return {
      schemas: ['urn:ietf:params:scim:api:messages:2.0:Error'],
      status: String(status),
      scimType,
      detail: message,
    };
  }
}

export function readAs<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const { data, error } = schema.safeParse(input);
  if (!error) return data;
  const faults = error.issues.slice(0, 5).map(({ path, message }) => `${path.join('.') || 'The value'}: ${message}`);
  throw new ScimError(400, faults.join(' '), 'invalidValue');
}

/** A number out of range means the nearest one within it. */
const clamped = (min: number, max: number, fallback: number): z.ZodType<number> =>
  z.coerce
    .number()
    .int()
    .default(fallback)
    .transform((value) => Math.min(Math.max(value, min), max));

export const querySchema = z.object({
  filter: z.string().max(1000).optional(),
  startIndex: clamped(1, 2 ** 31, 1),
  count: clamped(0, MAX_PAGE_SIZE, MAX_PAGE_SIZE),
  excludedAttributes: z.string().default(''),
});
export type Query = z.infer<typeof querySchema>;

export function listResponse(resources: object[], totalResults = resources.length, startIndex = 1): object {
  return {
    schemas: ['urn:ietf:params:scim:api:messages:2.0:ListResponse'],
    totalResults,
    startIndex,
    itemsPerPage: resources.length,
    Resources: resources,
  };
}
