import type { ReactNode } from 'react';
import { exportPriceList } from '../../core/catalog/price-list-operations.ts';
import { download } from '../api/client.ts';
import { FormatMenu } from '../tables/format-menu.tsx';

export function ExportMenu(): ReactNode {
  return <FormatMenu label="Download price list" onDownload={(format) => download(exportPriceList, { format })} />;
}
