import { useMemo, useState } from 'react';
import { ACCESS_POINT_MODEL } from '../../core/workbench/secure-access.ts';
import { termOf, yearsOf } from '../../core/workbench/term.ts';
import { useCan } from '../identity/session.ts';
import type { View } from './editor.ts';
import { type ColumnGroup, columnsOf, type GridContext, groupsInUse } from './grid-columns.ts';
import type { ColumnChoice } from './line-toolbar.tsx';
import type { ShownLevel } from './price-levels.ts';

/** Both results keep their identity while the seller types, so a keystroke redraws only the rows that it reprices. */
export function useGridContext(
  { sheet, landmark }: View,
  levels: readonly ShownLevel[],
  isEditable: boolean,
): [GridContext, ColumnChoice] {
  const maySetRates = useCan('see_internal_details');
  const [chosen, onChange] = useState<ColumnGroup[]>(landmark.fields.quote_type === 'ELA' ? ['years'] : []);
  return useMemo(() => {
    const { fields } = landmark;
    const years = yearsOf(fields);
    const inUse = groupsInUse(sheet.lines());
    const all: (ColumnGroup | false)[] = [years.length > 1 && 'years', 'dates', maySetRates && 'rates', 'amounts'];
    const offered = all.filter((group) => group !== false);
    const shown = offered.filter((group) => chosen.includes(group) || inUse.includes(group));
    const context = {
      years,
      levels,
      isEditable,
      term: termOf(fields),
      currency: fields.currency_code,
      products: sheet.products,
      columns: columnsOf(shown, years.length, levels),
      countsAccessPoints: fields.pricing_model === ACCESS_POINT_MODEL,
    };
    return [context, { offered, shown, inUse, onChange }];
  }, [sheet, landmark, levels, isEditable, maySetRates, chosen]);
}
