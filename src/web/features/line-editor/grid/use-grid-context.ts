import { useMemo, useState } from 'react';
import { ACCESS_POINT_MODEL } from '../../../../core/reference/quote-fields/secure-access.ts';
import { termOf, yearsOf } from '../../../../core/reference/quote-fields/term.ts';
import { useCan } from '../../../foundation/session/session.ts';
import type { ShownLevel } from '../../../quote/prices/price-levels.ts';
import type { ColumnChoice } from '../line-toolbar.tsx';
import type { View } from '../state/editor.ts';
import { type ColumnGroup, columnsOf, type GridContext, groupsInUse } from './grid-columns.ts';

/** Both results keep their identity while the seller types, so a keystroke redraws only the rows that it reprices. */
export function useGridContext(
  { pricedDraft, landmark }: View,
  levels: readonly ShownLevel[],
  isEditable: boolean,
): [GridContext, ColumnChoice] {
  const maySetRates = useCan('see_internal_details');
  const [chosen, onChange] = useState<ColumnGroup[]>(landmark.fields.quote_type === 'ELA' ? ['years'] : []);
  return useMemo(() => {
    const { fields } = landmark;
    const years = yearsOf(fields);
    const inUse = groupsInUse(pricedDraft.lines());
    const all: (ColumnGroup | false)[] = [years.length > 1 && 'years', 'dates', maySetRates && 'rates', 'amounts'];
    const offered = all.filter((group) => group !== false);
    const shown = offered.filter((group) => chosen.includes(group) || inUse.includes(group));
    const context = {
      years,
      levels,
      isEditable,
      term: termOf(fields),
      currency: fields.currency_code,
      products: pricedDraft.products,
      columns: columnsOf(shown, years.length, levels),
      countsAccessPoints: fields.pricing_model === ACCESS_POINT_MODEL,
    };
    return [context, { offered, shown, inUse, onChange }];
  }, [pricedDraft, landmark, levels, isEditable, maySetRates, chosen]);
}
