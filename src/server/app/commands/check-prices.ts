import { readFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { withMinorUnits } from '../../../core/features/price-lists/price-list-export.ts';
import type { PriceRow } from '../../../core/features/price-lists/price-rows.ts';
import { messageOf } from '../../../core/foundation/api/errors.ts';
import { type CellError, failedReading, type TableQuestion } from '../../../core/foundation/spreadsheets/reading.ts';
import { listOf } from '../../../core/foundation/text/words.ts';
import { readPriceList } from '../../features/price-lists/read-price-list.ts';

/** Each answers the reader's question of the same name. */
const FLAGS = ['date-order', 'decimal-mark', 'encoding', 'sheet'].concat(
  ['sku', 'currency-code', 'list-price', 'effective-from'].map((column) => `column-${column}`),
);

function printedRow({ sku, name, currency_code, list_price, effective_from, ...details }: PriceRow): object {
  return {
    sku,
    name,
    currency_code: currency_code ?? null,
    list_price: list_price && currency_code ? withMinorUnits(list_price, currency_code) : null,
    effective_from: effective_from ?? null,
    ...Object.fromEntries(Object.entries(details).sort(([left], [right]) => left.localeCompare(right))),
  };
}

function printedError({ question: name, message, ...place }: CellError, questions: readonly TableQuestion[]): object {
  const flag = name?.replaceAll('_', '-') ?? '';
  const options = FLAGS.includes(flag) ? (questions.find((question) => question.name === name)?.options ?? []) : [];
  const ways = options.map(({ value, label }) => `--${flag}=${value} (${label})`);
  return { ...place, message: ways.length > 0 ? `${message} Say which with ${listOf(ways, 'or')}.` : message };
}

export async function run(args: string[]): Promise<void> {
  const options = Object.fromEntries(FLAGS.map((flag) => [flag, { type: 'string' } as const]));
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [path, extra] = positionals;
  if (!path || extra) throw new Error(`Usage: headroom check-prices FILE [--${FLAGS.join('=…] [--')}=…]`);
  const choices = Object.fromEntries(
    Object.entries(values).map(([flag, value]) => [flag.replaceAll('-', '_'), String(value)]),
  );

  const { rows, errors, questions, notes } = await readFile(path).then(
    (bytes) => readPriceList(bytes, choices),
    (error: unknown) => failedReading<PriceRow>(`The file cannot be opened: ${messageOf(error)}`),
  );
  const report = {
    rows: rows.map(({ values }) => printedRow(values)),
    errors: errors.map((error) => printedError(error, questions)),
  };
  console.log(JSON.stringify(report, null, 2));
  for (const note of notes) console.error(note);
  process.exitCode = errors.length > 0 ? 1 : 0;
}
