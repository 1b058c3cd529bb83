import { addDays } from '../../../foundation/time/dates.ts';
import type { ContractChange, Credit } from '../../../quote/changes/contract-change.ts';
import { beforeAndAfter } from '../../../quote/revisions/before-and-after.ts';
import type { Block, Row, TableBlock, TextBlock } from '../blocks.ts';
import type { Reading } from './reading.ts';
import { amountColumn } from './totals.ts';

function summaryOf({ locale }: Reading, { kind, contract_number: number, effective_date }: ContractChange): TextBlock {
  const text =
    kind === 'change'
      ? locale.say('changesContract', { number, date: locale.date(effective_date) })
      : locale.say('replacesContract', { number, date: locale.date(addDays(effective_date, -1)) });
  return { kind: 'text', title: null, passages: [{ title: null, text }] };
}

/** The products whose quantity changes, with a row for each day on which it does. */
function beforeAndAfterTable({ snapshot, locale, nameOf }: Reading, change: ContractChange): TableBlock {
  const { say } = locale;
  const { days, holdings } = beforeAndAfter(snapshot, change);
  const rows = holdings.flatMap(({ sku, before, after }) => {
    const changesOn = (index: number): boolean =>
      [before, after].some((units) => (units[index] ?? 0) !== (units[index - 1] ?? 0));
    const steps = days.flatMap((day, index) =>
      changesOn(index) ? [[locale.date(day), locale.count(before[index] ?? 0), locale.count(after[index] ?? 0)]] : [],
    );
    return steps.map((cells, index): Row =>
      index === 0
        ? { kind: 'item', cells: [nameOf(sku), ...cells], details: [sku] }
        : { kind: 'continued', cells: ['', ...cells] },
    );
  });
  const figures = [say('before'), say('after')].map((header) => ({ header, is_figure: true }));
  const columns = [{ header: say('product') }, { header: say('fromDate') }, ...figures];
  return { kind: 'table', title: say('beforeAndAfter'), columns, rows, notes: [] };
}

function creditTable({ snapshot, locale, level, currency, nameOf }: Reading, change: ContractChange): TableBlock {
  const { say } = locale;
  const rowOf = (credit: Credit): Row => ({
    kind: 'item',
    cells: [
      nameOf(credit.sku),
      credit.calendar === 'ONE_TIME' ? say('once') : locale.dates(credit),
      locale.count(-credit.quantity),
      locale.unitPrice(credit.unit_prices[level], currency),
      credit.factor,
      locale.amount(credit.amounts[level], currency),
    ],
    details: [
      [credit.sku, say(`priced${credit.calendar}`), ...(credit.is_as_booked ? [say('asBooked')] : [])].join(' · '),
    ],
  });
  const { credit } = snapshot.result;
  const sum: Row[] = credit
    ? [{ kind: 'subtotal', cells: [say('credit'), locale.amount(credit[level], currency)] }]
    : [];
  return {
    kind: 'table',
    title: say('creditOn', { number: change.contract_number }),
    columns: [
      { header: say('product') },
      { header: say('period') },
      ...(['quantity', 'unitPrice', 'factor'] as const).map((key) => ({ header: say(key), is_figure: true })),
      amountColumn(locale, currency),
    ],
    rows: [...change.credits.map(rowOf), ...sum],
    notes: [say('creditNote')],
  };
}

/** What a change or an early renewal does to its contract. Its charges are the quote's lines, and print as any do. */
export function changeBlocks(reading: Reading): Block[] {
  const { change } = reading.snapshot.basis;
  if (!change) return [];
  const tables = [beforeAndAfterTable(reading, change), creditTable(reading, change)];
  return [summaryOf(reading, change), ...tables.filter(({ rows }) => rows.length > 0)];
}
