import type { ReactNode } from 'react';
import type { TableFormat } from '../../../core/foundation/spreadsheets/table-export.ts';
import { useAction } from '../api/use-action.ts';
import { ActionMenu } from '../controls/overlays/action-menu.tsx';

/** Offers a download in each format that tables are written in. */
export function FormatMenu({
  label,
  onDownload,
}: {
  label: string;
  onDownload: (format: TableFormat) => Promise<void>;
}): ReactNode {
  const save = useAction(onDownload, { refreshes: false });
  return (
    <ActionMenu
      label={save.isPending ? 'Preparing the file…' : label}
      actions={[
        { label: 'CSV', onClick: () => save.run('csv') },
        { label: 'Excel workbook', onClick: () => save.run('xlsx') },
      ]}
    />
  );
}
