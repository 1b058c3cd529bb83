import { sql } from 'kysely';
import { toLongId } from '../../../../core/features/crm/record-id.ts';
import { type Context, today } from '../../../foundation/platform/context.ts';
import type { Environment } from '../../../foundation/platform/environment.ts';
import { failureOf, SalesforceError } from './failures.ts';

export const DATA_PATH = '/services/data/v62.0';

export const CONNECTION_VARIABLES = ['SALESFORCE_URL', 'SALESFORCE_CLIENT_ID', 'SALESFORCE_CLIENT_SECRET'] as const;

/**
 * A read has a short time-out, because someone is waiting and the mirror can be used instead. A write needs longer,
 * because it runs the org's triggers.
 */
const TIMEOUT_MS = { interactive: 8000, background: 120_000 };

export interface Connection {
  ctx: Context;
  timeoutMs: number;
}

export function isConnected(env: Environment): boolean {
  return CONNECTION_VARIABLES.every((name) => env[name]);
}

/** Every call goes to the configured My Domain, whatever host a payload or an answer may name. */
async function callMyDomain(
  { ctx, timeoutMs }: Connection,
  path: string,
  request: RequestInit,
): Promise<{ status: number; headers: Headers; body: unknown; text: string }> {
  if (!ctx.env.SALESFORCE_URL) throw new SalesforceError('NOT_CONNECTED', 'Headroom is not connected to Salesforce.');
  if (!path.startsWith('/services/')) throw new SalesforceError('BAD_PATH', 'Salesforce named a path outside its API.');
  try {
    const signal = AbortSignal.timeout(timeoutMs);
    const response = await fetch(ctx.env.SALESFORCE_URL + path, { ...request, signal, redirect: 'manual' });
    const text = await response.text();
    const isJson = text !== '' && response.headers.get('content-type')?.includes('json');
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : null, text };
  } catch (error) {
    ctx.log.info({ err: error }, 'Salesforce did not answer.');
    throw new SalesforceError('NO_ANSWER', 'Salesforce did not answer.', true);
  }
}

export async function requestToken(connection: Connection): Promise<string> {
  const { SALESFORCE_CLIENT_ID = '', SALESFORCE_CLIENT_SECRET = '' } = connection.ctx.env;
  const { status, body } = await callMyDomain(connection, '/services/oauth2/token', {
    method: 'POST',
    body: new URLSearchParams({
      grant_type: 'client_credentials',
      client_id: SALESFORCE_CLIENT_ID,
      client_secret: SALESFORCE_CLIENT_SECRET,
    }),
  });
  const answer = (body ?? {}) as { access_token?: string; error?: string; error_description?: string };
  if (answer.access_token) return answer.access_token;
  throw failureOf(answer.error && [{ errorCode: answer.error, message: answer.error_description }], status);
}

// Only a cache: each instance gets a token of its own.
const tokens = new WeakMap<Environment, string>();

async function countCall(ctx: Context, headers: Headers): Promise<void> {
  const [, used, limit] = /(?:^|[ ,;])api-usage=(\d+)\/(\d+)/.exec(headers.get('sforce-limit-info') ?? '') ?? [];
  const org = used ? { org_used: Number(used), org_limit: Number(limit) } : {};
  await ctx.db
    .insertInto('crm_api_usage')
    .values({ day: today(ctx), calls: 1, ...org })
    .onConflict((conflict) => conflict.column('day').doUpdateSet({ calls: sql`crm_api_usage.calls + 1`, ...org }))
    .execute();
}

/** Calls the REST API as the integration user. A token that has expired is replaced, once. */
export async function callApi<Answer>(
  connection: Connection,
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE',
  path: string,
  body?: unknown,
): Promise<Answer> {
  const { ctx } = connection;
  async function attempt(): ReturnType<typeof callMyDomain> {
    if (!tokens.has(ctx.env)) tokens.set(ctx.env, await requestToken(connection));
    const headers = { authorization: `Bearer ${tokens.get(ctx.env)}`, 'content-type': 'application/json' };
    const answer = await callMyDomain(connection, path, { method, headers, body: JSON.stringify(body) });
    await countCall(ctx, answer.headers);
    if (answer.status === 401) tokens.delete(ctx.env);
    return answer;
  }
  let answer = await attempt();
  if (answer.status === 401) answer = await attempt();
  if (answer.status >= 300) throw failureOf(answer.body, answer.status);
  return answer.body as Answer;
}

export interface TokenHolder {
  userId: string | null;
  orgId: string | null;
  name: string;
}

/** Whose token this is, or Salesforce's own words for refusing it. */
export async function askForHolder(connection: Connection, token: string): Promise<TokenHolder | { refusal: string }> {
  const headers = { authorization: `Bearer ${token}`, accept: 'application/json' };
  const { status, body, text } = await callMyDomain(connection, '/services/oauth2/userinfo', { headers });
  if (status >= 500) throw failureOf(body, status);
  if (status !== 200 || !body) return { refusal: `${status} ${text}` };
  const { user_id, organization_id, name } = body as Record<string, string>;
  return { userId: toLongId(user_id), orgId: toLongId(organization_id), name: name ?? '' };
}

/** Whose token this is, or null when Salesforce refuses it. */
export async function identify(connection: Connection, token: string): Promise<TokenHolder | null> {
  const holder = await askForHolder(connection, token);
  return 'refusal' in holder ? null : holder;
}

export function interactive(ctx: Context): Connection {
  return { ctx, timeoutMs: TIMEOUT_MS.interactive };
}

export function background(ctx: Context): Connection {
  return { ctx, timeoutMs: TIMEOUT_MS.background };
}
