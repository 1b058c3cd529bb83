import { type ReactNode, useState } from 'react';
import type { TableChoices } from '../../core/tables/reading.ts';
import { type CellPaste, pasteCells } from '../../core/workbench/paste-cells.ts';
import { TableProblems } from '../tables/table-problems.tsx';
import { EditDialog } from './edit-dialog.tsx';
import type { Editor } from './editor.ts';
import type { GridContext } from './grid-columns.ts';

interface Props {
  editor: Editor;
  paste: CellPaste;
  context: GridContext;
  onClose: () => void;
}

/** For a pasted block that has a bad cell, or that can be read in two ways. */
export function PasteCellsDialog({ editor, paste, context, onClose }: Props): ReactNode {
  const [choices, setChoices] = useState<TableChoices>({});
  const [reading, commands] = pasteCells(paste, context, choices);
  return (
    <EditDialog
      title="Paste into cells"
      submitLabel="Paste"
      submitDisabled={reading.errors.length > 0}
      onSubmit={() => editor.edit(commands)}
      onClose={onClose}
    >
      <TableProblems reading={reading} choices={choices} onChoices={setChoices} />
    </EditDialog>
  );
}
