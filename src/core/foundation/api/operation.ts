import * as z from 'zod';
import type { Capability } from '../../reference/identity/capabilities.ts';
import { AppError } from './errors.ts';

export type Permission = 'public' | 'signed_in' | Capability;

export interface Operation<
  Input extends z.ZodType = z.ZodType,
  Output extends z.ZodType = z.ZodType,
  Needs extends Permission = Permission,
> {
  name: string;
  summary: string;
  method: 'GET' | 'POST';
  /** May hold `:parameters`, which are fields of the input. */
  path: string;
  permission: Needs;
  input: Input;
  output: Output;
  /** `upload` is a multipart form whose file is the input's `file`. `bulk` is JSON that may hold a whole quote. */
  body: 'json' | 'bulk' | 'upload';
}

type Declaration<Input extends z.ZodType, Output extends z.ZodType, Needs extends Permission> = Pick<
  Operation<Input, Output, Needs>,
  'name' | 'summary' | 'permission' | 'input' | 'output'
> &
  Partial<Pick<Operation, 'method' | 'path' | 'body'>> & { gateway?: 'dx' | 'admin' | 'sfdc' };

/** The route, its validation, the permission check, the typed client and the OpenAPI entry all come from this. */
export function defineOperation<Input extends z.ZodType, Output extends z.ZodType, Needs extends Permission>({
  gateway = 'dx',
  ...declaration
}: Declaration<Input, Output, Needs>): Operation<Input, Output, Needs> {
  return { method: 'POST', path: `/api/${gateway}/${declaration.name}`, body: 'json', ...declaration };
}

export type InputOf<Op extends Operation> = z.input<Op['input']>;
export type OutputOf<Op extends Operation> = z.output<Op['output']>;

export const noInput = z.object({});
export const noOutput = z.null();

/** As an operation's whole output it is sent as a download; as the input's `file` it is the upload. */
export const fileSchema = z.object({
  name: z.string(),
  content_type: z.string(),
  bytes: z.custom<Uint8Array>((value) => value instanceof Uint8Array, 'Choose a file.'),
});
export type FileContent = z.infer<typeof fileSchema>;

/** A request that repeats an earlier one's key and content is not carried out again, and gets the first answer. */
export const IDEMPOTENCY_HEADER = 'idempotency-key';
export const idempotencyKeySchema = z.string().min(1).max(200);

export const UPLOAD_LIMIT_KB = 10_240;

export function uploadTooLarge(): AppError {
  return new AppError('TOO_LARGE', 'The file is larger than 10,240 KB. Choose a smaller one.');
}

/** The operation's address with its path parameters filled in, and the input that is left over. */
export function addressOf(operation: Operation, input: unknown): { url: string; rest: Record<string, unknown> } {
  const rest: Record<string, unknown> = { ...(input as object) };
  const path = operation.path.replace(/:(\w+)/g, (_parameter, name: string) => {
    const value = encodeURIComponent(String(rest[name]));
    delete rest[name];
    return value;
  });
  const given = Object.entries(rest).filter((entry): entry is [string, string] => entry[1] !== undefined);
  const query = operation.method === 'GET' && given.length > 0 ? `?${new URLSearchParams(given)}` : '';
  return { url: path + query, rest };
}

/** What a client sends for an operation, before it adds its credentials. */
export function requestOf(
  operation: Operation,
  input: unknown,
  file?: File,
): { url: string; method: Operation['method']; headers: Headers; body?: FormData | string } {
  const { url, rest } = addressOf(operation, input);
  const request = { url, method: operation.method, headers: new Headers() };
  if (file) {
    const body = new FormData();
    body.set('input', JSON.stringify(rest));
    body.set('file', file);
    return { ...request, body };
  }
  if (operation.method === 'GET') return request;
  request.headers.set('content-type', 'application/json');
  return { ...request, body: JSON.stringify(rest) };
}
