import type { KeyboardEvent } from 'react';
import type { DraftRow } from '../../../../core/features/line-editor/priced-draft.ts';
import { isCellName, type LineActions } from '../state/line-actions.ts';
import { goTo, type Selection, tickAll } from '../state/selection.ts';
import type { GridContext } from './grid-columns.ts';

const PAGE_ROWS = 10;

export const SHORTCUTS = [
  ['Arrows, Tab, Home, End, Page keys', 'Move; with Ctrl, to the edge'],
  ['Type, Enter or F2', 'Edit a cell; on an amount, open its waterfall'],
  ['Shift + arrows, Space, Ctrl + A', 'Select lines'],
  ['Ctrl + D', 'Fill down'],
  ['Alt + up or down', 'Move lines'],
  ['Delete', 'Clear a cell; on a product, remove the line'],
  ['Ctrl + C, Ctrl + V', 'Copy to a spreadsheet, or paste from one'],
  ['Ctrl + Z, Ctrl + Y', 'Undo and redo'],
] as const;

export interface KeyTarget {
  selection: Selection;
  rows: readonly DraftRow[];
  context: GridContext;
  actions: LineActions;
  select: (selection: Selection) => void;
  /** Begins typing in the cursor's cell, or opens what the cell stands for. */
  open: (firstKey: string) => void;
}

type Effect = () => void;

function movement(
  { key, shiftKey, ctrlKey, metaKey }: KeyboardEvent,
  { selection, rows, context, select }: KeyTarget,
): Effect | undefined {
  const { columns } = context;
  const { row } = selection;
  const column = columns.findIndex(({ id }) => id === selection.column);
  const isFar = ctrlKey || metaKey;
  const [down, across] = isFar ? [rows.length, columns.length] : [1, 1];
  const places: Record<string, [row: number, column: number]> = {
    ArrowDown: [row + down, column],
    ArrowUp: [row - down, column],
    ArrowRight: [row, column + across],
    ArrowLeft: [row, column - across],
    PageDown: [row + PAGE_ROWS, column],
    PageUp: [row - PAGE_ROWS, column],
    Home: [isFar ? 0 : row, 0],
    End: [isFar ? rows.length : row, columns.length],
    Tab: [row, column + (shiftKey ? -1 : 1)],
  };
  const place = places[key];
  // Past either end of the row, Tab leaves the grid.
  if (!place || (key === 'Tab' && !columns[place[1]])) return undefined;
  const id = columns[Math.max(0, Math.min(place[1], columns.length - 1))]?.id ?? 'product';
  const reach =
    place[0] === row
      ? 'keep'
      : shiftKey
        ? 'extend'
        : selection.ids.size > 0 && selection.anchorId === undefined
          ? 'keep'
          : 'move';
  return () => select(goTo(selection, rows, place[0], id, reach));
}

function editing(
  { key, altKey, ctrlKey, metaKey }: KeyboardEvent,
  { selection, actions, open }: KeyTarget,
): Effect | undefined {
  if (altKey && (key === 'ArrowUp' || key === 'ArrowDown')) return () => actions.move(key === 'ArrowUp' ? -1 : 1);
  if (ctrlKey || metaKey) return key === 'd' ? actions.fillDown : undefined;
  if (key === 'Delete' || key === 'Backspace') {
    if (isCellName(selection.column)) return actions.clear;
    return selection.column === 'product' && key === 'Delete' ? actions.remove : undefined;
  }
  return /^\S$/.test(key) && isCellName(selection.column) ? () => open(key) : undefined;
}

/** What a key does in the grid, or nothing when it is the browser's. */
export function effectOfKey(event: KeyboardEvent, target: KeyTarget): Effect | undefined {
  const { key, ctrlKey, metaKey } = event;
  const { selection, rows, context, select, open } = target;
  if (key === 'Enter' || key === 'F2') return () => open('');
  if (key === 'Escape') return () => select(tickAll(selection, rows, false));
  if (key === 'a' && (ctrlKey || metaKey)) return () => select(tickAll(selection, rows, true));
  // Without an anchor the arrows keep the ticks, so that lines apart from each other can be chosen.
  if (key === ' ')
    return () => select({ ...goTo(selection, rows, selection.row, selection.column, 'toggle'), anchorId: undefined });
  return (context.isEditable ? editing(event, target) : undefined) ?? movement(event, target);
}
