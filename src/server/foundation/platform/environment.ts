import { resolve } from 'node:path';
import * as z from 'zod';
import { ENVIRONMENT_NAMES } from '../../../core/foundation/host/deployment.ts';
import {
  certificateFile,
  commaSeparated,
  jsonText,
  origin,
  seconds,
  secureUrl,
  smtpUrl,
  timeout,
  trustedProxies,
} from './setting-formats.ts';

const hostEntrySchema = z.strictObject({
  name: z.enum(ENVIRONMENT_NAMES),
  endpoint: origin.optional(),
  google_client_id: z.string().optional(),
});
export type HostEntry = z.infer<typeof hostEntrySchema>;

/** For the three time-outs, 0 means none. */
const databaseSettings = {
  DATA_DIR: z
    .string()
    .default('data')
    .transform((path) => resolve(path)),
  DATABASE_URL: z.string().optional(),
  DATABASE_CA_FILE: certificateFile.optional(),
  DATABASE_LOCK_TIMEOUT_SECONDS: seconds.default(10),
  DATABASE_STATEMENT_TIMEOUT_SECONDS: seconds.default(60),
  DATABASE_IDLE_TRANSACTION_TIMEOUT_SECONDS: seconds.default(60),
};
const databaseSchema = z.object(databaseSettings);
export type DatabaseSettings = z.output<typeof databaseSchema>;

const environmentSchema = z
  .object({
    PORT: z.coerce.number().int().min(0).max(65_535).default(4100),
    HOST: z.string().default('127.0.0.1'),
    PUBLIC_URL: origin.optional(),
    ...databaseSettings,
    HEADROOM_SECRET: z.string().min(32, 'Use at least 32 characters.'),
    LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
    /** For each user, or each address without one, on each instance. */
    REQUESTS_PER_MINUTE: z.coerce.number().int().min(1).default(3000),
    COMPANY_DOMAIN: z.string().toLowerCase().optional(),
    SHUTDOWN_GRACE_SECONDS: seconds.default(7),
    LARGE_TASK_THREADS: z.coerce.number().int().min(1).default(2),
    SMTP_URL: smtpUrl.optional(),
    SMTP_REQUIRE_TLS: z.stringbool('Use true or false.').optional(),
    SMTP_TIMEOUT_SECONDS: timeout.default(60),
    SMTP_OAUTH_TOKEN_URL: secureUrl.optional(),
    SMTP_OAUTH_CLIENT_ID: z.string().optional(),
    SMTP_OAUTH_CLIENT_SECRET: z.string().optional(),
    SMTP_OAUTH_SCOPE: z.string().default('https://outlook.office365.com/.default'),
    MAIL_FROM: z.string().default('Headroom <headroom@localhost>'),
    CANVAS_CONSUMER_SECRET: z.string().optional(),
    SALESFORCE_ORG_ID: z.string().optional(),
    SALESFORCE_URL: origin.optional(),
    SALESFORCE_CLIENT_ID: z.string().optional(),
    SALESFORCE_CLIENT_SECRET: z.string().optional(),
    GOOGLE_ISSUER: z.url().default('https://accounts.google.com'),
    GOOGLE_CLIENT_ID: z.string().optional(),
    GOOGLE_CLIENT_SECRET: z.string().optional(),
    /** By the host of the page. */
    ENVIRONMENTS: jsonText.pipe(z.record(z.string().toLowerCase(), hostEntrySchema)).optional(),
    TRUST_PROXY: trustedProxies.optional(),
    WEBHOOK_TIMEOUT_SECONDS: timeout.default(10),
    /** Hosts, with or without a port, that a webhook may reach on a private network or without TLS. */
    WEBHOOK_PRIVATE_HOSTS: commaSeparated.default([]),
    /** Sites that may frame the canvas app beside the org's own hosts, such as an Experience Cloud site's own domain. */
    CANVAS_ORIGINS: commaSeparated.pipe(z.array(origin)).default([]),
    EMBED_ORIGINS: commaSeparated.pipe(z.array(origin)).default([]),
  })
  .refine(({ SMTP_URL = '', SMTP_OAUTH_TOKEN_URL }) => !SMTP_OAUTH_TOKEN_URL || SMTP_URL.includes('@'), {
    path: ['SMTP_URL'],
    message: 'OAuth 2 needs the mailbox as the user name, such as smtp://quotes%40example.com@smtp.office365.com:587.',
  })
  .transform((given) => ({ ...given, PUBLIC_URL: given.PUBLIC_URL ?? `http://localhost:${given.PORT}` }));

/** The process's settings. Those that an admin edits are the application settings. */
export type Environment = z.output<typeof environmentSchema>;
export type Variables = Record<string, string | undefined>;

function read<Settings>(schema: z.ZodType<Settings>, variables: Variables, otherFaults: readonly string[]): Settings {
  const given = Object.fromEntries(Object.entries(variables).filter(([, value]) => value));
  const parsed = schema.safeParse(given, {
    error: (issue) => (issue.input === undefined ? 'It is not set.' : undefined),
  });
  const faults = [
    ...(parsed.error?.issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`) ?? []),
    ...otherFaults,
  ];
  if (parsed.success && faults.length === 0) return parsed.data;
  throw new Error(['These settings need attention:', ...faults].join('\n  '));
}

/** Throws an error that names every setting at fault, together with any faults that the caller has found. */
export function readEnvironment(variables: Variables, otherFaults: readonly string[] = []): Environment {
  return read(environmentSchema, variables, otherFaults);
}

/** For a command that needs the database and none of the server's other settings. */
export function readDatabaseSettings(variables: Variables): DatabaseSettings {
  return read(databaseSchema, variables, []);
}
