import { groupBy } from '../../../foundation/collections/group-by.ts';
import { decimalsOf } from '../../../foundation/money/currencies.ts';
import { sumDecimals } from '../../../foundation/money/decimal.ts';
import { printedName } from '../../../quote/buyer/default-names.ts';
import { type LineLookup, lookupOf, topLineOf } from '../../../quote/line-tree.ts';
import type { QuoteLine } from '../../../quote/line.ts';
import type { LineDetail } from '../../../reference/pricing/explain.ts';
import type { Reading } from './reading.ts';

/** A line's figures, beside what the seller chose for it. */
export interface PrintedLine extends LineDetail {
  quoted: QuoteLine | undefined;
}

export interface LineGroup {
  title: string | null;
  lines: PrintedLine[];
}

/** The lines by section. Support and options stand in the section of the line that they lie under. */
export function lineGroupsOf({ snapshot, explained, locale, name_translations }: Reading): {
  groups: LineGroup[];
  find: LineLookup;
} {
  const find = lookupOf(snapshot.lines);
  const lines = explained.map((line) => ({ ...line, quoted: find(line.id) }));
  const sections = groupBy(lines, ({ quoted }) => quoted && topLineOf(quoted, find).section);
  const untitled = sections.size > 1 ? locale.say('generalSection') : null;
  const titleOf = (section?: string): string | null => (section ? printedName(section, name_translations) : untitled);
  return { groups: Array.from(sections, ([section, lines]) => ({ title: titleOf(section), lines })), find };
}

export function subtotalOf({ locale, level, currency }: Reading, lines: readonly LineDetail[]): string {
  const amounts = lines.map(({ amounts }) => amounts[level]);
  return locale.amount(sumDecimals(amounts, decimalsOf(currency)), currency);
}
