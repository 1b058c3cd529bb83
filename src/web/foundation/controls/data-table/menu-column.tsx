import { ActionMenu, type MenuAction } from '../overlays/action-menu.tsx';
import type { Column } from './data-table.tsx';

/** A table's last column, with a menu of what can be done with each row. */
export function menuColumn<Row>(
  nameOf: (row: Row) => string,
  actionsOf: (row: Row) => readonly (MenuAction | false)[],
): Column<Row> {
  return {
    id: 'actions',
    header: 'Actions',
    kind: 'actions',
    cell: (row) => <ActionMenu iconOnly label={`Actions for ${nameOf(row)}`} actions={actionsOf(row)} />,
  };
}
