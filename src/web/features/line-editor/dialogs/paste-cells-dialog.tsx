import { type ReactNode, useState } from 'react';
import { type CellPaste, pasteCells } from '../../../../core/features/line-editor/paste-cells.ts';
import type { TableChoices } from '../../../../core/foundation/spreadsheets/reading.ts';
import { TableProblems } from '../../../foundation/spreadsheets/table-problems.tsx';
import type { GridContext } from '../grid/grid-columns.ts';
import type { Editor } from '../state/editor.ts';
import { EditDialog } from './edit-dialog.tsx';

interface Props {
  editor: Editor;
  paste: CellPaste;
  context: GridContext;
  onClose: () => void;
}

/** For a pasted block that has a bad cell, or that can be read in two ways. */
export function PasteCellsDialog({ editor, paste, context, onClose }: Props): ReactNode {
  const [choices, setChoices] = useState<TableChoices>({});
  // Someone else may change the lines while this is open.
  const lines = paste.lines.map((line) => editor.state.view.draft.lines.get(line.id) ?? line);
  const [reading, commands] = pasteCells({ ...paste, lines }, context, choices);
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
