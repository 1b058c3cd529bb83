import type { ReactNode } from 'react';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { Modal } from '../../../foundation/controls/overlays/dialogs.tsx';
import { SHORTCUTS } from '../grid/grid-keys.ts';

const COLUMNS: Column<(typeof SHORTCUTS)[number]>[] = [
  { id: 'keys', header: 'Keys', cell: ([keys]) => <strong>{keys}</strong> },
  { id: 'effect', header: 'What they do', cell: ([, effect]) => effect },
];

export function ShortcutsDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Modal title="Keyboard" onClose={onClose}>
      <DataTable label="Keys" columns={COLUMNS} rows={SHORTCUTS} rowKey={([keys]) => keys} empty={null} />
    </Modal>
  );
}
