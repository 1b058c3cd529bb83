import { AppError, type ErrorBody, hasCode, isUnanswered } from '../../../core/foundation/api/errors.ts';
import {
  type InputOf,
  type Operation,
  type OutputOf,
  requestOf,
  UPLOAD_LIMIT_KB,
  uploadTooLarge,
  IDEMPOTENCY_HEADER,
} from '../../../core/foundation/api/operation.ts';
import { EXPECTED_USER_HEADER } from '../../../core/foundation/host/deployment.ts';
import { deployment } from '../host/deployment.ts';
import { host } from '../host/host.ts';
import { connection, waitForSignIn } from './connection.ts';
import { markAnswered, requestFor } from './request-keys.ts';

const REVOKE_DOWNLOAD_MS = 40_000;

async function failureOf(response: Response): Promise<AppError> {
  const body = (await response.json().catch(() => null)) as { error?: ErrorBody } | null;
  if (!body?.error) return new AppError('UNAVAILABLE', `The server answered ${response.status}. Please try again.`);
  return new AppError(body.error.code, body.error.message, body.error.fields);
}

function unreachable(): never {
  throw new AppError('UNAVAILABLE', 'The server cannot be reached. Check your connection and try again.');
}

async function sendOnce(operation: Operation, input: unknown, file?: File, key?: string): Promise<Response> {
  const { url, method, headers, body } = requestOf(operation, input, file);
  const token = host().bearerToken();
  if (token) headers.set('authorization', `Bearer ${token}`);
  if (connection.user_id) headers.set(EXPECTED_USER_HEADER, connection.user_id);
  if (key) headers.set(IDEMPOTENCY_HEADER, key);
  const request = { method, headers, body, credentials: token ? 'omit' : 'include' } as const;
  const response = await fetch(deployment.endpoint + url, request).catch(unreachable);
  if (response.ok) return response;
  throw await failureOf(response);
}

/** The server does nothing for a session that has ended, so such a request can wait and be sent again. */
async function send(operation: Operation, input: unknown, file?: File, key?: string): Promise<Response> {
  try {
    return await sendOnce(operation, input, file, key);
  } catch (error) {
    if (!hasCode(error, 'SESSION_EXPIRED') || !connection.user_id) throw error;
    await waitForSignIn();
    return send(operation, input, file, key);
  }
}

async function dataOf<Op extends Operation>(response: Response): Promise<OutputOf<Op>> {
  return ((await response.json().catch(unreachable)) as { data: OutputOf<Op> }).data;
}

async function sendWithKey<Op extends Operation>(operation: Op, input: unknown, file?: File): Promise<OutputOf<Op>> {
  const request = requestFor(operation.name, input, file);
  try {
    const data = await dataOf<Op>(await send(operation, request.input, file, request.key));
    markAnswered(operation.name, request);
    return data;
  } catch (error) {
    if (!isUnanswered(error)) markAnswered(operation.name, request);
    throw error;
  }
}

/** Like `call`, but rejects when the session has ended, instead of waiting for the user to sign in again. */
export async function callOnce<Op extends Operation>(operation: Op, input: InputOf<Op>): Promise<OutputOf<Op>> {
  return dataOf<Op>(await sendOnce(operation, input));
}

/** Rejects with an `AppError`. When the answer is lost, calling again with the same content counts once. */
export function call<Op extends Operation>(operation: Op, input: InputOf<Op>): Promise<OutputOf<Op>> {
  return sendWithKey(operation, input);
}

/** Like `call`, for an operation that changes nothing and so needs no idempotency key. */
export async function read<Op extends Operation>(operation: Op, input: InputOf<Op>): Promise<OutputOf<Op>> {
  return dataOf<Op>(await send(operation, input));
}

export async function upload<Op extends Operation>(
  operation: Op,
  input: Omit<InputOf<Op>, 'file'>,
  file: File,
): Promise<OutputOf<Op>> {
  if (file.size > UPLOAD_LIMIT_KB * 1024) throw uploadTooLarge();
  return sendWithKey(operation, input, file);
}

function fileNameOf(response: Response): string {
  const header = response.headers.get('content-disposition') ?? '';
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(header)?.[1];
  return encoded ? decodeURIComponent(encoded) : (/filename="?([^";]+)/.exec(header)?.[1] ?? 'download');
}

export function saveBlob(blob: Blob, name: string): void {
  const url = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), REVOKE_DOWNLOAD_MS);
}

/** Fetches the file and saves it. A plain link would carry no token from inside a frame. */
export async function download<Op extends Operation>(operation: Op, input: InputOf<Op>): Promise<void> {
  const response = await send(operation, input);
  saveBlob(await response.blob(), fileNameOf(response));
}
