import { once } from 'node:events';
import { resolve } from 'node:path';
import Fastify from 'fastify';
import { expect, onTestFinished, test } from 'vitest';
import { whenAbandoned } from '../src/server/app/http/abandonment.ts';
import { createWorkers, LARGE_INPUT_BYTES, type Workers } from '../src/server/foundation/platform/workers.ts';

/** Workers with one thread for large tasks, and tasks that run until they are released. */
function gatedWorkers() {
  const gate = crypto.randomUUID();
  const channel = new BroadcastChannel(gate);
  const started: string[] = [];
  channel.addEventListener('message', ({ data }) => started.push(data.started));
  const workers = createWorkers(1, () => resolve('tests/support/gated-task.mjs'));
  onTestFinished(async () => {
    channel.close();
    await workers.close();
  });
  const hasStarted = (name: string) => expect.poll(() => started, { timeout: 20_000 }).toContain(name);
  return {
    workers,
    started,
    hasStarted,
    run: (on: Workers, name: string) =>
      on.run('gated', { gate, name, bytes: new Uint8Array(name.startsWith('large') ? LARGE_INPUT_BYTES : 0) }),
    release: async (name: string) => {
      await hasStarted(name);
      channel.postMessage({ release: name });
    },
  };
}

test('small work does not wait behind large work', async () => {
  const { workers, run, release, hasStarted } = gatedWorkers();
  const first = run(workers, 'large 1');
  await hasStarted('large 1');
  const [second, small] = [run(workers, 'large 2'), run(workers, 'small')];
  await release('small');
  expect(await small).toBe('small');
  await release('large 1');
  await release('large 2');
  expect([await first, await second]).toEqual(['large 1', 'large 2']);
});

test('identical work runs once, and goes on for those who stay when one caller leaves', async () => {
  const { workers, run, release, started, hasStarted } = gatedWorkers();
  const leaver = new AbortController();
  const [left, ...stayed] = [workers.until(leaver.signal), workers, workers].map((on) => run(on, 'small'));
  await hasStarted('small');
  leaver.abort();
  await expect(left).rejects.toThrow('cancelled');
  await release('small');
  expect([await Promise.all(stayed), started]).toEqual([['small', 'small'], ['small']]);
});

test('a task is loaded with import, since cancelling a thread inside require would abort the process', async () => {
  const { workers, run } = gatedWorkers();
  expect(await run(workers, 'how it was loaded')).toBe('import');
});

test('the work of abandoned requests is cancelled, whether it is running or queued', async () => {
  const { workers, run, release, started, hasStarted } = gatedWorkers();
  const app = Fastify({ forceCloseConnections: true });
  onTestFinished(() => app.close());
  const signals: AbortSignal[] = [];
  app.get<{ Params: { name: string } }>('/:name', ({ params }, reply) => {
    signals.push(whenAbandoned(reply));
    return run(workers.until(signals.at(-1)!), params.name);
  });
  const url = await app.listen({ port: 0, host: '127.0.0.1' });
  function download(name: string) {
    const browser = new AbortController();
    fetch(`${url}/${name}`, { signal: browser.signal }).catch(() => {});
    return browser;
  }

  const running = download('large-running');
  await hasStarted('large-running');
  const queued = download('large-queued');
  await expect.poll(() => signals.length).toBe(2);
  queued.abort();
  await once(signals[1]!, 'abort');
  running.abort();
  const wanted = fetch(`${url}/large-wanted`);
  await release('large-wanted');
  expect([await (await wanted).text(), started]).toEqual(['large-wanted', ['large-running', 'large-wanted']]);
  expect(signals[2]!.aborted).toBe(false);
});
