import { capitalize, countOf, listOf } from '../../foundation/text/words.ts';
import { formatDate } from '../../foundation/time/format.ts';
import type { BacktestResult } from '../approvals/backtest.ts';
import type { ConfigChange, ConfigDifference } from './operations.ts';

function valueInWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return listOf(value.map(valueInWords)) || 'none';
  return typeof value === 'object' && value !== null ? `(${valuesInWords(value)})` : String(value);
}

/** For a record that has no sentence of its own: "Label: Tender. Is required: yes." */
export function valuesInWords(values: object): string {
  return Object.entries(values)
    .filter(([, value]) => value != null && value !== '')
    .map(([name, value]) => `${capitalize(name.replace(/_pct$/, ' %').replaceAll('_', ' '))}: ${valueInWords(value)}.`)
    .join(' ');
}

function changeLines({ part, before, after }: ConfigChange): string[] {
  if (before === null) return [`  Adds ${part}: ${after}`];
  if (after === null) return [`  Removes ${part}: ${before}`];
  return [`  Changes ${part}`, `    from: ${before}`, `    to:   ${after}`];
}

export function changeCount({ areas }: Pick<ConfigDifference, 'areas'>): number {
  return areas.reduce((sum, { changes }) => sum + changes.length, 0);
}

/** As the command line prints it. */
export function differenceLines({ areas, lacks, problems }: ConfigDifference): string[] {
  const section = (heading: string, lines: string[]): string[] => (lines.length > 0 ? [heading, ...lines, ''] : []);
  const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
  return [
    ...areas.flatMap(({ label, changes }) => section(label, changes.flatMap(changeLines))),
    ...section('What this installation lacks', indented(lacks)),
    ...section('Why it cannot be applied', indented(problems)),
  ];
}

export function backtestLines(result: BacktestResult, from: string): string[] {
  const { revision_count, rerouted_count, rerouted, automatic, decisions } = result;
  return [
    `Backtest of ${countOf(revision_count, 'submission')} since ${formatDate(from)}`,
    `  ${rerouted_count} would be routed differently.`,
    `  Approved automatically: ${automatic.published} under today's rules, and ${automatic.draft} under the incoming ones.`,
    `  Decisions asked for: ${decisions.published} under today's rules, and ${decisions.draft} under the incoming ones.`,
    ...rerouted.map(
      ({ number, revision, published, draft }) => `  ${number}, revision ${revision}: ${published} becomes ${draft}.`,
    ),
    '',
  ];
}
