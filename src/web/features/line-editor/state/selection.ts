import type { DraftRow } from '../../../../core/features/line-editor/priced-draft.ts';

export interface Selection {
  /** The cell that has the cursor. */
  row: number;
  column: string;
  /** The id of the cursor's row, by which it follows a row that moves. */
  rowId: string | undefined;
  /** Where a range began. */
  anchorId: string | undefined;
  /** The lines that are ticked. */
  ids: ReadonlySet<string>;
}

const NONE: ReadonlySet<string> = new Set();
export const NO_SELECTION: Selection = { row: 0, column: 'product', rowId: undefined, anchorId: undefined, ids: NONE };

const lineIdsOf = (rows: readonly DraftRow[]): string[] => rows.flatMap((row) => (row.kind === 'line' ? row.id : []));

/** The selection on rows that have changed. Where the cursor's row has gone, the next one takes its place. */
export function fitted(selection: Selection, rows: readonly DraftRow[]): Selection {
  const found =
    rows[selection.row]?.id === selection.rowId ? selection.row : rows.findIndex(({ id }) => id === selection.rowId);
  const row = found >= 0 ? found : Math.max(0, Math.min(selection.row, rows.length - 1));
  const ids = selection.ids.size === 0 ? NONE : new Set(lineIdsOf(rows).filter((id) => selection.ids.has(id)));
  return { ...selection, row, rowId: rows[row]?.id, ids };
}

/** `keep` leaves the ticks alone; `extend` ticks every line from the anchor to here; `toggle` turns this row's tick. */
export type Reach = 'move' | 'keep' | 'extend' | 'toggle';

export function goTo(
  selection: Selection,
  rows: readonly DraftRow[],
  index: number,
  column: string,
  reach: Reach = 'move',
): Selection {
  const row = Math.max(0, Math.min(index, rows.length - 1));
  const target = rows[row];
  const moved = { row, column, rowId: target?.id, anchorId: target?.id, ids: selection.ids };
  if (reach === 'keep') return { ...moved, anchorId: selection.anchorId };
  if (reach === 'move' || !target) return { ...moved, ids: NONE };
  if (reach === 'toggle') {
    const own = new Set(target.kind === 'line' ? [target.id] : target.lineIds);
    const isTicked = [...own].every((id) => selection.ids.has(id));
    return {
      ...moved,
      ids: new Set(isTicked ? [...selection.ids].filter((id) => !own.has(id)) : [...selection.ids, ...own]),
    };
  }
  const found = rows.findIndex(({ id }) => id === selection.anchorId);
  const anchor = found < 0 ? selection.row : found;
  return {
    ...moved,
    anchorId: rows[anchor]?.id,
    ids: new Set(lineIdsOf(rows.slice(Math.min(anchor, row), Math.max(anchor, row) + 1))),
  };
}

export function tickAll(selection: Selection, rows: readonly DraftRow[], isTicked: boolean): Selection {
  return { ...selection, ids: isTicked ? new Set(lineIdsOf(rows)) : NONE };
}

/** What a command acts on: the ticked lines, or else the cursor's line or section. */
export function targetIds({ ids, row }: Selection, rows: readonly DraftRow[]): ReadonlySet<string> {
  const current = rows[row];
  if (ids.size > 0 || !current) return ids;
  return new Set(current.kind === 'line' ? [current.id] : current.lineIds);
}
