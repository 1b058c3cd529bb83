import { readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import * as z from 'zod';
import { isLoopback } from './loopback.ts';

// No message here repeats the value that it refuses, since that may hold a password.

export const origin = z.url({ protocol: /^https?$/ }).transform((url) => new URL(url).origin);
export const commaSeparated = z.string().transform((text) =>
  text
    .split(',')
    .map((entry) => entry.trim())
    .filter(Boolean),
);

export const jsonText = z.string().transform((text, context): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    context.addIssue('It is not valid JSON.');
    return z.NEVER;
  }
});

const A_DAY_IN_SECONDS = 86_400;

export const seconds = z.coerce
  .number('Give a number of seconds.')
  .min(0, 'Give 0 seconds or more.')
  .max(A_DAY_IN_SECONDS, 'Enter a number of seconds, up to one day.');
export const timeout = seconds.refine((value) => value > 0, 'Give more than 0 seconds.');

const parseUrl = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);

export const secureUrl = z.string().refine((text) => {
  const url = parseUrl(text);
  return url && (url.protocol === 'https:' || (url.protocol === 'http:' && isLoopback(url.hostname)));
}, 'Give an https address.');

// An unescaped character of the password turns the rest of it into a path, a fragment or a query.
export const smtpUrl = z.string().refine((text) => {
  const url = parseUrl(text);
  if (!url || url.pathname.length > 1 || url.hash || url.search.includes('@')) return false;
  return /^smtps?:$/.test(url.protocol) && url.hostname;
}, 'Write it as smtp://user:password@host:587 or smtps://user:password@host. In the password, write / as %2F, # as %23 and ? as %3F.');

export const certificateFile = z.string().superRefine((path, context) => {
  try {
    if (readFileSync(path, 'utf8').includes('CERTIFICATE-----')) return;
    context.addIssue('It is not a PEM file. Convert it with: openssl x509 -inform der -in FILE -out authority.pem');
  } catch {
    context.addIssue('There is no such file, or Headroom may not read it.');
  }
});

const NAMED_NETWORKS = ['loopback', 'linklocal', 'uniquelocal'];

/** A network ends in a prefix length or a mask. `/0` is refused, since it would trust every caller. */
function isNetwork(entry: string): boolean {
  const [address = '', range] = entry.split('/');
  const version = isIP(address);
  if (version === 0) return NAMED_NETWORKS.includes(entry);
  return (
    range === undefined || isIP(range) === 4 || (Number(range) >= 1 && Number(range) <= (version === 4 ? 32 : 128))
  );
}

/**
 * The proxies whose X-Forwarded headers are trusted, given as their networks or their number. `true` means one, since
 * trusting every hop would let any caller choose their own address.
 */
export const trustedProxies = z.string().transform((text, context): number | string[] => {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true' ? 1 : 0;
  if (/^\d+$/.test(text)) return Number(text);
  const entries = commaSeparated.parse(text);
  if (entries.every(isNetwork)) return entries;
  context.addIssue(
    "Give the proxies' addresses or networks, such as 127.0.0.1,10.0.0.0/8, or true for a single proxy.",
  );
  return z.NEVER;
});
