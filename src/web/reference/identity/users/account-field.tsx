import type { ReactNode } from 'react';
import type { Option } from '../../../../core/foundation/api/schemas.ts';
import { findAssignableAccounts } from '../../../../core/reference/identity/user-operations.ts';
import { call } from '../../../foundation/api/client.ts';
import type { FieldLook } from '../../../foundation/controls/inputs/fields.tsx';
import { LookupField } from '../../../foundation/controls/inputs/lookup-field.tsx';
import type { Binding } from '../../../foundation/controls/inputs/use-form.ts';

export function AccountField({
  partnersOnly,
  ...field
}: FieldLook & Binding<Option | null> & { partnersOnly?: boolean }): ReactNode {
  return (
    <LookupField {...field} search={(text) => call(findAssignableAccounts, { text, partners_only: partnersOnly })} />
  );
}
