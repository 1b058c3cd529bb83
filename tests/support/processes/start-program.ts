import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { expect } from 'vitest';
import { pathOf } from './programs.ts';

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
