import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { downloadDocument } from '../../src/core/features/documents/operations.ts';
import { formatCount } from '../../src/core/foundation/text/words.ts';
import { quotesGrid } from '../../src/core/quote/quotes-grid.ts';
import { type Client, signIn } from '../support/client.ts';
import type { DatabaseVariables } from '../support/databases.ts';
import { headroom } from '../support/processes/instances.ts';
import { cloneQuotes } from './data/cloned-quotes.ts';
import { addLargeCatalog, addLargeQuote, LARGE_QUOTE_LINES } from './data/large-quote.ts';
import type { Lab } from './lab.ts';
import { amount, type Row, times } from './report.ts';

const QUOTES = 31_500;

/** Makes a process print its highest resident memory as it exits. */
export const REPORT_PEAK = `--import=data:text/javascript,${encodeURIComponent(
  `process.on('exit', () => console.log('Peak kB:', process.resourceUsage().maxRSS))`,
)}`;

export const peakIn = (output: string) =>
  Math.max(...[...output.matchAll(/Peak kB: (\d+)/g)].map(([, kilobytes]) => Number(kilobytes) / 1024));

async function peakOf(args: string[], database: DatabaseVariables) {
  const { code, output } = await headroom(args, { ...database, NODE_OPTIONS: REPORT_PEAK });
  assert.equal(code, 0, output);
  return peakIn(output);
}

async function backUpAndRestore(lab: Lab, database: DatabaseVariables) {
  const file = join(database.DATA_DIR, 'company.backup');
  const backup = await peakOf(['backup', file], database);
  const restore = await peakOf(['restore', file], await lab.emptyDatabase());
  return { backup, restore, fileSize: amount(statSync(file).size / 2 ** 20, 'MB') };
}

export async function restore(lab: Lab): Promise<Row[]> {
  const database = await lab.demo();
  const demo = await backUpAndRestore(lab, database);
  const quotes = `${formatCount(await cloneQuotes(await lab.connect(database), QUOTES))} quotes`;
  const large = await backUpAndRestore(lab, database);
  return [
    times(
      `Restoring ${quotes}, a file of ${large.fileSize}`,
      'MB',
      [large.restore, ''],
      [demo.restore, 'for the demo'],
      2,
    ),
    times(`Backing up ${quotes}`, 'MB', [large.backup, ''], [demo.backup, 'for the demo'], 2),
  ];
}

export async function memory(lab: Lab): Promise<Row[]> {
  const database = await lab.demo();
  await addLargeCatalog(database);
  async function peakWhile(work: (seller: Client) => Promise<unknown>) {
    const instance = await lab.start({ ...database, NODE_OPTIONS: REPORT_PEAK });
    await work(await signIn(instance.url, 'rep'));
    await instance.stop();
    return peakIn(instance.log.join('\n'));
  }
  async function printQuote(seller: Client, lines: number) {
    const { id } = await addLargeQuote(seller, lines);
    await seller.download(downloadDocument, { id, ext: 'pdf', name: 'quote' });
  }
  const ordinary = await peakWhile((seller) =>
    Promise.all(Array.from({ length: 20 }, () => seller.call(quotesGrid.list, {}).then(() => printQuote(seller, 20)))),
  );
  const large = await peakWhile((seller) => printQuote(seller, LARGE_QUOTE_LINES));
  return [times('An instance that prints 5,000 lines', 'MB', [large, ''], [ordinary, 'for 20 short quotes at once'])];
}
