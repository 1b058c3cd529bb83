import { mailTlsPolicy } from '../../foundation/mail/tls-policy.ts';
import type { Context } from '../../foundation/platform/context.ts';
import type { Variables } from '../../foundation/platform/environment.ts';
import { isLoopback } from '../../foundation/platform/loopback.ts';
import { passwordMatches } from '../../reference/identity/passwords.ts';

/** The demo's password, and the start of each of its secrets. They are published, so they protect nothing. */
const PUBLISHED_SECRET = 'headroom-demo';

const SETTINGS_THAT_GO_TOGETHER = [
  ['SALESFORCE_URL', 'SALESFORCE_ORG_ID', 'SALESFORCE_CLIENT_ID', 'SALESFORCE_CLIENT_SECRET', 'CANVAS_CONSUMER_SECRET'],
  ['GOOGLE_CLIENT_ID', 'GOOGLE_CLIENT_SECRET'],
  ['SMTP_URL', 'MAIL_FROM'],
  ['SMTP_OAUTH_TOKEN_URL', 'SMTP_OAUTH_CLIENT_ID', 'SMTP_OAUTH_CLIENT_SECRET'],
];

/** Problems that make well-formed settings unfit for production. */
export function productionFaults(variables: Variables): string[] {
  const published = Object.keys(variables)
    .filter((name) => name.endsWith('_SECRET') && variables[name]?.startsWith(PUBLISHED_SECRET))
    .map((name) => `${name}: This is the demo's value. Use a secret of your own.`);
  const missing = SETTINGS_THAT_GO_TOGETHER.flatMap((names) => {
    const given = names.find((name) => variables[name]);
    return given
      ? names.filter((name) => !variables[name]).map((name) => `${name}: It is not set, and ${given} needs it.`)
      : [];
  });
  const needsAddress = !isLoopback(variables.HOST || 'localhost') && !variables.PUBLIC_URL;
  return [
    ...published,
    ...missing,
    ...(needsAddress ? ['PUBLIC_URL: It is not set. Give the address at which people reach Headroom.'] : []),
  ];
}

/** Settings that work, but that the operator should change. */
export async function productionWarnings({ db, env }: Context): Promise<string[]> {
  return [
    !env.DATABASE_URL &&
      'DATABASE_URL is not set, so the embedded database is used. A power cut can damage it: use PostgreSQL.',
    !env.SMTP_URL && 'SMTP_URL is not set, so invitations, approval requests and quotes wait unsent until it is.',
    !env.MAIL_FROM.includes('@') &&
      'MAIL_FROM holds no address, so mail servers will refuse the mail. Write it as Headroom <quotes@example.com>.',
    (await mailTlsPolicy({ db, env })) === 'warn' &&
      'The password in SMTP_URL is sent in clear if the mail server offers no TLS. Set SMTP_REQUIRE_TLS=true to prevent that.',
    !env.SALESFORCE_URL && 'SALESFORCE_URL is not set, so there are no opportunities to quote on.',
    !env.PUBLIC_URL.startsWith('https:') && 'PUBLIC_URL is not an https address, so sessions travel unencrypted.',
  ].filter((warning) => warning !== false);
}

/** A database with the demo's published passwords may be served only on a loopback address. */
export async function refusePublishedPasswords({ db, env, log }: Context): Promise<void> {
  const users = await db
    .selectFrom('users')
    .select('password_hash')
    .distinct()
    .where('email', 'like', '%@example.com')
    .where('is_disabled', '=', false)
    .limit(30)
    .execute();
  for (const { password_hash } of users) {
    if (!(await passwordMatches(password_hash, PUBLISHED_SECRET))) continue;
    const message =
      "This database has users with the demo's password. Choose another DATABASE_URL or DATA_DIR, or disable them.";
    if (isLoopback(env.HOST) && isLoopback(new URL(env.PUBLIC_URL).hostname)) return log.warn(message);
    throw new Error(message);
  }
}
