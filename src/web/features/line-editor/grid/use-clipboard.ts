import { type RefObject, useEffect, useEffectEvent } from 'react';
import { linesAsText } from '../../../../core/features/line-editor/line-table.ts';
import { readDate } from '../../../../core/foundation/spreadsheets/read-date.ts';
import { readNumber } from '../../../../core/foundation/spreadsheets/read-number.ts';
import { isCellName, type LineActions } from '../state/line-actions.ts';
import type { Selection } from '../state/selection.ts';
import { isFocusTaken } from '../state/use-undo-keys.ts';
import { editText, type GridContext } from './grid-columns.ts';

interface Clipboard {
  gridRef: RefObject<HTMLElement | null>;
  selection: Selection;
  context: GridContext;
  actions: LineActions;
  /** Figures, for the cells from the cursor on. */
  onCells: (cells: string[][]) => void;
  /** Anything else, which should be a table of new lines. */
  onTable: (text: string) => void;
}

function isFigure(cell: string): boolean {
  const { dmy, mdy } = readDate(cell);
  return (
    cell === '' ||
    (dmy ?? mdy) !== undefined ||
    (/\d/.test(cell) && !/[a-z]{2}[-\d]/i.test(cell) && readNumber(cell) !== undefined)
  );
}

/** Pasting works wherever nothing else would take it, so an empty quote needs no click first. */
export function useClipboard({ gridRef, selection, context, actions, onCells, onTable }: Clipboard): void {
  const hasCell = (): boolean => document.activeElement === gridRef.current && isCellName(selection.column);

  const onCopy = useEffectEvent((event: ClipboardEvent): void => {
    if (document.activeElement !== gridRef.current) return;
    const lines = actions.copied();
    const [line] = lines;
    const isOneCell = line && selection.ids.size === 0;
    event.clipboardData?.setData(
      'text/plain',
      isOneCell && isCellName(selection.column) ? editText(line, selection.column, context) : linesAsText(lines),
    );
    event.preventDefault();
  });

  const onPaste = useEffectEvent((event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text/plain') ?? '';

    if (!context.isEditable || isFocusTaken() || text.trim() === '') return;
    event.preventDefault();
    const cells = text
      .replace(/\r?\n$/, '')
      .split(/\r?\n/)
      .map((row) => row.split('\t').map((cell) => cell.trim()));
    if (hasCell() && cells.every((row) => row.every(isFigure))) onCells(cells);
    else onTable(text);
  });

  useEffect(() => {
    const listening = new AbortController();
    document.addEventListener('copy', (event) => onCopy(event), listening);
    document.addEventListener('paste', (event) => onPaste(event), listening);
    return () => listening.abort();
  }, []);
}
