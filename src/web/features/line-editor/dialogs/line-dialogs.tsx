import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import {
  type CellEdit,
  type CellName,
  CELLS,
  hasCell,
  readTyped,
  setCells,
} from '../../../../core/features/line-editor/cells.ts';
import { moveToSection } from '../../../../core/features/line-editor/line-order.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import { countOf } from '../../../../core/foundation/text/words.ts';
import { topLineOf, withLinesUnder } from '../../../../core/quote/line-tree.ts';
import type { QuoteLine } from '../../../../core/quote/line.ts';
import { DateField } from '../../../foundation/controls/inputs/date-field.tsx';
import { SelectField, TextField } from '../../../foundation/controls/inputs/fields.tsx';
import { Muted, Row } from '../../../foundation/controls/layout/layout.tsx';
import type { GridContext } from '../grid/grid-columns.ts';
import type { Editor } from '../state/editor.ts';
import { EditDialog } from './edit-dialog.tsx';

interface Props {
  editor: Editor;
  lines: readonly QuoteLine[];
  onClose: () => void;
}

const MAX_OFFERED_SECTIONS = 12;

export function BulkEditDialog({
  editor,
  lines,
  context,
  names,
  first,
  onClose,
}: Props & { context: GridContext; names: readonly CellName[]; first: CellName }): ReactNode {
  const [name, setName] = useState(first);
  const [text, setText] = useState('');
  const own = lines.filter((line) => hasCell(line, name));
  function apply(): void {
    const value = readTyped(text, CELLS[name], context.currency);
    if (value === null && CELLS[name].type === 'whole')
      throw new AppError('VALIDATION', 'Enter a quantity, or 0 for none.');
    const present = own.flatMap(({ id }) => editor.state.view.draft.lines.get(id) ?? []);
    editor.edit(
      setCells(
        present.map((line): CellEdit => [line, { [name]: value }]),
        context,
      ),
    );
  }
  const newValue = {
    label: 'New value',
    autoFocus: true,
    hint: CELLS[name].type === 'whole' ? undefined : "Leave it empty to go back to the quote's or the catalog's.",
    value: text,
    onChange: setText,
  };
  return (
    <EditDialog title={`Edit ${countOf(own.length, 'line')}`} submitLabel="Apply" onSubmit={apply} onClose={onClose}>
      <SelectField
        label="Change"
        value={name}
        onChange={setName}
        options={names.map((value) => ({ value, label: CELLS[value].label }))}
      />
      {CELLS[name].type === 'date' ? (
        <DateField {...newValue} />
      ) : (
        <TextField {...newValue} contentAfter={{ percent: '%', money: context.currency }[CELLS[name].type as string]} />
      )}
    </EditDialog>
  );
}

/** Puts lines in a section. For all the lines of a section it is a renaming, and they stay where they are. */
export function SectionDialog({ editor, lines, onClose }: Props): ReactNode {
  const { pricedDraft } = editor.state.view;
  const [name, setName] = useState(lines[0]?.section ?? '');
  const sections = pricedDraft.rows().filter((row) => row.kind === 'section');
  const known = [...new Set(sections.flatMap((section) => section.name ?? []))];
  const ids = new Set(lines.map((line) => topLineOf(line, (id) => pricedDraft.draft().lines.get(id)).id));

  function apply(): void {
    const section = name.trim() || undefined;
    const all = pricedDraft.lines();
    const chosen = withLinesUnder(all, ids);
    const staysPut =
      section &&
      !known.includes(section) &&
      (chosen[0] === all[0] || sections.some(({ lineIds }) => lineIds[0] === chosen[0]?.id));
    const isOneRun =
      chosen[0] && all.indexOf(chosen[0]) + chosen.length - 1 === all.lastIndexOf(chosen.at(-1) ?? chosen[0]);
    editor.edit(
      staysPut && isOneRun
        ? [{ type: 'update_lines', lines: chosen.map(({ id }) => ({ id, section })) }]
        : moveToSection(all, ids, section),
    );
  }
  return (
    <EditDialog
      title={`Section for ${countOf(lines.length, 'line')}`}
      submitLabel="Apply"
      onSubmit={apply}
      onClose={onClose}
    >
      <TextField
        label="Section name"
        printed
        autoFocus
        hint="A section has its own heading and subtotal. Leave it empty for none."
        value={name}
        onChange={setName}
      />
      {known.length > 0 && (
        <Row>
          <Muted>In use:</Muted>
          {known.slice(0, MAX_OFFERED_SECTIONS).map((section) => (
            <Button key={section} size="small" shape="circular" onClick={() => setName(section)}>
              {section}
            </Button>
          ))}
        </Row>
      )}
    </EditDialog>
  );
}
