import { setTimeout as sleep } from 'node:timers/promises';
import { downloadDocument } from '../../src/core/features/documents/operations.ts';
import { requestOf } from '../../src/core/foundation/api/operation.ts';
import { signIn } from '../support/client.ts';
import { addLargeCatalog, addLargeQuote, LARGE_QUOTE_LINES } from './data/large-quote.ts';
import type { Lab } from './lab.ts';
import { median, millisecondsOf } from './measure.ts';
import { type Row, times } from './report.ts';

/** Long enough for the downloads to have reached the worker threads. */
const PATIENCE_MS = 2500;

export async function abandoned(lab: Lab): Promise<Row[]> {
  const database = await lab.demo();
  await addLargeCatalog(database);
  const { url } = await lab.start(database);
  const seller = await signIn(url, 'rep');
  const pdfOf = ({ id }: { id: string }) => ({ id, ext: 'pdf' as const, name: 'quote' });
  const short = pdfOf(await addLargeQuote(seller, 1));
  const long = await Promise.all([1, 2, 3, 4].map(async () => pdfOf(await addLargeQuote(seller, LARGE_QUOTE_LINES))));
  async function timeShortPdf() {
    const samples: number[] = [];
    while (samples.length < 5) samples.push(await millisecondsOf(() => seller.download(downloadDocument, short)));
    return median(samples);
  }

  await timeShortPdf();
  const idle = await timeShortPdf();
  const browser = new AbortController();
  for (const input of long) {
    const { url: path, ...request } = requestOf(downloadDocument, input);
    request.headers.set('authorization', `Bearer ${seller.token}`);
    fetch(url + path, { ...request, signal: browser.signal }).catch(() => {});
  }
  await sleep(PATIENCE_MS);
  const during = await timeShortPdf();
  browser.abort();
  const after = await timeShortPdf();
  return [
    times('A one-line PDF during four downloads of 5,000 lines', 'ms', [during, ''], [idle, 'idle']),
    times('A one-line PDF once they are abandoned', 'ms', [after, ''], [idle, 'idle'], 3),
  ];
}
