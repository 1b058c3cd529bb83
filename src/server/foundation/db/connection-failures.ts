import { messageOf } from '../../../core/foundation/api/errors.ts';
import { codeOf } from './failures.ts';

/** A `/`, `?` or `#` before the `@` ends the address early. */
const UNESCAPED_PASSWORD = /^\w+:\/\/[^@/?#:]*:[^@]*[/?#][^@]*@/;

function cureFor(error: unknown): string {
  const [code, message] = [codeOf(error), messageOf(error)];
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') return 'In DATABASE_URL, use the host name that the certificate is for.';
  if (/SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/.test(code)) {
    return "Its certificate is not trusted. Set DATABASE_CA_FILE to the PEM file of the certificate's authority.";
  }
  if (message.includes('does not support SSL'))
    return 'Turn TLS on there, or drop DATABASE_CA_FILE and the sslmode in DATABASE_URL.';
  if (message.includes('no encryption')) return 'If it requires TLS, add ?sslmode=verify-full to DATABASE_URL.';
  if (code.startsWith('28') || message.includes('password'))
    return 'Check the user and password in DATABASE_URL, or PGPASSWORD.';
  if (code === '3D000') return 'Create that database, or correct its name in DATABASE_URL.';
  return 'Check the host and port in DATABASE_URL, and that the database is running.';
}

/** Names the setting at fault and how to correct it. It never repeats any part of the password. */
export function explainFailureToConnect(error: unknown, url: string): Error {
  if (codeOf(error) === 'ERR_INVALID_URL' || UNESCAPED_PASSWORD.test(url)) {
    return new Error(
      'DATABASE_URL cannot be read. Write it as postgres://user:password@host/database. In the password, write / as %2F, ' +
        '# as %23 and ? as %3F, or leave the password out and give it in PGPASSWORD.',
    );
  }
  return new Error(`Headroom cannot connect to the database: ${messageOf(error) || codeOf(error)}. ${cureFor(error)}`);
}
