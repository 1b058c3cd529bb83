import { isFrozen } from '../../../quote/revisions/revision.ts';
import { schedulesOf, showsSchedule } from '../../../quote/schedules.ts';
import type { Row, TableBlock } from '../blocks.ts';
import { supplierOf } from './heading.ts';
import type { Reading } from './reading.ts';
import { amountColumn } from './totals.ts';

/** The invoices at the reader's price, unless there is only the usual one. */
export function scheduleTable(reading: Reading): TableBlock[] {
  const { snapshot, locale, level, currency, isForBuyer } = reading;
  const { say } = locale;
  if (!showsSchedule(snapshot.fields)) return [];
  const schedules = isFrozen(snapshot) ? snapshot.schedules : schedulesOf(snapshot);
  const rows = (schedules?.[level] ?? []).map(({ date, amount }, index): Row => ({
    kind: 'item',
    cells: [String(index + 1), locale.date(date), locale.amount(amount, currency)],
  }));
  const columns = [{ header: say('invoice') }, { header: say('date') }, amountColumn(locale, currency)];
  const note = isForBuyer ? say('scheduleForBuyer') : say('scheduleAsGuide', { supplier: supplierOf(reading) });
  return rows.length > 0 ? [{ kind: 'table', title: say('schedule'), columns, rows, notes: [note] }] : [];
}
