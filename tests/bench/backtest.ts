import assert from 'node:assert/strict';
import { groupBy } from '../../src/core/foundation/collections/group-by.ts';
import { signIn } from '../support/client.ts';
import { draftOtherRules, runBacktest } from './data/heavy-work.ts';
import type { Lab } from './lab.ts';
import { interleave } from './measure.ts';
import { times } from './report.ts';

/** Makes every thread collect all of its garbage after each megabyte or so, and print what is left. */
const TRACE_LIVE_HEAP = ['--trace-gc', '--gc-global', '--max-semi-space-size=1'];
const COLLECTION = /^\[\d+:(\w+)\].* Mark-\w+ .*-> ([\d.]+) /;

function heapsByThread(log: string[]) {
  const collections = log.map((line) => COLLECTION.exec(line)).filter((match) => match !== null);
  const threads = groupBy(collections, ([, thread]) => thread!);
  return new Map([...threads].map(([thread, matches]) => [thread, matches.map(([, , heap]) => Number(heap))]));
}

async function startBacktests(lab: Lab, nodeFlags?: string[]) {
  const company = await lab.company(100_000);
  const [server, database] = [await lab.start(company, 'serve', nodeFlags), await lab.connect(company)];
  const dealDesk = await signIn(server.url, 'dealdesk');
  await draftOtherRules(dealDesk);
  return { log: server.log, run: (revisionCount: number) => runBacktest(dealDesk, database, revisionCount) };
}

/** The sum, over the main thread and the workers, of each one's highest live heap above its lowest once warm. */
async function heapsAboveIdle(lab: Lab) {
  const { log, run } = await startBacktests(lab, TRACE_LIVE_HEAP);
  await run(1000);
  const warmFrom = log.length;
  async function traced(revisionCount: number) {
    const start = log.length;
    await run(revisionCount);
    return heapsByThread(log.slice(start));
  }
  const [small, large] = [await traced(1000), await traced(10_000)];
  const warm = heapsByThread(log.slice(warmFrom));
  assert(small.size > 1, 'The trace holds no collection by a worker.');
  const aboveIdle = (heaps: typeof warm) =>
    [...heaps].reduce((sum, [thread, sizes]) => sum + Math.max(...sizes) - Math.min(...warm.get(thread)!), 0);
  return { small: aboveIdle(small), large: aboveIdle(large) };
}

export async function backtest(lab: Lab) {
  const { run } = await startBacktests(lab);
  const ms = await interleave({ warmUps: 1, rounds: 7 }, { small: () => run(1000), large: () => run(10_000) });
  // The first server would take the second one's jobs.
  await lab.endBenchmark();
  const heap = await heapsAboveIdle(lab);
  return [
    times('Backtest of 10,000 revisions', 'ms', [ms.large, ''], [ms.small, 'for 1,000'], 12),
    times('Its heap above idle', 'MB', [heap.large, ''], [heap.small, 'for 1,000'], 2),
  ];
}
