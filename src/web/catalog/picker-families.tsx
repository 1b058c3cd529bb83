import type { ReactNode } from 'react';
import { listProductFamilies } from '../../core/catalog/operations.ts';
import { groupBy } from '../../core/collections/group-by.ts';
import { useQuery } from '../api/use-query.ts';
import { Muted, Stack } from '../controls/layout.tsx';
import { Loadable } from '../controls/loadable.tsx';
import { ChoiceList } from '../controls/choice-list.tsx';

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
