import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import {
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  type RefObject,
  useEffect,
  useState,
} from 'react';
import { CELLS, hasCell } from '../../../../core/features/line-editor/cells.ts';
import { isInBundle } from '../../../../core/features/line-editor/follow-bundles.ts';
import { linesAbove } from '../../../../core/quote/line-tree.ts';
import type { QuoteLine } from '../../../../core/quote/line.ts';
import { ACCESS_POINT_SKU } from '../../../../core/reference/quote-fields/secure-access.ts';
import { host } from '../../../foundation/host/host.ts';
import { WaterfallPopover } from '../../../quote/prices/amount-button.tsx';
import type { Editor, View } from '../state/editor.ts';
import { isCellName, type LineActions } from '../state/line-actions.ts';
import { goTo, type Selection, tickAll } from '../state/selection.ts';
import { CellInput, type Step } from './cell-input.tsx';
import type { GridContext } from './grid-columns.ts';
import { effectOfKey } from './grid-keys.ts';
import { CURSOR_ID, HeaderRow, LineRow, SectionHeading } from './grid-rows.tsx';
import { HANDLE_WIDTH, HEADER_HEIGHT, ROW_HEIGHT, useGridStyles } from './grid-styles.ts';
import { RowWaterfall } from './row-waterfall.tsx';
import { placeOf, useRowDrag } from './use-row-drag.ts';

/** The rows scroll by themselves, so that the totals stay in view. A frame may be as tall as its content, so it has no `vh`. */
const MAX_HEIGHT = { compact: 'var(--full-screen-grid-height, 410px)', full: 'max(326px, 100vh - 496px)' };

interface Props {
  editor: Editor;
  view: View;
  context: GridContext;
  selection: Selection;
  select: (selection: Selection) => void;
  actions: LineActions;
  gridRef: RefObject<HTMLDivElement | null>;
  onDialog: (dialog: 'configure' | 'section' | 'secure-access') => void;
}

function layoutOf({ columns }: GridContext): CSSProperties {
  const tracks = columns.map(({ kind, width }) => `minmax(${width}px, ${kind === 'product' ? 2.2 * width : width}fr)`);
  const width = columns.reduce((sum, column) => sum + column.width, HANDLE_WIDTH);
  const pinned = {
    scrollPaddingTop: HEADER_HEIGHT,
    scrollPaddingLeft: HANDLE_WIDTH + (columns[0]?.width ?? 0),
    scrollPaddingRight: columns.at(-1)?.width,
  };
  return {
    ...pinned,
    maxHeight: MAX_HEIGHT[host().chrome],
    '--columns': `${HANDLE_WIDTH}px ${tracks.join(' ')}`,
    '--width': `${width}px`,
  } as CSSProperties;
}

