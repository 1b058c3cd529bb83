import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { expect } from 'vitest';

const FOLDERS = [process.env.POSTGRES_BIN, ...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];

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

/** Starts a server program and waits until it listens on the port. Gives the function that stops it. */
export async function startProgram(program: string, args: string[], port: number) {
  const child = spawn(pathOf(program)!, args, { stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(child, 'close');
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  async function outcome() {
    const socket = connect(port, '127.0.0.1');
    const answer = await once(socket, 'connect').then(
      () => 'listening',
      () => log,
    );
    socket.destroy();
    return answer;
  }
  await expect.poll(outcome, { timeout: 20_000 }).toBe('listening');
  return async () => {
    child.kill();
    await exited;
  };
}
