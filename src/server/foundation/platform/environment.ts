import { resolve } from 'node:path';
import * as z from 'zod';
import { ENVIRONMENT_NAMES } from '../../../core/foundation/host/deployment.ts';

const origin = z.url({ protocol: /^https?$/ }).transform((url) => new URL(url).origin);
const commaSeparated = z.string().transform((text) => text.split(',').map((entry) => entry.trim()));

const jsonText = z.string().transform((text, context): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    context.addIssue('It is not valid JSON.');
    return z.NEVER;
  }
});
const hostEntrySchema = z.strictObject({
  name: z.enum(ENVIRONMENT_NAMES),
  endpoint: origin.optional(),
  google_client_id: z.string().optional(),
});
export type HostEntry = z.infer<typeof hostEntrySchema>;

const environmentSchema = z
  .object({
    PORT: z.coerce.number().int().min(0).max(65_535).default(4100),
    HOST: z.string().default('127.0.0.1'),
    PUBLIC_URL: origin.optional(),
    DATA_DIR: z
      .string()
      .default('data')
      .transform((path) => resolve(path)),
    DATABASE_URL: z.string().optional(),
    HEADROOM_SECRET: z.string().min(32, 'Use at least 32 characters.'),
    LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
    /** For each user, or each address without one, on each instance. */
    REQUESTS_PER_MINUTE: z.coerce.number().int().min(1).default(3000),
    COMPANY_DOMAIN: z.string().toLowerCase().optional(),
    SMTP_URL: z.string().optional(),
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
    /** The addresses or networks of the proxies whose X-Forwarded headers are believed. */
    TRUST_PROXY: commaSeparated.optional(),
    /** Hosts, with or without a port, that a webhook may reach on a private network or without TLS. */
    WEBHOOK_PRIVATE_HOSTS: commaSeparated.default([]),
    EMBED_ORIGINS: commaSeparated.pipe(z.array(origin)).default([]),
  })
  .transform((given) => ({ ...given, PUBLIC_URL: given.PUBLIC_URL ?? `http://localhost:${given.PORT}` }));

/** The process's settings. Those that an admin edits are the application settings. */
export type Environment = z.output<typeof environmentSchema>;
export type Variables = Record<string, string | undefined>;

/** Throws an error that names every setting at fault, together with any faults that the caller has found. */
export function readEnvironment(variables: Variables, otherFaults: readonly string[] = []): Environment {
  const given = Object.fromEntries(Object.entries(variables).filter(([, value]) => value));
  const parsed = environmentSchema.safeParse(given, {
    error: (issue) => (issue.input === undefined ? 'It is not set.' : undefined),
  });
  const faults = [
    ...(parsed.error?.issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`) ?? []),
    ...otherFaults,
  ];
  if (parsed.success && faults.length === 0) return parsed.data;
  throw new Error(['These settings need attention:', ...faults].join('\n  '));
}
