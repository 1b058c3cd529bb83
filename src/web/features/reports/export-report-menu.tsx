import type { ReactNode } from 'react';
import { type BarPart, type ChartQuery, exportReport } from '../../../core/features/reports/operations.ts';
import { download } from '../../foundation/api/client.ts';
import { FormatMenu } from '../../foundation/spreadsheets/format-menu.tsx';

export function ExportReportMenu({ query, part }: { query: ChartQuery; part?: BarPart }): ReactNode {
  return <FormatMenu label="Export" onDownload={(format) => download(exportReport, { ...query, part, format })} />;
}
