import type { ReactNode } from 'react';
import { groupBy } from '../../../core/foundation/collections/group-by.ts';
import { listProductFamilies } from '../../../core/reference/catalog/operations.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { ChoiceList } from '../../foundation/controls/inputs/choice-list.tsx';
import { Muted, Stack } from '../../foundation/controls/layout/layout.tsx';

/** The families that are on sale, by portfolio. The empty value is all of them. */
export function PickerFamilies(selection: { value: string; onChange: (family: string) => void }): ReactNode {
  return (
    <Stack gap="s">
      <ChoiceList label="Whole catalog" choices={[{ value: '', label: 'All products' }]} {...selection} />
      <Loadable query={useQuery(listProductFamilies, {})}>
        {(families) => {
          const onSale = families.filter(({ active_count, is_withdrawn }) => active_count > 0 && !is_withdrawn);
          return [...groupBy(onSale, ({ portfolio }) => portfolio)].map(([portfolio, members]) => (
            <div key={portfolio}>
              <Muted>{portfolio}</Muted>
              <ChoiceList
                label={portfolio}
                choices={members.map(({ name, active_count }) => ({ value: name, label: name, aside: active_count }))}
                {...selection}
              />
            </div>
          ));
        }}
      </Loadable>
    </Stack>
  );
}
