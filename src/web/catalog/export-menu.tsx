import type { ReactNode } from 'react';
import { exportPriceList } from '../../core/catalog/price-list-operations.ts';
import type { TableFormat } from '../../core/tables/table-export.ts';
import { download } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { ActionMenu } from '../controls/action-menu.tsx';

export function ExportMenu(): ReactNode {
  const save = useAction((format: TableFormat) => download(exportPriceList, { format }), { refreshes: false });
  return (
    <ActionMenu
      label={save.isPending ? 'Preparing the file…' : 'Download price list'}
      actions={[
        { label: 'Excel workbook', onClick: () => save.run('xlsx') },
        { label: 'CSV', onClick: () => save.run('csv') },
      ]}
    />
  );
}
