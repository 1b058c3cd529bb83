// Prints a Markdown table on standard output, and its progress on standard error.
import { abandoned } from './abandoned.ts';
import { backtest } from './backtest.ts';
import { booking } from './booking.ts';
import { busy } from './busy.ts';
import { configuratorClick } from './configurator.ts';
import { configuring } from './configuring.ts';
import { cpqCheck, cpqImport } from './cpq-import.ts';
import { documents } from './documents.ts';
import { firstScreen } from './first-screen.ts';
import { createLab, HAS_POSTGRES, type Lab } from './lab.ts';
import { lists } from './lists.ts';
import { memory, restore } from './memory.ts';
import { pricing } from './pricing.ts';
import { describeMachine, type Row, TABLE_HEAD, tableRow } from './report.ts';
import { rules } from './rules.ts';
import { saving } from './saving.ts';
import { typing } from './typing.ts';

const BENCHMARKS: Record<string, { run: (lab: Lab) => Promise<Row[]>; needsPostgres?: true }> = {
  pricing: { run: pricing },
  rules: { run: rules },
  configurator: { run: configuratorClick },
  typing: { run: typing },
  configuring: { run: configuring },
  saving: { run: saving, needsPostgres: true },
  lists: { run: lists, needsPostgres: true },
  backtest: { run: backtest, needsPostgres: true },
  busy: { run: busy, needsPostgres: true },
  booking: { run: booking, needsPostgres: true },
  abandoned: { run: abandoned, needsPostgres: true },
  documents: { run: documents, needsPostgres: true },
  memory: { run: memory, needsPostgres: true },
  restore: { run: restore, needsPostgres: true },
  'cpq-check': { run: cpqCheck },
  'cpq-import': { run: cpqImport, needsPostgres: true },
  'first-screen': { run: firstScreen },
};

const [names, asked] = [Object.keys(BENCHMARKS), process.argv.slice(2)];
const unknown = asked.find((name) => !names.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${names.join(', ')}.`);
  process.exit(2);
}
const chosen = names.filter((name) => asked.length === 0 || asked.includes(name));
const skipped = chosen.filter((name) => BENCHMARKS[name]!.needsPostgres && !HAS_POSTGRES);

const lab = createLab();
process.once('SIGINT', () => void lab.endRun().finally(() => process.exit(130)));
const rows: Row[] = [];
const failed: string[] = [];
for (const name of chosen.filter((name) => !skipped.includes(name))) {
  console.error(`Measuring ${name}, ${Math.round(process.uptime())} s into the run…`);
  try {
    rows.push(...(await BENCHMARKS[name]!.run(lab)));
  } catch (error) {
    console.error(error);
    failed.push(name);
  }
  await lab.endBenchmark();
}
await lab.endRun();

console.log(['', TABLE_HEAD, ...rows.map(tableRow), '', describeMachine(lab.software)].join('\n'));
if (skipped.length > 0) console.log(`Skipped, since TEST_DATABASE_URL names no PostgreSQL: ${skipped.join(', ')}.`);
if (failed.length > 0) console.log(`Failed, with the errors above: ${failed.join(', ')}.`);
if (failed.length > 0 || rows.some(({ holds }) => holds === false)) process.exitCode = 1;
