import { Button, Divider } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { Option } from '../../../core/foundation/api/schemas.ts';
import type { GridFilter } from '../../../core/foundation/grids/grid.ts';
import { DateField } from '../controls/inputs/date-field.tsx';
import { CheckboxGroupField, SelectField } from '../controls/inputs/fields.tsx';
import { useForm } from '../controls/inputs/use-form.ts';
import { Columns } from '../controls/layout/layout.tsx';
import { SidePanel } from '../controls/overlays/side-panel.tsx';
import type { GridAddress } from './use-grid-address.ts';

interface Props {
  filters: readonly GridFilter[];
  columns: readonly Option[];
  shownColumns: string[];
  address: GridAddress;
  onClose: () => void;
}

export default function FilterPanel({ filters, columns, shownColumns, address, onClose }: Props): ReactNode {
  const none = Object.fromEntries(filters.map(({ id }): [string, string[]] => [id, []]));
  const { values, set, isDirty } = useForm({ ...none, ...address.filters });
  const chosen = useForm({ columns: shownColumns });

  function apply(): void {
    const isChanged = chosen.values.columns !== shownColumns;
    address.change({ ...values, ...(isChanged && { columns: chosen.values.columns.join(',') }) });
    onClose();
  }

  function fieldOf({ id, label, type, options = [] }: GridFilter): ReactNode {
    const value = values[id] ?? [];
    if (type === 'select')
      return (
        options.length > 0 && (
          <SelectField
            key={id}
            label={label}
            placeholder="All"
            options={options}
            value={value[0] ?? ''}
            onChange={(next) => set({ [id]: [next] })}
          />
        )
      );
    if (type === 'choice')
      return (
        <CheckboxGroupField
          key={id}
          label={label}
          options={options}
          value={value}
          onChange={(next) => set({ [id]: next })}
        />
      );
    const [from = '', to = ''] = value;
    return (
      <Columns key={id}>
        <DateField label={`${label}, from`} value={from} onChange={(next) => set({ [id]: [next, to] })} />
        <DateField label={`${label}, to`} value={to} onChange={(next) => set({ [id]: [from, next] })} />
      </Columns>
    );
  }

  const actions = (
    <>
      <Button appearance="primary" onClick={apply}>
        Apply
      </Button>
      <Button onClick={() => set(none)}>Clear the filters</Button>
    </>
  );
  return (
    <SidePanel title="Filters and columns" isDirty={isDirty || chosen.isDirty} actions={actions} onClose={onClose}>
      {filters.map(fieldOf)}
      <Divider style={{ flexGrow: 0 }} />
      <CheckboxGroupField label="Columns" options={columns} {...chosen.bind('columns')} />
    </SidePanel>
  );
}
