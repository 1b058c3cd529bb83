import { Button, Checkbox } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { formatCount } from '../../../core/foundation/text/words.ts';
import type { Column } from '../controls/data-table/data-table.tsx';
import { Row as Line } from '../controls/layout/layout.tsx';

export interface Selectable<Row> {
  /** Names a row for its checkbox. Null for a row that cannot be selected. */
  nameOf: (row: Row) => string | null;
  actions: (rows: Row[], clear: () => void) => ReactNode;
}

interface RowSelection<Row> {
  columns: Column<Row>[];
  bar: (page: readonly Row[]) => ReactNode;
}

/** The selection is kept from page to page, and through searches. */
export function useRowSelection<Row>(keyOf: (row: Row) => string, selectable?: Selectable<Row>): RowSelection<Row> {
  const [selected, setSelected] = useState<Row[]>([]);
  if (!selectable) return { columns: [], bar: () => null };

  const { nameOf, actions } = selectable;
  const keys = new Set(selected.map(keyOf));
  const clear = (): void => setSelected([]);
  const toggle = (row: Row): void =>
    setSelected(keys.has(keyOf(row)) ? selected.filter((other) => keyOf(other) !== keyOf(row)) : [...selected, row]);

  function cell(row: Row): ReactNode {
    const name = nameOf(row);
    return (
      name && <Checkbox aria-label={`Select ${name}`} checked={keys.has(keyOf(row))} onChange={() => toggle(row)} />
    );
  }

  function bar(page: readonly Row[]): ReactNode {
    const rest = page.filter((row) => nameOf(row) && !keys.has(keyOf(row)));
    return (
      <Line>
        <span role="status">{formatCount(selected.length)} selected</span>
        <Button size="small" disabledFocusable={rest.length === 0} onClick={() => setSelected([...selected, ...rest])}>
          Select this page
        </Button>
        <Button size="small" onClick={clear}>
          Clear the selection
        </Button>
        {actions(selected, clear)}
      </Line>
    );
  }

  return {
    columns: [{ id: 'selected', header: 'Selected', kind: 'actions', cell }],
    bar: (page) => selected.length > 0 && bar(page),
  };
}
