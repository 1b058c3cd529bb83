import { DEMO_PASSWORD } from '../../mocks/demo/company/people.ts';
import { AppError } from '../../src/core/foundation/api/errors.ts';
import {
  IDEMPOTENCY_HEADER,
  type InputOf,
  type Operation,
  type OutputOf,
  requestOf,
} from '../../src/core/foundation/api/operation.ts';
import { login } from '../../src/core/reference/session/operations.ts';

export type Client = ReturnType<typeof clientOf>;

/** Speaks to a running server over HTTP, with a bearer token. A refusal rejects with its `AppError`. */
export function clientOf(baseUrl: string, token = '') {
  return { ...callsOf(baseUrl, token), withKey: (idempotencyKey: string) => callsOf(baseUrl, token, idempotencyKey) };
}

function callsOf(baseUrl: string, token = '', key = '') {
  function send(operation: Operation, input: unknown, file?: File) {
    const { url, method, headers, body } = requestOf(operation, input, file);
    if (token) headers.set('authorization', `Bearer ${token}`);
    if (key) headers.set(IDEMPOTENCY_HEADER, key);
    return fetch(baseUrl + url, { method, headers, body });
  }
  async function accepted(sending: Promise<Response>) {
    const response = await sending;
    if (response.ok) return response;
    const { error } = await response.json();
    throw new AppError(error.code, error.message, error.fields);
  }
  return {
    token,
    send,
    async call<Op extends Operation>(operation: Op, input: InputOf<Op>): Promise<OutputOf<Op>> {
      return (await (await accepted(send(operation, input))).json()).data;
    },
    async upload<Op extends Operation>(
      operation: Op,
      input: Omit<InputOf<Op>, 'file'>,
      file: File,
    ): Promise<OutputOf<Op>> {
      return (await (await accepted(send(operation, input, file))).json()).data;
    },
    async download<Op extends Operation>(operation: Op, input: InputOf<Op>) {
      return Buffer.from(await (await accepted(send(operation, input))).arrayBuffer());
    },
  };
}

/** Signs a demo user in with their password. */
export async function signIn(baseUrl: string, name: string) {
  const response = await clientOf(baseUrl).send(login, { email: `${name}@example.com`, password: DEMO_PASSWORD });
  const token = /token=([^;]+)/.exec(response.headers.get('set-cookie') ?? '')?.[1];
  if (!token) throw new Error(`${name} could not sign in: ${await response.text()}`);
  return clientOf(baseUrl, token);
}