export function LineGrid({
  editor,
  view: { pricedDraft, draft },
  context,
  selection,
  select,
  actions,
  gridRef,
  onDialog,
}: Props): ReactNode {
  const styles = useGridStyles();
  const rows = pricedDraft.rows();
  const { row: cursorRow, column, rowId } = selection;
  const [typing, setTyping] = useState<{ rowId: string; firstKey: string }>();
  const [waterfallAt, setWaterfallAt] = useState<HTMLElement | null>();
  const [drop, dragHandlers] = useRowDrag(pricedDraft, selection, actions);
  // oxlint-disable-next-line react/incompatible-library -- Only its range is read, and that on every render.
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => gridRef.current,
    estimateSize: () => ROW_HEIGHT,
    scrollMargin: HEADER_HEIGHT,
    overscan: 4,
  });
  const visible = virtualizer.range
    ? defaultRangeExtractor({ ...virtualizer.range, overscan: 4, count: rows.length })
    : [];
  // The cursor's row is always drawn: it may hold an input, and the grid scrolls to it.
  const drawn = [...new Set([...visible, cursorRow])].sort((left, right) => left - right);

  useEffect(() => {
    if (gridRef.current?.contains(document.activeElement))
      document.getElementById(CURSOR_ID)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [gridRef, cursorRow, column]);

  const isCountedLine = (line: QuoteLine): boolean =>
    context.countsAccessPoints &&
    line.sku === ACCESS_POINT_SKU &&
    pricedDraft.lines().find(({ sku }) => sku === line.sku) === line;

  function open(firstKey: string): void {
    const line = draft.lines.get(rowId ?? '');
    if (column !== 'product' && !isCellName(column)) return setWaterfallAt(document.getElementById(CURSOR_ID));
    if (!context.isEditable) return;
    if (!line) return onDialog('section');
    // An option's quantity, like a bundle's name, leads to the configurator.
    if (!isCellName(column) || !hasCell(line, column)) return isInBundle(line) ? onDialog('configure') : undefined;
    if (CELLS[column].type === 'whole' && isCountedLine(line)) onDialog('secure-access');
    else setTyping({ rowId: line.id, firstKey });
  }

  function endTyping(step?: Step): void {
    setTyping(undefined);
    if (!step) return;
    gridRef.current?.focus({ preventScroll: true });
    // Up and down pass over headings and support, which have nothing to type in.
    const isTypable = (index: number): boolean =>
      rows[index]?.kind === 'line' && draft.lines.get(rows[index].id)?.parent_id === undefined;
    let row = cursorRow + step[0];
    while (step[0] !== 0 && rows[row] && !isTypable(row)) row += step[0];
    const next = context.columns[context.columns.findIndex(({ id }) => id === column) + step[1]];
    select(goTo(selection, rows, rows[row] ? row : cursorRow, next?.id ?? column));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const effect = effectOfKey(event, { selection, rows, context, actions, select, open });
    if (effect) event.preventDefault();
    effect?.();
  }

  function onClick(event: MouseEvent): void {
    const place = placeOf(event);
    if (!place || (typing && place.cell.id === CURSOR_ID)) return;
    gridRef.current?.focus({ preventScroll: true });
    const isHandle = place.column === 'handle';
    const isAmount = !isHandle && place.column !== 'product' && !isCellName(place.column);
    const reach = event.shiftKey
      ? 'extend'
      : isHandle || event.ctrlKey || event.metaKey
        ? 'toggle'
        : selection.ids.has(rows[place.row]?.id ?? '')
          ? 'keep'
          : 'move';
    select(goTo(selection, rows, place.row, isHandle ? column : place.column, reach));
    if (reach === 'extend' || reach === 'toggle') return;
    if (isAmount) setWaterfallAt(place.cell);
    else if (place.row === cursorRow && place.column === column && (isCellName(column) || event.detail > 1)) open('');
  }

  function rowAt(index: number): ReactNode {
    const row = rows[index];
    if (!row) return null;
    const shared = {
      index,
      context,
      cursor: index === cursorRow ? column : undefined,
      drop: drop?.row === index ? drop.side : undefined,
    };
    if (row.kind === 'section') {
      const isTicked = selection.ids.size > 0 && row.lineIds.every((id) => selection.ids.has(id));
      return (
        <SectionHeading key={row.id} {...shared} isTicked={isTicked} section={row} net={pricedDraft.sectionNet(row)} />
      );
    }
    const line = draft.lines.get(row.id);
    if (!line) return null;
    const input = typing?.rowId === row.id && isCellName(column) && (
      <CellInput
        editor={editor}
        line={line}
        name={column}
        context={context}
        firstKey={typing.firstKey}
        onDone={endTyping}
      />
    );
    const pricing = pricedDraft.pricing();
    return (
      <LineRow
        depth={linesAbove(line, (id) => draft.lines.get(id)).length}
        key={row.id}
        {...shared}
        {...{ line, pricing, input }}
        isTicked={selection.ids.has(row.id)}
        number={row.number}
        priced={pricing.line(row.id)}
      />
    );
  }

  return (
    <>
      <div
        ref={gridRef}
        role="grid"
        tabIndex={0}
        aria-label="Lines"
        aria-multiselectable
        aria-readonly={!context.isEditable}
        aria-rowcount={rows.length + 1}
        aria-activedescendant={CURSOR_ID}
        className={styles.grid}
        style={layoutOf(context)}
        onKeyDown={onKeyDown}
        onClick={onClick}
        {...dragHandlers}
      >
        <HeaderRow
          context={context}
          isAllTicked={selection.ids.size === draft.lines.size}
          onTickAll={(isTicked) => select(tickAll(selection, rows, isTicked))}
        />
        <div role="rowgroup" className={styles.body} style={{ height: rows.length * ROW_HEIGHT }}>
          {drawn.map(rowAt)}
        </div>
      </div>
      {waterfallAt && rows[cursorRow] && (
        <WaterfallPopover target={waterfallAt} onClose={() => setWaterfallAt(undefined)}>
          <RowWaterfall row={rows[cursorRow]} pricedDraft={pricedDraft} context={context} />
        </WaterfallPopover>
      )}
    </>
  );
}
