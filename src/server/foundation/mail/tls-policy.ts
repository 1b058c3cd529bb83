import type { Context } from '../platform/context.ts';
import { isLoopback } from '../platform/loopback.ts';

/**
 * Whether to refuse a mail server that offers no TLS. `warn` is for an installation that was upgraded from a version
 * that never refused: it keeps sending until its operator decides.
 */
export async function mailTlsPolicy({ db, env }: Pick<Context, 'db' | 'env'>): Promise<'require' | 'warn' | 'allow'> {
  if (!env.SMTP_URL) return 'allow';
  if (env.SMTP_REQUIRE_TLS !== undefined) return env.SMTP_REQUIRE_TLS ? 'require' : 'allow';
  const { protocol, username, password, hostname, searchParams } = new URL(env.SMTP_URL);
  if (protocol === 'smtps:' || searchParams.get('requireTLS') === 'true') return 'require';
  if (!(username || password) || isLoopback(hostname)) return 'allow';
  if (env.SMTP_OAUTH_TOKEN_URL) return 'require';
  const { requires_tls } = await db.selectFrom('mail_policy').selectAll().executeTakeFirstOrThrow();
  return requires_tls ? 'require' : 'warn';
}
