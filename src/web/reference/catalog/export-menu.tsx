import type { ReactNode } from 'react';
import { exportPriceList } from '../../../core/features/price-lists/operations.ts';
import { download } from '../../foundation/api/client.ts';
import { FormatMenu } from '../../foundation/spreadsheets/format-menu.tsx';

export function ExportMenu(): ReactNode {
  return <FormatMenu label="Download price list" onDownload={(format) => download(exportPriceList, { format })} />;
}
