import { writeQuoteClause } from '../../src/core/features/clauses/operations.ts';
import { downloadDocument } from '../../src/core/features/documents/operations.ts';
import { getQuote } from '../../src/core/quote/operations.ts';
import { MAX_WORDING } from '../../src/core/reference/clause-library/clause.ts';
import { type Client, signIn } from '../support/client.ts';
import { addLargeCatalog, addLargeQuote } from './data/large-quote.ts';
import type { Lab } from './lab.ts';
import { interleave, millisecondsOf } from './measure.ts';
import { peakIn, REPORT_PEAK } from './memory.ts';
import { amount, type Row, times } from './report.ts';

const SMALL_HEAP = `--max-old-space-size=512 ${REPORT_PEAK}`;
const MAX_MB_ABOVE_IDLE = 1024;

const timeOf = (user: Client, { id }: { id: string }, ext: 'pdf' | 'docx') =>
  millisecondsOf(() => user.download(downloadDocument, { id, ext, name: 'quote' }));

async function quoteWithClause(seller: Client, wording: string) {
  const { quote } = await seller.call(getQuote, await addLargeQuote(seller, 1));
  await seller.call(writeQuoteClause, { id: quote.id, version: quote.version, title: 'Long', wording });
  return quote;
}

export async function documents(lab: Lab): Promise<Row[]> {
  const database = await lab.demo();
  await addLargeCatalog(database);
  const { url } = await lab.start(database);
  const seller = await signIn(url, 'rep');
  const [short, long] = [await addLargeQuote(seller, 1000, 60), await addLargeQuote(seller, 10_000, 60)];

  /** Each piece of work gets an instance of its own, so that the peak is its alone. */
  async function underSmallHeap<Result>(work: (dealDesk: Client) => Promise<Result>) {
    const instance = await lab.start({ ...database, NODE_OPTIONS: SMALL_HEAP });
    const result = await work(await signIn(instance.url, 'dealdesk'));
    await instance.stop();
    return { result, peak: peakIn(instance.log.join('\n')) };
  }
  const idle = await underSmallHeap(async () => null);
  const rows: Row[] = [];
  for (const ext of ['pdf', 'docx'] as const) {
    const { result, peak } = await underSmallHeap((user) =>
      interleave(
        { warmUps: 1, rounds: 1 },
        { short: () => timeOf(user, short, ext), long: () => timeOf(user, long, ext) },
      ),
    );
    const work = `A ${ext.toUpperCase()} of 10,000 five-year lines, under a 512 MB heap`;
    rows.push(times(work, 'ms', [result.long, ''], [result.short, 'for 1,000'], 12), {
      work: 'Its peak memory',
      measured: `${amount(peak - idle.peak, 'MB')} above idle`,
      against: `${amount(idle.peak, 'MB')} idle`,
      target: `at most ${amount(MAX_MB_ABOVE_IDLE, 'MB')}`,
      holds: peak - idle.peak <= MAX_MB_ABOVE_IDLE,
    });
  }

  const word = await quoteWithClause(seller, 'w'.repeat(MAX_WORDING));
  const words = await quoteWithClause(seller, 'word '.repeat(MAX_WORDING / 5));
  const taken = await interleave(
    { warmUps: 1, rounds: 5 },
    { word: () => timeOf(seller, word, 'pdf'), words: () => timeOf(seller, words, 'pdf') },
  );
  return [
    ...rows,
    times('A PDF whose clause is one word of 20,000 letters', 'ms', [taken.word, ''], [taken.words, 'in words'], 3),
  ];
}
