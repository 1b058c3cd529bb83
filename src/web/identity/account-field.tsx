import type { ReactNode } from 'react';
import type { Option } from '../../core/api/schemas.ts';
import { findAssignableAccounts } from '../../core/identity/user-operations.ts';
import { call } from '../api/client.ts';
import type { FieldLook } from '../controls/fields.tsx';
import { LookupField } from '../controls/lookup-field.tsx';
import type { Binding } from '../controls/use-form.ts';

export function AccountField({
  partnersOnly,
  ...field
}: FieldLook & Binding<Option | null> & { partnersOnly?: boolean }): ReactNode {
  return (
    <LookupField {...field} search={(text) => call(findAssignableAccounts, { text, partners_only: partnersOnly })} />
  );
}
