import { groupBy } from '../../foundation/collections/group-by.ts';
import type { ReferenceRow, ReferenceTable } from './reference-table.ts';
import { rowName } from './reference-text.ts';

export type RowStatus = 'Active' | 'Scheduled' | 'Superseded' | 'Inactive';

export function isDated({ columns }: ReferenceTable): boolean {
  return 'effective_from' in columns;
}

/** A dated row holds from its day until a later row for the same thing begins. */
export function rowStatuses(
  table: ReferenceTable,
  rows: readonly ReferenceRow[],
  today: string,
): Map<ReferenceRow, RowStatus> {
  if (!isDated(table)) return new Map(rows.map((row) => [row, row.is_active === false ? 'Inactive' : 'Active']));
  const dayOf = (row: ReferenceRow): string => row.effective_from as string;
  const statuses = new Map<ReferenceRow, RowStatus>();
  for (const history of groupBy(rows, (row) => rowName(table, { ...row, effective_from: null })).values()) {
    const current = history
      .map(dayOf)
      .filter((day) => day <= today)
      .sort()
      .at(-1);
    for (const row of history)
      statuses.set(row, dayOf(row) > today ? 'Scheduled' : dayOf(row) === current ? 'Active' : 'Superseded');
  }
  return statuses;
}
