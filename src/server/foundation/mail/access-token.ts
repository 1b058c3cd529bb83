import * as z from 'zod';
import { AppError } from '../../../core/foundation/api/errors.ts';
import type { Environment } from '../platform/environment.ts';

const RENEW_EARLY_SECONDS = 60;

const grantedSchema = z.object({ access_token: z.string(), expires_in: z.coerce.number().catch(0) });
const refusedSchema = z.object({ error: z.string().max(100) });

// Only a cache: each instance gets a token of its own.
const tokens = new WeakMap<Environment, { token: string; renewAt: number }>();

async function askForToken(env: Environment, tokenUrl: string, signal: AbortSignal): Promise<unknown> {
  const body = new URLSearchParams({
    grant_type: 'client_credentials',
    client_id: env.SMTP_OAUTH_CLIENT_ID ?? '',
    client_secret: env.SMTP_OAUTH_CLIENT_SECRET ?? '',
    scope: env.SMTP_OAUTH_SCOPE,
  });
  try {
    return await (await fetch(tokenUrl, { method: 'POST', body, signal, redirect: 'error' })).json();
  } catch {
    throw new AppError('UNAVAILABLE', 'The mail sign-in service gave no token. Check SMTP_OAUTH_TOKEN_URL.');
  }
}

/** An OAuth 2 token for the mail server, from the client credentials grant. */
export async function accessToken(env: Environment, tokenUrl: string, signal: AbortSignal): Promise<string> {
  const kept = tokens.get(env);
  if (kept && Date.now() < kept.renewAt) return kept.token;
  const answer = await askForToken(env, tokenUrl, signal);
  const granted = grantedSchema.safeParse(answer).data;
  if (!granted) {
    const cause = refusedSchema.safeParse(answer).data?.error ?? 'no reason given';
    throw new AppError(
      'UNAVAILABLE',
      `The mail sign-in service refused (${cause}). Check SMTP_OAUTH_CLIENT_ID and SMTP_OAUTH_CLIENT_SECRET.`,
    );
  }
  const renewAt = Date.now() + (granted.expires_in - RENEW_EARLY_SECONDS) * 1000;
  tokens.set(env, { token: granted.access_token, renewAt });
  return granted.access_token;
}

export function forgetAccessToken(env: Environment): void {
  tokens.delete(env);
}
