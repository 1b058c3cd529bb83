import { decimalsOf } from '../../../foundation/money/currencies.ts';
import { compareDecimals, subtractDecimals } from '../../../foundation/money/decimal.ts';
import type { Column, Row, TableBlock } from '../blocks.ts';
import type { Locale, MessageKey } from '../messages/locale.ts';
import type { Labelled, ReleasedDocument } from '../model.ts';
import { supplierOf } from './heading.ts';
import type { Reading } from './reading.ts';

export function amountColumn({ say }: Locale, currency: string): Column {
  return { header: say('amountIn', { currency }), is_figure: true };
}

export function adjustmentsOf({ snapshot: { result }, locale, level, currency }: Reading): Labelled[] {
  const row = (key: MessageKey, amount: string): Labelled => ({
    label: locale.say(key),
    value: locale.amount(amount, currency),
  });
  const credit = result.credit?.[level];
  const adjustment = compareDecimals(result.adjustment, '0') === 0 ? [] : [row('adjustment', result.adjustment)];
  const subtotal = subtractDecimals(result.totals[level], result.adjustment, decimalsOf(currency));
  if (credit === undefined) return adjustment.length > 0 ? [row('subtotal', subtotal), ...adjustment] : [];
  return [
    row('charge', subtractDecimals(subtotal, credit, decimalsOf(currency))),
    row('credit', credit),
    ...adjustment,
  ];
}

export function totalOf({ snapshot, locale, level, currency }: Reading): Labelled {
  return { label: locale.say('total'), value: locale.money(snapshot.result.totals[level], currency) };
}

/** The rows that close every table of prices. */
export function totalRows({ adjustments, total }: Pick<ReleasedDocument, 'adjustments' | 'total'>): Row[] {
  return [
    ...adjustments.map(({ label, value }): Row => ({ kind: 'subtotal', cells: [label, value] })),
    { kind: 'total', cells: [total.label, total.value] },
  ];
}

export function notesOf(reading: Reading): string[] {
  const { standing, locale, currency, audience, isForBuyer } = reading;
  return [
    locale.say('taxExcluded', { currency }),
    !isForBuyer &&
      locale.say(audience === 'CUSTOMER' ? 'suggestedPrices' : 'suppliedBy', { supplier: supplierOf(reading) }),
    standing === 'budgetary' && locale.say('budgetaryNote'),
    (standing === 'draft' || standing === 'unapproved') && locale.say('unapprovedNote'),
  ].filter((note) => note !== false);
}

export function yearsOf({ snapshot: { result }, locale, level, currency }: Reading): ReleasedDocument['years'] {
  if (result.years.length === 1) return [];
  return result.years.map((year) => ({
    year: locale.say('yearNumber', { year: year.year }),
    dates: locale.dates(year),
    amount: locale.amount(year[level], currency),
  }));
}

/** Null unless the price is below the list price. */
export function savingOf(list: string, price: string, currency: string): string | null {
  const isSaving = compareDecimals(price, '0') >= 0 && compareDecimals(list, price) > 0;
  return isSaving ? subtractDecimals(list, price, decimalsOf(currency)) : null;
}

export function savingSentence({ snapshot, layout, locale, level, currency }: Reading): string | undefined {
  const { totals } = snapshot.result;
  const saving = savingOf(totals.list, totals[level], currency);
  // Credits lower the list total too, which would make the comparison meaningless.
  if (!saving || !layout.columns.includes('saving') || snapshot.result.credit) return undefined;
  return locale.say('youSave', { amount: locale.money(saving, currency), list: locale.money(totals.list, currency) });
}

/** A contract of one year needs no summary. */
export function summaryTable(locale: Locale, content: ReleasedDocument, highlight?: string): TableBlock[] {
  if (content.years.length === 0) return [];
  const { say } = locale;
  const years = content.years.map(({ year, dates, amount }): Row => ({ kind: 'item', cells: [year, dates, amount] }));
  const columns = [{ header: say('year') }, { header: say('period') }, amountColumn(locale, content.currency_code)];
  return [
    { kind: 'table', title: say('summary'), columns, rows: [...years, ...totalRows(content)], highlight, notes: [] },
  ];
}
