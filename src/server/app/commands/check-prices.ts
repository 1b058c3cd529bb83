import { readFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { PRICE_IMPORT_COLUMNS } from '../../../core/features/price-lists/price-list-columns.ts';
import { withMinorUnits } from '../../../core/features/price-lists/price-list-export.ts';
import type { PriceRow } from '../../../core/features/price-lists/price-rows.ts';
import { messageOf } from '../../../core/foundation/api/errors.ts';
import {
  type CellError,
  columnChoice,
  failedReading,
  placeOf,
  type TableLayout,
  type TableQuestion,
} from '../../../core/foundation/spreadsheets/reading.ts';
import { listOf } from '../../../core/foundation/text/words.ts';
import { readPriceList } from '../../features/price-lists/read-price-list.ts';

/** Each is the reader's choice of the same name. */
const FLAGS = ['currency', 'date-order', 'decimal-mark', 'encoding', 'sheet', 'list-price-per'];
const COLUMN_FLAGS = Object.keys(PRICE_IMPORT_COLUMNS).map((key) => columnChoice(key).replaceAll('_', '-'));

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
  if (flag === 'currency') return { ...place, message: `${message} Say which, such as with --currency=USD.` };
  const options = questions.find((question) => question.name === name)?.options ?? [];
  const ways = options.map(({ value, label }) => `--${flag}=${value} (${label})`);
  return { ...place, message: ways.length > 0 ? `${message} Say which with ${listOf(ways, 'or')}.` : message };
}

function describeLayout({ columns, encoding }: TableLayout): string[] {
  const taken = columns.flatMap(({ label, letter }) => (letter ? [`${label} from ${letter}`] : []));
  const lines = taken.length > 0 ? [`Columns that are read: ${listOf(taken)}.`] : [];
  return encoding?.sample
    ? [...lines, `The file is read as ${encoding.name}, which gives "${encoding.sample}".`]
    : lines;
}

export async function run(args: string[]): Promise<void> {
  const options = Object.fromEntries([...FLAGS, ...COLUMN_FLAGS].map((flag) => [flag, { type: 'string' } as const]));
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [path, extra] = positionals;
  if (!path || extra)
    throw new Error(`Usage: headroom check-prices FILE [--${FLAGS.join('=…] [--')}=…] [--column-NAME=LETTER]`);
  const choices = Object.fromEntries(
    Object.entries(values).map(([flag, value]) => [flag.replaceAll('-', '_'), String(value)]),
  );

  const { rows, errors, questions, notes, layout } = await readFile(path).then(
    (bytes) => readPriceList(bytes, choices),
    (error: unknown) => failedReading<PriceRow>(`The file cannot be opened: ${messageOf(error)}`),
  );
  const report = {
    rows: rows.map(({ values }) => printedRow(values)),
    errors: errors.map((error) => printedError(error, questions)),
  };
  console.log(JSON.stringify(report, null, 2));
  const faults = rows.flatMap(({ faults = [] }) => faults);
  for (const note of [...(layout ? describeLayout(layout) : []), ...notes]) console.error(note);
  for (const fault of faults) console.error(`${placeOf(fault)}: ${fault.message} This matters only for a new product.`);
  process.exitCode = errors.length > 0 ? 1 : 0;
}
