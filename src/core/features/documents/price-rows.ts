import type { Item, QuoteDocument, Section } from './model.ts';

// The tables of a document, laid out once for every kind of paper.

export interface PaperColumn {
  header: string;
  /** Percent of the table's width. */
  width: number;
  isFigure?: boolean;
}

/** A row with fewer cells than the table has columns stretches its first over the rest. */
export interface PaperRow {
  kind: 'heading' | 'item' | 'continued' | 'subtotal' | 'total';
  cells: string[];
  /** Small print under the first cell. */
  detail?: string;
}

export interface PaperTable {
  title: string;
  columns: PaperColumn[];
  /** The rows of a group stay on one page. */
  groups: PaperRow[][];
  notes: string[];
}

function itemRows({ name, detail, charges }: Item): PaperRow[] {
  // Beside a second charge the detail takes no line of its own.
  const detailRow = charges.length > 1 && charges[0]?.bands.length === 1 ? 1 : 0;
  return charges.map(({ period, bands, factor, amount }, index) => ({
    kind: index === 0 ? 'item' : 'continued',
    detail: index === detailRow ? detail : undefined,
    cells: [
      index === 0 ? name : '',
      period,
      bands.map(({ quantity }) => quantity).join('\n+ '),
      bands.map(({ unit_price }) => unit_price).join('\n'),
      factor,
      amount,
    ],
  }));
}

/** Neither a heading nor a sum may stand alone on a page. */
function framed(before: PaperRow[], groups: PaperRow[][], after: PaperRow[]): PaperRow[][] {
  if (groups.length === 0) return [[...before, ...after]];
  return groups.map((rows, index) => [
    ...(index === 0 ? before : []),
    ...rows,
    ...(index === groups.length - 1 ? after : []),
  ]);
}

function sectionGroups({ title, items, subtotal }: Section): PaperRow[][] {
  const groups = items.map(itemRows);
  if (title === null) return groups;
  return framed([{ kind: 'heading', cells: [title] }], groups, [
    { kind: 'subtotal', cells: [`Subtotal, ${title}`, subtotal] },
  ]);
}

export function tablesOf(document: QuoteDocument): PaperTable[] {
  const amount = { header: `Amount (${document.currency_code})`, width: 17, isFigure: true };
  const products: PaperTable = {
    title: 'Products and services',
    columns: [
      { header: 'Product', width: 31 },
      { header: 'Period', width: 15 },
      { header: 'Quantity', width: 11, isFigure: true },
      { header: 'Unit price', width: 14, isFigure: true },
      { header: 'Factor', width: 12, isFigure: true },
      amount,
    ],
    groups: framed([], document.sections.flatMap(sectionGroups), [
      ...document.adjustments.map(({ label, value }): PaperRow => ({ kind: 'subtotal', cells: [label, value] })),
      { kind: 'total', cells: [document.total.label, document.total.value] },
    ]),
    notes: document.notes,
  };
  const years: PaperTable = {
    title: 'By contract year',
    columns: [{ header: 'Year', width: 31 }, { header: 'Dates', width: 52 }, amount],
    groups: document.years.map(({ year, dates, amount }) => [{ kind: 'item', cells: [year, dates, amount] }]),
    notes: document.adjustments.length > 0 ? ['The years add up to the subtotal, before the adjustment.'] : [],
  };
  const schedule: PaperTable = {
    title: 'Invoice schedule',
    columns: [{ header: 'Invoice', width: 31 }, { header: 'Date', width: 52 }, amount],
    groups: (document.schedule?.invoices ?? []).map(({ date, amount }, index) => [
      { kind: 'item', cells: [String(index + 1), date, amount] },
    ]),
    notes: document.schedule ? [document.schedule.note] : [],
  };
  const deliveries: PaperTable = {
    title: 'Delivery',
    columns: [
      { header: 'Ship to', width: 31 },
      { header: 'Goods', width: 52 },
      { header: 'Requested for', width: 17, isFigure: true },
    ],
    groups: document.deliveries.map(({ to: [recipient = '', ...address], goods, date }) => [
      { kind: 'item', cells: [recipient, goods.join('\n'), date], detail: address.join('\n') },
    ]),
    notes: [],
  };
  return [products, years, schedule, deliveries].filter(({ groups }) => groups.length > 0);
}
