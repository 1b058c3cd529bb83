import type { ReactNode } from 'react';
import type { Option } from '../../../../core/foundation/api/schemas.ts';
import { searchUsers } from '../../../../core/reference/identity/user-operations.ts';
import { call } from '../../../foundation/api/client.ts';
import type { FieldLook } from '../../../foundation/controls/inputs/fields.tsx';
import { LookupField } from '../../../foundation/controls/inputs/lookup-field.tsx';
import type { Binding } from '../../../foundation/controls/inputs/use-form.ts';

/** Picks an active colleague. The option's value is their id. */
export function UserField({
  except = [],
  ownersOnly,
  ...field
}: FieldLook & Binding<Option | null> & { except?: string[]; ownersOnly?: boolean }): ReactNode {
  async function search(text: string): Promise<Option[]> {
    const people = await call(searchUsers, { text, owners_only: ownersOnly });
    return people
      .filter(({ id }) => !except.includes(id))
      .map(({ id, name, email }) => ({ value: id, label: `${name} (${email})` }));
  }
  return <LookupField {...field} search={search} />;
}
