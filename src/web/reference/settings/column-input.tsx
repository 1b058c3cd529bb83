import type { ReactNode } from 'react';
import type { Address, Option } from '../../../core/foundation/api/schemas.ts';
import { matchesSearch } from '../../../core/foundation/text/search.ts';
import type { FieldValue } from '../../../core/reference/quote-fields/fields.ts';
import type { ReferenceColumn } from '../../../core/reference/settings/reference-table.ts';
import { ConflictNote } from '../../foundation/controls/editing/conflict-note.tsx';
import { DateField } from '../../foundation/controls/inputs/date-field.tsx';
import { CheckboxField, SelectField, TextField } from '../../foundation/controls/inputs/fields.tsx';
import { LookupField } from '../../foundation/controls/inputs/lookup-field.tsx';
import { NumberField, WholeNumberField } from '../../foundation/controls/inputs/number-fields.tsx';
import type { Binding } from '../../foundation/controls/inputs/use-form.ts';
import { Columns } from '../../foundation/controls/layout/layout.tsx';

const MAX_SUGGESTED = 30;
const UNITS: Partial<Record<ReferenceColumn['kind'], string>> = { usd: 'USD', percent: '%' };
const NO_ADDRESS: Address = { street: null, city: null, state: null, postal_code: null, country: null };
const ADDRESS_LABELS: Record<keyof Address, string> = {
  street: 'Street',
  city: 'City',
  state: 'State or province',
  postal_code: 'Postal code',
  country: 'Country',
};

interface Props extends Binding<FieldValue | undefined> {
  column: ReferenceColumn;
  disabled?: boolean;
  searchSkus?: (text: string) => Promise<Option[]>;
}

export function blankValue({ kind, schema }: ReferenceColumn): FieldValue {
  return kind === 'address' ? NO_ADDRESS : (schema.safeParse(undefined).data ?? null);
}

/** The control for one column of a reference table, or for one setting. */
export function ColumnInput({ column, value, onChange, error, conflict, disabled, searchSkus }: Props): ReactNode {
  const { kind, label, hint, schema, options = [] } = column;
  const empty = schema.safeParse('').success ? '' : null;
  const look = { label, hint, error, conflict, disabled, required: !schema.safeParse(empty).success };
  const text = { value: typeof value === 'string' ? value : '', onChange: (typed: string) => onChange(typed || empty) };
  const chosen =
    options.find((option) => option.value === value) ?? (text.value ? { value: text.value, label: text.value } : null);
  switch (kind) {
    case 'flag':
      return <CheckboxField {...look} required={false} value={value === true} onChange={onChange} />;
    case 'whole':
      return <WholeNumberField {...look} value={typeof value === 'number' ? value : null} onChange={onChange} />;
    case 'choice':
      return (
        <SelectField
          {...look}
          {...text}
          options={!chosen || options.includes(chosen) ? options : [chosen, ...options]}
          placeholder={chosen ? undefined : 'Choose'}
        />
      );
    case 'sku':
      return (
        <LookupField
          {...look}
          value={chosen}
          onChange={(option) => onChange(option?.value ?? null)}
          search={async (typed) =>
            searchSkus?.(typed) ??
            options.filter((option) => matchesSearch(typed, option.label)).slice(0, MAX_SUGGESTED)
          }
        />
      );
    case 'address': {
      const address = value as Address;
      return (
        <>
          <Columns>
            {Object.entries(ADDRESS_LABELS).map(([part, partLabel]) => (
              <TextField
                key={part}
                label={partLabel}
                printed={column.isPrinted}
                value={address[part as keyof Address] ?? ''}
                onChange={(typed) => onChange({ ...address, [part]: typed || null })}
              />
            ))}
          </Columns>
          <ConflictNote conflict={conflict} label="the address" />
        </>
      );
    }
    case 'date':
      return <DateField {...look} {...text} />;
    case 'text':
      return <TextField {...look} {...text} printed={column.isPrinted} />;
    default:
      return <NumberField {...look} {...text} kind={kind === 'percent' ? kind : 'money'} contentAfter={UNITS[kind]} />;
  }
}
