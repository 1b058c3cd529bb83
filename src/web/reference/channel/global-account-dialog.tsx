import { Tag, TagGroup } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { Option } from '../../../core/foundation/api/schemas.ts';
import { type GlobalAccount, saveGlobalAccount } from '../../../core/reference/channel/global-accounts.ts';
import { call } from '../../foundation/api/client.ts';
import { TextField } from '../../foundation/controls/inputs/fields.tsx';
import { LookupField } from '../../foundation/controls/inputs/lookup-field.tsx';
import { NumberField, WholeNumberField } from '../../foundation/controls/inputs/number-fields.tsx';
import { type Binding, useRecordForm } from '../../foundation/controls/inputs/use-form.ts';
import { Columns } from '../../foundation/controls/layout/layout.tsx';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { WordingField } from '../clause-library/wording-field.tsx';
import { searchFor } from './choices.ts';

const optionOf = ({ id, name }: { id: string; name: string }): Option => ({ value: id, label: name });

function MembersField({ value: members, onChange, error, conflict }: Binding<Option[]>): ReactNode {
  const without = (id: string): Option[] => members.filter(({ value }) => value !== id);
  return (
    <>
      <LookupField
        label="Add a member"
        search={searchFor('customer')}
        value={null}
        error={error}
        conflict={conflict}
        onChange={(member) => member && onChange([...without(member.value), member])}
      />
      {members.length > 0 && (
        <TagGroup
          aria-label="Members"
          style={{ flexWrap: 'wrap', rowGap: 4 }}
          onDismiss={(_event, { value }) => onChange(without(value))}
        >
          {members.map(({ value, label }) => (
            <Tag key={value} value={value} dismissible dismissIcon={{ 'aria-label': 'remove' }}>
              {label}
            </Tag>
          ))}
        </TagGroup>
      )}
    </>
  );
}

export function GlobalAccountDialog({ account, onClose }: { account?: GlobalAccount; onClose: () => void }): ReactNode {
  const form = useRecordForm(account, {
    name: account?.name ?? '',
    manager_id: account?.manager ? optionOf(account.manager) : null,
    member_ids: account?.members.map(optionOf) ?? [],
    agreement_name: account?.agreement_name ?? '',
    discount_pct: account?.discount_pct ?? '',
    payment_term_days: account?.payment_term_days ?? null,
    terms: account?.terms ?? '',
  });
  const { values } = form;
  const save = (): Promise<unknown> =>
    call(saveGlobalAccount, {
      ...values,
      id: account?.id,
      version: account?.version,
      manager_id: values.manager_id?.value ?? null,
      member_ids: values.member_ids.map(({ value }) => value),
      agreement_name: values.agreement_name.trim() || null,
      discount_pct: values.discount_pct.trim() || null,
      terms: values.terms.trim() || null,
    });

  return (
    <FormDialog
      wide
      title={account?.name ?? 'New global account'}
      submitLabel="Save"
      success="The global account is saved."
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <Columns>
        <TextField label="Name" required {...form.bind('name')} />
        <LookupField label="Manager" search={searchFor('manager')} {...form.bind('manager_id')} />
      </Columns>
      <MembersField {...form.bind('member_ids')} />
      <Columns>
        <TextField label="Agreement" printed {...form.bind('agreement_name')} />
        <NumberField label="Negotiated discount" kind="percent" {...form.bind('discount_pct')} />
        <WholeNumberField
          label="Payment term"
          hint="On direct deals."
          contentAfter="days"
          {...form.bind('payment_term_days')}
        />
      </Columns>
      <WordingField label="Negotiated terms" rows={4} {...form.bind('terms')} />
    </FormDialog>
  );
}
