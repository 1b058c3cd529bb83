import * as costTables from '../../../src/core/reference/costs/cost-tables.ts';
import * as configurationTables from '../../../src/core/reference/settings/configuration-tables.ts';
import type { ReferenceTable } from '../../../src/core/reference/settings/reference-table.ts';
import { taxRates } from '../../../src/core/reference/tax/tax-rates.ts';
import { productTranslations } from '../../../src/core/reference/translations/product-translations.ts';
import type { EditTable, Scene } from './edit-table.ts';

const tables = Object.values<unknown>({ ...costTables, ...configurationTables, taxRates, productTranslations }).filter(
  (table): table is ReferenceTable => Object.hasOwn(Object(table), 'save'),
);

/** A row that is scheduled for a later day, in a table that has dates, and otherwise its first row. */
async function rowOf({ call }: Scene, table: ReferenceTable, effective_from: string) {
  const [first] = await call(table.list.name);
  if (!('effective_from' in table.columns)) return first;
  await call(table.save.name, { ...first, effective_from, version: null });
  return { ...first, effective_from, version: 1 };
}

function withOneChange(table: ReferenceTable, row: Record<string, unknown>) {
  const changes = Object.entries(table.columns).flatMap(([name, { isKey, schema }]) =>
    ['7', '0.7', 7].filter((value) => !isKey && schema.safeParse(value).success).map((value) => ({ [name]: value })),
  );
  return { ...row, ...changes[0] };
}

export default Object.fromEntries(
  tables.flatMap((table) => [
    [table.save.name, async (scene: Scene) => withOneChange(table, await rowOf(scene, table, '2031-01-01'))],
    ...(table.isDeletable ? [[table.remove.name, (scene: Scene) => rowOf(scene, table, '2032-01-01')]] : []),
  ]),
) satisfies EditTable;
