import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { packagePath } from '../../../src/server/foundation/platform/package-root.ts';
import { reservePort } from './ports.ts';

const CLI = packagePath('dist/server/cli.js');

/** Enough for `headroom serve`. */
export const PRODUCTION_VARIABLES = { HEADROOM_SECRET: 'a-secret-for-tests-that-is-long-enough' };

/** A child sees none of this process's own settings. */
const environmentOf = (variables: object) => ({ PATH: process.env.PATH, ...variables });

/** Runs the built command to its end. */
export function headroom(args: string[], variables: object) {
  return new Promise<{ code: number; output: string }>((resolve) => {
    execFile(process.execPath, [CLI, ...args], { env: environmentOf(variables) }, (error, stdout, stderr) =>
      resolve({ code: Number(error?.code ?? 0), output: stdout + stderr }),
    );
  });
}

/** Starts `headroom serve` or `headroom demo` as a process of its own, and waits until it says that it is up. */
export async function startInstance(
  variables: Record<string, string | undefined>,
  command: 'serve' | 'demo' = 'serve',
  nodeFlags: string[] = [],
) {
  const PORT = variables.PORT ?? String(await reservePort());
  const env = environmentOf({ ...(command === 'serve' && PRODUCTION_VARIABLES), ...variables, PORT });
  const child = spawn(process.execPath, [...nodeFlags, CLI, command], { env, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(child, 'close').then(([code]) => code as number | null);
  const log: string[] = [];
  await new Promise<void>((resolve, reject) => {
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => {
        log.push(line);
        if (/Server listening|Headroom is running/.test(line)) resolve();
      });
    }
    void exited.then(() => reject(new Error(log.join('\n'))));
  });
  return {
    url: `http://localhost:${PORT}`,
    port: PORT,
    log,
    /** Gives the exit code. */
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}
