import type { ReactNode } from 'react';
import type { Difference } from '../../core/quote/revisions/basis-changes.ts';
import { DataTable } from '../foundation/controls/data-table/data-table.tsx';

interface Props {
  label: string;
  headers: readonly [what: string, before: string, after: string];
  differences: readonly Difference[];
}

export function differingValue(text: string): ReactNode {
  return <span style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>{text || '—'}</span>;
}

export function DifferenceTable({ label, headers, differences }: Props): ReactNode {
  return (
    <DataTable
      label={label}
      rows={differences}
      rowKey={(row) => row.label}
      empty={null}
      columns={[
        { id: 'what', header: headers[0], cell: (row) => row.label },
        { id: 'before', header: headers[1], cell: (row) => differingValue(row.before) },
        { id: 'after', header: headers[2], cell: (row) => differingValue(row.after) },
      ]}
    />
  );
}
