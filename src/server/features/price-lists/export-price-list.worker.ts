import { type PackedCatalog, unpackCatalog } from '../../../core/features/price-lists/catalog-snapshot.ts';
import { priceListTable } from '../../../core/features/price-lists/price-list-export.ts';
import type { TableFormat } from '../../../core/foundation/spreadsheets/table-export.ts';
import { defineTask } from '../../foundation/platform/task.ts';
import { tableFile } from '../../foundation/spreadsheets/table-file.ts';

export default defineTask(
  ({ catalog, format, currency }: { catalog: PackedCatalog; format: TableFormat; currency?: string }) => {
    const name = ['price-list', currency, catalog.today].filter(Boolean).join('-');
    return tableFile({ name, format, ...priceListTable(unpackCatalog(catalog).products, currency) });
  },
);
