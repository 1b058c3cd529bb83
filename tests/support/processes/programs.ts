import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';
const OLDEST_POSTGRES = 15;

/** The folder of a PostgreSQL server's programs, where Debian and Ubuntu put them unless POSTGRES_BIN names another. */
export const POSTGRES_BIN =
  process.env.POSTGRES_BIN ||
  (existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [])
    .filter((version) => Number(version) >= OLDEST_POSTGRES)
    .map((version) => join(DEBIAN_POSTGRES, version, 'bin'))
    .findLast((folder) => existsSync(join(folder, 'initdb')));

const FOLDERS = [POSTGRES_BIN, ...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];

export const isRoot = process.getuid?.() === 0;

export function pathOf(program: string) {
  return FOLDERS.map((folder) => folder && join(folder, program)).find((path) => path && existsSync(path));
}

/** For `skipIf`. It says what is missing, and fails instead where `.ci/run` has set REQUIRE_PROGRAMS. */
export function lacks(...programs: string[]) {
  const missing = programs.filter((program) => !pathOf(program)).join(' and ');
  if (missing && process.env.REQUIRE_PROGRAMS) throw new Error(`These tests need ${missing}.`);
  if (missing) console.warn(`Tests that need ${missing} are skipped. Run .ci/run to include them.`);
  return missing !== '';
}

/** A folder that a program can read after it has given up being root. */
export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), 'headroom-program-'));
  chmodSync(path, 0o755);
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

/** A certificate for this machine that is its own authority, and so is trusted by nobody until it is named. */
export function makeCertificate(folder: string) {
  const [keyFile, certFile] = [join(folder, 'server.key'), join(folder, 'server.crt')];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=localhost';
  const names = ['-addext', 'subjectAltName=DNS:localhost,IP:127.0.0.1'];
  execFileSync('openssl', [...request.split(' '), ...names, '-keyout', keyFile, '-out', certFile], { stdio: 'ignore' });
  return { keyFile, certFile, key: readFileSync(keyFile, 'utf8'), cert: readFileSync(certFile, 'utf8') };
}
