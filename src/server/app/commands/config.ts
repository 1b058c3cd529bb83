import { randomBytes } from 'node:crypto';
import { mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { backtestLines, changeCount, differenceLines } from '../../../core/features/config-transfer/in-words.ts';
import { countOf } from '../../../core/foundation/text/words.ts';
import { addMonths } from '../../../core/foundation/time/dates.ts';
import { backtestSetup, replayPeriod } from '../../features/approvals/simulator/backtest.ts';
import { policyToBacktest } from '../../flows/config-transfer/feature.ts';
import { checkSize, type ConfigFiles, isConfigFile } from '../../flows/config-transfer/files.ts';
import { applyFiles, compareFiles, exportFiles, readIncoming } from '../../flows/config-transfer/transfer.ts';
import { type Context, today } from '../../foundation/platform/context.ts';
import { readEnvironment } from '../../foundation/platform/environment.ts';
import { createServer } from '../server/create-server.ts';

const USAGE = 'Use headroom config export FOLDER, config diff FOLDER [--backtest], or config apply FOLDER.';
const MONTHS_BACKTESTED = 12;

async function readFolder(folder: string): Promise<ConfigFiles> {
  const names = await readdir(folder).catch(() => {
    throw new Error(`There is no folder ${folder} to read.`);
  });
  const files: ConfigFiles = {};
  let size = 0;
  for (const name of names.filter(isConfigFile)) {
    checkSize((size += (await stat(join(folder, name))).size));
    files[name] = await readFile(join(folder, name));
  }
  return files;
}

async function exportTo(ctx: Context, folder: string): Promise<void> {
  const files = Object.entries(await exportFiles(ctx));
  await mkdir(folder, { recursive: true });
  for (const [name, bytes] of files) await writeFile(join(folder, name), bytes);
  console.log(`Wrote ${countOf(files.length, 'file')} to ${folder}.`);
}

async function diff(ctx: Context, folder: string, backtests: boolean): Promise<void> {
  const incoming = readIncoming(ctx, await readFolder(folder));
  const difference = await compareFiles(ctx, incoming);
  const lines = differenceLines(difference);
  if (backtests) {
    const period = { from: addMonths(today(ctx), -MONTHS_BACKTESTED), to: today(ctx) };
    const setup = await backtestSetup(ctx, period, await policyToBacktest(ctx, incoming));
    lines.push(...backtestLines(await replayPeriod(ctx, setup), period.from));
  }
  const count = changeCount(difference);
  console.log([...lines, count === 0 ? 'Nothing differs.' : `${countOf(count, 'difference')}.`].join('\n'));
  process.exitCode = count === 0 ? 0 : 1;
}

async function apply(ctx: Context, folder: string): Promise<void> {
  const source = `the folder ${basename(resolve(folder))}, from the command line`;
  const difference = await applyFiles(ctx, readIncoming(ctx, await readFolder(folder)), source);
  const count = changeCount(difference);
  const outcome = count === 0 ? 'Nothing differs, so nothing was changed.' : `Applied ${countOf(count, 'change')}.`;
  console.log([...differenceLines(difference), outcome].join('\n'));
}

const ACTIONS = new Map([
  ['export', exportTo],
  ['diff', diff],
  ['apply', apply],
]);

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { backtest: { type: 'boolean' } },
  });
  const [action, folder] = [ACTIONS.get(positionals[0] ?? ''), positionals[1]];
  if (!action || !folder || positionals.length > 2 || (values.backtest && action !== diff)) throw new Error(USAGE);
  // Configuration holds nothing that is signed or encrypted, so this command does not need the real secret.
  const HEADROOM_SECRET = randomBytes(32).toString('hex');
  const server = await createServer(readEnvironment({ ...process.env, HEADROOM_SECRET, LOG_LEVEL: 'silent' }));
  await action(server.ctx, folder, values.backtest ?? false).finally(() => server.close());
}
