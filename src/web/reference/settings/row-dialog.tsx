import { type ReactNode, useState } from 'react';
import type { Option } from '../../../core/foundation/api/schemas.ts';
import type { ReferenceRow, ReferenceTable } from '../../../core/reference/settings/reference-table.ts';
import { call } from '../../foundation/api/client.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { CheckboxField } from '../../foundation/controls/inputs/fields.tsx';
import { useRecordForm } from '../../foundation/controls/inputs/use-form.ts';
import { Stack } from '../../foundation/controls/layout/layout.tsx';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { blankValue, ColumnInput } from './column-input.tsx';

interface Props {
  table: ReferenceTable;
  /** The row to change or, without a version, what a new one starts with. */
  row: ReferenceRow;
  /** More choices for a column than its declaration can know. */
  options?: Record<string, Option[]>;
  searchSkus?: (text: string) => Promise<Option[]>;
  about?: (values: ReferenceRow) => ReactNode;
  onClose: () => void;
}

/** A doubt disables Save, so it must not stay below the end of a long dialog. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

export function RowDialog({ table, row, options, searchSkus, about, onClose }: Props): ReactNode {
  const columns = Object.entries(table.columns);
  const isNew = row.version == null;
  const form = useRecordForm<ReferenceRow>(
    isNew ? null : row,
    Object.fromEntries(columns.map(([name, column]) => [name, row[name] ?? blankValue(column)])),
  );
  const saved = useQuery(table.list, table.doubt ? {} : null).data ?? [];
  const valid = table.save.input.safeParse(form.values).data;
  const doubt = valid && table.doubt?.(valid, saved);
  const [confirmed, setConfirmed] = useState<string>();
  return (
    <FormDialog
      title={`${isNew ? 'Add' : 'Edit'} ${table.noun}`}
      submitLabel="Save"
      submitDisabled={Boolean(doubt) && confirmed !== doubt}
      success={`The ${table.noun} is saved.`}
      form={form}
      onSubmit={() => call(table.save, { ...form.values, version: row.version })}
      onClose={onClose}
    >
      {columns.map(([name, column]) => (
        <ColumnInput
          key={name}
          column={{ ...column, options: [...(column.options ?? []), ...(options?.[name] ?? [])] }}
          searchSkus={searchSkus}
          disabled={column.isKey && !isNew}
          {...form.bind(name)}
        />
      ))}
      {about?.(form.values)}
      {doubt && (
        <div ref={bringIntoView}>
          <Stack>
            <Banner intent="warning">{doubt}</Banner>
            <CheckboxField
              label={`I have checked this ${table.noun}`}
              value={confirmed === doubt}
              onChange={(isChecked) => setConfirmed(isChecked ? doubt : undefined)}
            />
          </Stack>
        </div>
      )}
    </FormDialog>
  );
}
