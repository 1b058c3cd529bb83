import { type PackedCatalog, unpackCatalog } from '../../core/catalog/catalog-snapshot.ts';
import { priceListTable } from '../../core/catalog/price-list-export.ts';
import type { TableFormat } from '../../core/tables/table-export.ts';
import { defineTask } from '../platform/task.ts';
import { tableFile } from '../tables/table-file.ts';

export default defineTask(
  ({ catalog, format, currency }: { catalog: PackedCatalog; format: TableFormat; currency?: string }) => {
    const name = ['price-list', currency, catalog.today].filter(Boolean).join('-');
    return tableFile({ name, format, ...priceListTable(unpackCatalog(catalog).products, currency) });
  },
);
