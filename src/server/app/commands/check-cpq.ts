import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Entry, isAnswered, type Outcome, REPEATED_CODE } from '../../../core/features/cpq-import/cpq-import.ts';
import { talliesOf } from '../../../core/features/cpq-import/plan/ledger.ts';
import { type Plan, planImport, writesOf } from '../../../core/features/cpq-import/plan/plan-import.ts';
import { emptyTarget } from '../../../core/features/cpq-import/plan/planning.ts';
import type { SourceFile } from '../../../core/features/cpq-import/source/read-file.ts';
import { withMinorUnits } from '../../../core/features/price-lists/price-list-export.ts';
import { messageOf } from '../../../core/foundation/api/errors.ts';
import { groupBy } from '../../../core/foundation/collections/group-by.ts';
import { isCurrency } from '../../../core/foundation/money/currencies.ts';
import type { TableChoices } from '../../../core/foundation/spreadsheets/reading.ts';
import { listOf } from '../../../core/foundation/text/words.ts';
import { dateIn } from '../../../core/foundation/time/dates.ts';
import { toModel } from '../../../core/reference/bundles/definition.ts';
import { decodeFile, isCsvName } from '../../flows/cpq-import/decode-file.ts';

/** Each answers the question of the same name. */
const FLAGS = ['currency', 'price-book', 'date-order', 'decimal-mark', 'encoding'];

async function readFolder(folder: string, encoding?: string): Promise<SourceFile[]> {
  const names = await readdir(folder).catch((error: unknown) => {
    throw new Error(`The folder cannot be opened: ${messageOf(error)}`);
  });
  return Promise.all(
    names
      .filter(isCsvName)
      .sort()
      .map(async (name) => decodeFile(name, await readFile(join(folder, name)), encoding)),
  );
}

function reportOf({ catalog, entries, problems, questions, proof, changes }: Plan): object {
  const pricesOf = groupBy(catalog.prices, ({ sku }) => sku);
  const listed = (wanted: Outcome): Omit<Entry, 'outcome'>[] =>
    entries.filter(({ outcome }) => outcome === wanted).map(({ object, name, reason }) => ({ object, name, reason }));
  const { contracts, quotes } = writesOf(changes);
  return {
    products: catalog.products.map(({ sku, name, calendar, family, delivery_type, percent_of_parent, is_retired }) => {
      const own = pricesOf.get(sku) ?? [];
      const prices = Object.fromEntries(
        own.map(({ currency_code, list_price }) => [currency_code, withMinorUnits(list_price, currency_code)]),
      );
      const tiers = Object.fromEntries(own.map(({ currency_code, tiers }) => [currency_code, tiers]));
      return { sku, name, calendar, prices, tiers, family, delivery_type, percent_of_parent, is_retired };
    }),
    bundles: catalog.bundles.map(({ sku, definition }) => ({ sku, model: toModel(definition) })),
    contracts,
    quotes,
    changed: listed('CHANGED'),
    skipped: listed('LEFT_OUT'),
    counts: talliesOf(entries).map(({ object, CARRIED, CHANGED, LEFT_OUT }) => ({
      object,
      carried: CARRIED,
      changed: CHANGED,
      skipped: LEFT_OUT,
    })),
    repeated_codes: questions.filter(({ name }) => name.startsWith(REPEATED_CODE)).map(({ message }) => message),
    errors: problems.map(({ message }) => message),
    reconciliation: proof,
  };
}

/** Says how to answer the questions that the flags leave open. */
function hintsFor({ questions }: Plan, choices: TableChoices): string[] {
  return questions
    .filter((question) => !question.name.startsWith(REPEATED_CODE) && !isAnswered(question, choices))
    .map(({ name, message, options }) => {
      const values =
        name === 'currency' ? ['USD'] : options.map(({ value }) => (value.includes(' ') ? `"${value}"` : value));
      return `${message} Say which, such as with ${listOf(
        values.map((value) => `--${name.replace('_', '-')}=${value}`),
        'or',
      )}.`;
    });
}

export async function run(args: string[]): Promise<void> {
  const options = Object.fromEntries(FLAGS.map((flag) => [flag, { type: 'string' } as const]));
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [folder, extra] = positionals;
  if (!folder || extra) throw new Error(`Usage: headroom check-cpq FOLDER [--${FLAGS.join('=…] [--')}=…]`);
  const choices = Object.fromEntries(
    Object.entries(values).map(([flag, value]) => [flag.replace('-', '_'), String(value)]),
  );
  if (choices.currency && !isCurrency(choices.currency.toUpperCase())) {
    throw new Error(`"${choices.currency}" is not a currency. Use a code such as USD or EUR.`);
  }
  if (choices.currency) choices.currency = choices.currency.toUpperCase();

  const plan = planImport(
    await readFolder(folder, choices.encoding),
    choices,
    emptyTarget(dateIn(new Date().toISOString())),
  );
  // The other questions have a default.
  const needed = plan.questions.filter(({ name }) => name === 'currency' || name in choices);
  console.log(JSON.stringify(reportOf(plan), null, 2));
  for (const note of [...plan.problems.slice(0, 20).map(({ message }) => message), ...hintsFor(plan, choices)])
    console.error(note);
  process.exitCode =
    plan.problems.some(({ wasRead }) => !wasRead) || needed.some((question) => !isAnswered(question, choices)) ? 1 : 0;
}
