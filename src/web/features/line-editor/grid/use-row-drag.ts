import { type DragEvent, type DOMAttributes, type SyntheticEvent, useState } from 'react';
import type { PricedDraft } from '../../../../core/features/line-editor/priced-draft.ts';
import type { LineActions } from '../state/line-actions.ts';
import { NO_SELECTION, type Selection, targetIds } from '../state/selection.ts';

export interface Place {
  row: number;
  column: string;
  cell: HTMLElement;
}

/** The cell in which an event happened. */
export function placeOf({ target }: SyntheticEvent): Place | undefined {
  const cell = target instanceof Element ? target.closest<HTMLElement>('[data-column]') : null;
  const row = cell?.parentElement?.dataset.row;
  return cell && row ? { row: Number(row), column: cell.dataset.column ?? '', cell } : undefined;
}

interface Drag {
  ids: ReadonlySet<string>;
  over?: { row: number; side: 'before' | 'after' };
}

/** Dragging a row moves it, and with it the other ticked lines if it is one of them. */
export function useRowDrag(
  pricedDraft: PricedDraft,
  selection: Selection,
  actions: LineActions,
): [Drag['over'], DOMAttributes<HTMLElement>] {
  const [drag, setDrag] = useState<Drag>();
  const rows = pricedDraft.rows();

  function onDragStart(event: DragEvent): void {
    const row = placeOf(event)?.row;
    if (row === undefined) return;
    event.dataTransfer.effectAllowed = 'move';
    setDrag({
      ids: selection.ids.has(rows[row]?.id ?? '') ? selection.ids : targetIds({ ...NO_SELECTION, row }, rows),
    });
  }

  function onDragOver(event: DragEvent): void {
    const place = placeOf(event);
    if (!drag || !place) return;
    event.preventDefault();
    const { top, height } = place.cell.getBoundingClientRect();
    const side = event.clientY < top + height / 2 && rows[place.row]?.kind === 'line' ? 'before' : 'after';
    if (drag.over?.row !== place.row || drag.over.side !== side) setDrag({ ...drag, over: { row: place.row, side } });
  }

  function onDrop(): void {
    const row = drag?.over && rows[drag.over.row];
    // Below a section's heading is before its first line.
    const line = row && pricedDraft.draft().lines.get(row.kind === 'line' ? row.id : (row.lineIds[0] ?? ''));
    if (drag?.over && line) actions.drop(drag.ids, line, row.kind === 'line' ? drag.over.side : 'before');
    setDrag(undefined);
  }

  return [drag?.over, { onDragStart, onDragOver, onDrop, onDragEnd: () => setDrag(undefined) }];
}
