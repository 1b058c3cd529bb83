import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { downloadDocument } from '../../src/core/features/documents/operations.ts';
import type { Operation } from '../../src/core/foundation/api/operation.ts';
import { formatCount } from '../../src/core/foundation/text/words.ts';
import { quotesGrid } from '../../src/core/quote/quotes-grid.ts';
import { catalogGrid } from '../../src/core/reference/catalog/catalog-grid.ts';
import { type Client, signIn } from '../support/client.ts';
import { draftOtherRules, importProducts, runBacktest } from './data/heavy-work.ts';
import { addLargeCatalog, addLargeQuote, LARGE_QUOTE_LINES } from './data/large-quote.ts';
import type { Lab } from './lab.ts';
import { interleave, millisecondsOf, percentile } from './measure.ts';
import { amount, type Row, times } from './report.ts';

const REQUEST_EVERY_MS = 40;
const IDLE_MS = 2000;
const MIN_SAMPLES = 100;

/** Requests leave by the clock, without waiting for each other, so that a stall counts against all that it delays. */
async function latenciesDuring(seller: Client, work: () => Promise<unknown>) {
  const answers: Promise<number>[] = [];
  const timer = setInterval(
    () => answers.push(millisecondsOf(() => seller.call(quotesGrid.list, {}))),
    REQUEST_EVERY_MS,
  );
  await work().finally(() => clearInterval(timer));
  return Promise.all(answers);
}

async function catalogAfterImports(admin: Client): Promise<Row> {
  const timed = (operation: Operation) => () => millisecondsOf(() => admin.call(operation, {}));
  const ms = await interleave(
    { warmUps: 1, rounds: 7 },
    { page: timed(catalogGrid.list), counts: timed(catalogGrid.count) },
  );
  const [all] = await admin.call(catalogGrid.count, {});
  return {
    work: `A catalog page after the import, at ${formatCount(all!.count)} products`,
    measured: amount(ms.page, 'ms'),
    against: `${amount(ms.counts, 'ms')} for its counts`,
  };
}

export async function busy(lab: Lab) {
  const company = await lab.company(100_000);
  await addLargeCatalog(company);
  const [{ url }, database] = [await lab.start(company), await lab.connect(company)];
  const [seller, dealDesk, admin] = [
    await signIn(url, 'rep'),
    await signIn(url, 'dealdesk'),
    await signIn(url, 'catalog'),
  ];
  await draftOtherRules(dealDesk);
  const { id } = await addLargeQuote(seller, LARGE_QUOTE_LINES);
  const works = {
    'a backtest of 10,000 revisions': () => runBacktest(dealDesk, database, 10_000),
    'an import of 100,000 products': () => importProducts(admin, 100_000),
    async 'a PDF of 5,000 lines'() {
      const pdf = await seller.download(downloadDocument, { id, ext: 'pdf', name: 'quote' });
      assert.equal(pdf.toString('latin1', 0, 5), '%PDF-');
    },
  };

  const rest = () => latenciesDuring(seller, () => sleep(IDLE_MS));
  await rest();
  const rows: Row[] = [];
  for (const [name, work] of Object.entries(works)) {
    const [idle, loaded]: [number[], number[]] = [await rest(), []];
    while (loaded.length < MIN_SAMPLES) {
      loaded.push(...(await latenciesDuring(seller, work)));
      idle.push(...(await rest()));
    }
    const [during, before] = [percentile(loaded, 0.95), percentile(idle, 0.95)];
    const slowest = `(slowest ${amount(Math.max(...loaded), 'ms')})`;
    rows.push({
      ...times(`95th percentile during ${name}`, 'ms', [during, slowest], [before, 'idle']),
      target: 'at most 3, or 100 ms',
      holds: during <= Math.max(3 * before, 100),
    });
  }
  return [...rows, await catalogAfterImports(admin)];
}
