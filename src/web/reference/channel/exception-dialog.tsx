import dayjs from 'dayjs';
import type { ReactNode } from 'react';
import { type Option, optionsOf } from '../../../core/foundation/api/schemas.ts';
import { type PartnerException, savePartnerException } from '../../../core/reference/channel/programme.ts';
import { call } from '../../foundation/api/client.ts';
import { DateField } from '../../foundation/controls/inputs/date-field.tsx';
import { LongTextField, SelectField, TextField } from '../../foundation/controls/inputs/fields.tsx';
import { LookupField } from '../../foundation/controls/inputs/lookup-field.tsx';
import { NumberField } from '../../foundation/controls/inputs/number-fields.tsx';
import { useRecordForm } from '../../foundation/controls/inputs/use-form.ts';
import { Columns } from '../../foundation/controls/layout/layout.tsx';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { searchFor } from './choices.ts';

const SCOPE_LABELS = { all: 'All products', family: 'One family', sku: 'One SKU' } as const;

const chosen = (value?: string | null, label?: string): Option | null =>
  value ? { value, label: label ?? value } : null;

export function ExceptionDialog({
  exception,
  onClose,
}: {
  exception?: PartnerException;
  onClose: () => void;
}): ReactNode {
  const form = useRecordForm(exception, {
    name: exception?.name ?? '',
    partner_account_id: chosen(exception?.partner_account_id, exception?.partner_name),
    scope: (exception?.sku ? 'sku' : exception?.family ? 'family' : 'all') as keyof typeof SCOPE_LABELS,
    family: chosen(exception?.family),
    sku: chosen(exception?.sku),
    discount_pct: exception?.discount_pct ?? '',
    starts_on: exception?.starts_on ?? dayjs().format('YYYY-MM-DD'),
    ends_on: exception?.ends_on ?? '',
    reason: exception?.reason ?? '',
  });
  const { scope, partner_account_id, family, sku, ...typed } = form.values;
  const save = (): Promise<unknown> =>
    call(savePartnerException, {
      ...typed,
      id: exception?.id,
      version: exception?.version,
      partner_account_id: partner_account_id?.value ?? '',
      family: scope === 'family' ? (family?.value ?? '') : null,
      sku: scope === 'sku' ? (sku?.value ?? '') : null,
    });

  return (
    <FormDialog
      title={exception ? 'Edit exception' : 'Grant an exception'}
      submitLabel={exception ? 'Save' : 'Grant'}
      success="The exception is saved."
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField label="Name" required hint="Sellers see it in the price waterfall." {...form.bind('name')} />
      <LookupField label="Partner" required search={searchFor('partner')} {...form.bind('partner_account_id')} />
      <SelectField label="Covers" options={optionsOf(SCOPE_LABELS)} {...form.bind('scope')} />
      {scope === 'family' && (
        <LookupField label="Family" required search={searchFor('family')} {...form.bind('family')} />
      )}
      {scope === 'sku' && <LookupField label="SKU" required search={searchFor('sku')} {...form.bind('sku')} />}
      <NumberField
        label="Discount"
        required
        kind="percent"

        hint="Replaces this partner's programme discount."
        {...form.bind('discount_pct')}
      />
      <Columns>
        <DateField label="First day" required {...form.bind('starts_on')} />
        <DateField label="Last day" required {...form.bind('ends_on')} />
      </Columns>
      <LongTextField label="Reason" required rows={2} {...form.bind('reason')} />
    </FormDialog>
  );
}
