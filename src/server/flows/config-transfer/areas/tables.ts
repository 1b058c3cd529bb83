import * as z from 'zod';
import { capitalize, withFullStop } from '../../../../core/foundation/text/words.ts';
import type { ReferenceRow, ReferenceTable } from '../../../../core/reference/settings/reference-table.ts';
import { describeChanges, rowName } from '../../../../core/reference/settings/reference-text.ts';
import { type Area, inStableOrder, listArea, mentionsOf } from './area.ts';
import { perform } from './perform.ts';

/** A row that cannot be deleted is made inactive instead. */
export function tableArea(table: ReferenceTable, label: string = capitalize(table.plural)): Area<ReferenceRow[]> {
  const columns = Object.entries(table.columns);
  const nameOf = (row: ReferenceRow): string => `${capitalize(table.noun)} ${rowName(table, row)}`;
  return listArea<ReferenceRow, ReferenceRow>({
    name: table.plural.toLowerCase().replaceAll(' ', '-'),
    label,
    needs: table.write,
    item: z.object(Object.fromEntries(columns.map(([name, { schema }]) => [name, schema]))),
    list: async (ctx) => inStableOrder(await perform(ctx, table.list, {}), nameOf),
    nameOf,
    words: (row) => withFullStop(describeChanges(table.columns, null, row).join(', ')),
    mentions: ({ sku }) => (typeof sku === 'string' ? mentionsOf('product', [sku]) : []),
    isKept: ({ is_active }) => is_active === false,
    save: (ctx, row, stored) => perform(ctx, table.save, { ...row, version: stored?.version ?? null }),
    remove: (ctx, stored) =>
      table.isDeletable
        ? perform(ctx, table.remove, stored)
        : perform(ctx, table.save, { ...stored, is_active: false }),
  });
}
