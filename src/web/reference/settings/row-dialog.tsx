import type { ReactNode } from 'react';
import type { Option } from '../../../core/foundation/api/schemas.ts';
import type { ReferenceRow, ReferenceTable } from '../../../core/reference/settings/reference-table.ts';
import { call } from '../../foundation/api/client.ts';
import { useRecordForm } from '../../foundation/controls/inputs/use-form.ts';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { blankValue, ColumnInput } from './column-input.tsx';

interface Props {
  table: ReferenceTable;
  /** The row to change or, without a version, what a new one starts with. */
  row: ReferenceRow;
  /** More choices for a column than its declaration can know. */
  options?: Record<string, Option[]>;
  onClose: () => void;
}

export function RowDialog({ table, row, options, onClose }: Props): ReactNode {
  const columns = Object.entries(table.columns);
  const isNew = row.version == null;
  const form = useRecordForm<ReferenceRow>(
    isNew ? null : row,
    Object.fromEntries(columns.map(([name, column]) => [name, row[name] ?? blankValue(column)])),
  );
  return (
    <FormDialog
      title={`${isNew ? 'Add' : 'Edit'} ${table.noun}`}
      submitLabel="Save"
      success={`The ${table.noun} is saved.`}
      form={form}
      onSubmit={() => call(table.save, { ...form.values, version: row.version })}
      onClose={onClose}
    >
      {columns.map(([name, column]) => (
        <ColumnInput
          key={name}
          column={{ ...column, options: [...(column.options ?? []), ...(options?.[name] ?? [])] }}
          disabled={column.isKey && !isNew}
          {...form.bind(name)}
        />
      ))}
    </FormDialog>
  );
}
