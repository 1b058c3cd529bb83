import { groupBy } from '../../../foundation/collections/group-by.ts';
import { compareDecimals } from '../../../foundation/money/decimal.ts';
import { indentOf, type LineLookup, topLineOf } from '../../../quote/line-tree.ts';
import type { PeriodDetail } from '../../../reference/pricing/explain.ts';
import type { Row, TableBlock } from '../blocks.ts';
import type { ReleasedDocument } from '../model.ts';
import { chargedPeriods, sectionRows } from './calculation.ts';
import { lineGroupsOf, type PrintedLine, subtotalOf } from './line-groups.ts';
import type { Reading } from './reading.ts';
import { amountColumn, savingOf, totalRows } from './totals.ts';

interface FigureColumn {
  header: string;
  figure: (line: PrintedLine) => string;
  detail?: (line: PrintedLine) => string;
}

const isIncluded = ({ quoted }: PrintedLine): boolean =>
  compareDecimals(quoted?.bundle_discount_pct ?? '0', '100') === 0;

/** "20", or "20 × 1,116.00" for each price band. Support has no units of its own. */
function unitsOf({ locale, layout, level, currency }: Reading, line: PrintedLine, period: PeriodDetail): string {
  if (!line.calendar) return '';
  const count = (units: number): string => locale.count(line.credit ? -units : units);
  if (!layout.columns.includes('unit_price') || isIncluded(line)) return `${count(period.quantity)} ×`;
  return period.bands
    .map(({ units, unit_prices }) => `${count(units)} × ${locale.unitPrice(unit_prices[level], currency)}`)
    .join('\n');
}

function yearColumn(reading: Reading, year: number): FigureColumn {
  const { locale, level, currency } = reading;
  const periodIn = ({ periods }: PrintedLine): PeriodDetail | undefined =>
    periods.find((period) => period.year === year && period.quantity > 0);
  return {
    header: locale.say('yearNumber', { year }),
    figure(line) {
      const period = periodIn(line);
      return period ? locale.amount(period.amounts[level], currency) : '–';
    },
    detail(line) {
      const period = periodIn(line);
      return period ? unitsOf(reading, line, period) : '';
    },
  };
}

function oneYearColumns({ locale, layout, level, currency }: Reading): FigureColumn[] {
  const bandsOf = ({ periods }: PrintedLine): PeriodDetail['bands'] => periods[0]?.bands ?? [];
  const quantity: FigureColumn = {
    header: locale.say('quantity'),
    figure: (line) =>
      bandsOf(line)
        .map(({ units }) => locale.count(line.credit ? -units : units))
        .join('\n+ '),
  };
  const unitPrice: FigureColumn = {
    header: locale.say('unitPrice'),
    figure: (line) =>
      (isIncluded(line) ? [] : bandsOf(line))
        .map(({ unit_prices }) => locale.unitPrice(unit_prices[level], currency))
        .join('\n'),
  };
  return layout.columns.includes('unit_price') ? [quantity, unitPrice] : [quantity];
}

/** The list price and the saving take room only when some line is below its list price. */
function savingColumns({ locale, layout, level, currency, explained }: Reading): FigureColumn[] {
  const savingOn = ({ amounts }: Pick<PrintedLine, 'amounts'>): string | null =>
    savingOf(amounts.list, amounts[level], currency);
  if (!explained.some(savingOn)) return [];
  const shown = (amount: string | null): string => (amount ? locale.amount(amount, currency) : '');
  const isComparable = ({ credit, amounts }: PrintedLine): boolean =>
    !credit && compareDecimals(amounts.list, amounts[level]) >= 0;
  const list: FigureColumn = {
    header: locale.say('listPrice'),
    figure: (line) => shown(isComparable(line) ? line.amounts.list : null),
  };
  const saving: FigureColumn = { header: locale.say('saving'), figure: (line) => shown(savingOn(line)) };
  return [
    ...(layout.columns.includes('list_price') ? [list] : []),
    ...(layout.columns.includes('saving') ? [saving] : []),
  ];
}

function figureColumns(reading: Reading): FigureColumn[] {
  const { snapshot, locale, level, currency } = reading;
  const { years } = snapshot.result;
  const amount: FigureColumn = {
    header: amountColumn(locale, currency).header,
    figure: (line) => (isIncluded(line) ? locale.say('included') : locale.amount(line.amounts[level], currency)),
  };
  const quantities = years.length > 1 ? years.map(({ year }) => yearColumn(reading, year)) : oneYearColumns(reading);
  return [...quantities, ...savingColumns(reading), amount];
}

/** The dates of a subscription that does not run for whole contract years. */
function ownDatesOf({ snapshot: { result }, locale }: Reading, line: PrintedLine): string | undefined {
  const periods = chargedPeriods(line);
  const [first, last] = [periods[0], periods.at(-1)];
  if (line.calendar === 'ONE_TIME' || !first || !last) return undefined;
  const isPartial = [first, last].some(({ proration }) => proration.numerator !== proration.denominator);
  const isWholeTerm = first.start_date === result.contract_start_date && last.end_date === result.contract_end_date;
  return isPartial || !isWholeTerm
    ? locale.dates({ start_date: first.start_date, end_date: last.end_date })
    : undefined;
}

function smallPrintOf(reading: Reading, line: PrintedLine, find: LineLookup): string {
  const { locale, layout, nameOf, product_texts } = reading;
  const basis = line.calendar
    ? locale.say(`priced${line.calendar}`)
    : locale.say('supportOf', {
        rate: locale.percent(line.m_s_percentage ?? '0'),
        name: nameOf(find(line.parent_id ?? '')?.sku ?? ''),
      });
  const facts = [layout.columns.includes('sku') && line.sku, basis, ownDatesOf(reading, line)];
  const description = layout.columns.includes('description') && product_texts?.[line.sku]?.description;
  return [description, facts.filter(Boolean).join(' · ')].filter(Boolean).join('\n');
}

/** One row for each product, with its years side by side. A bundle's options are indented, and followed by its subtotal. */
export function productsTable(reading: Reading, content: ReleasedDocument, highlight?: string): TableBlock {
  const { locale, nameOf } = reading;
  const { groups, find } = lineGroupsOf(reading);
  const columns = figureColumns(reading);
  const rowOf = (line: PrintedLine): Row => ({
    kind: 'item',
    cells: [nameOf(line.sku), ...columns.map(({ figure }) => figure(line))],
    details: [smallPrintOf(reading, line, find), ...columns.map(({ detail }) => detail?.(line) ?? '')],
    depth: (line.quoted && indentOf(line.quoted, find)) || undefined,
  });
  function rowsOf(lines: readonly PrintedLine[]): Row[] {
    const families = groupBy(lines, ({ quoted }) => quoted && topLineOf(quoted, find));
    return [...families].flatMap(([top, family]): Row[] => {
      if (!top || !family.some(({ quoted }) => quoted?.bundle_id)) return family.map(rowOf);
      const label = locale.say('subtotalOf', { name: nameOf(top.sku) });
      return [...family.map(rowOf), { kind: 'subtotal', cells: [label, subtotalOf(reading, family)] }];
    });
  }
  const rows = groups.flatMap(({ title, lines }) =>
    sectionRows(locale, title, rowsOf(lines), subtotalOf(reading, lines)),
  );
  return {
    kind: 'table',
    title: locale.say('products'),
    columns: [{ header: locale.say('product') }, ...columns.map(({ header }) => ({ header, is_figure: true }))],
    rows: [...rows, ...totalRows(content)],
    highlight,
    notes: content.notes,
  };
}
