import type { ReactNode } from 'react';
import { type Option, optionsOf } from '../../../../core/foundation/api/schemas.ts';
import {
  inviteUser,
  updateUser,
  type User,
  type UserDetail,
} from '../../../../core/reference/identity/user-operations.ts';
import { call } from '../../../foundation/api/client.ts';
import { CheckboxField, SelectField, TextField } from '../../../foundation/controls/inputs/fields.tsx';
import { useRecordForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Columns } from '../../../foundation/controls/layout/layout.tsx';
import { FormDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import { AccountField } from './account-field.tsx';
import { RolesEditor } from './roles-editor.tsx';

const PROVIDERS = optionsOf({ Local: 'A password', Google: 'Google only' });

function partnerOf(user: User | undefined): Option | null {
  const value = user?.partner_account_id;
  return value ? { value, label: user.partner_account_name ?? value } : null;
}

/** Edits the user that it is given, or else invites one. */
export function UserDialog({ detail, onClose }: { detail?: UserDetail; onClose: () => void }): ReactNode {
  const user = detail?.user;
  const form = useRecordForm(user, {
    name: user?.name ?? '',
    email: user?.email ?? '',
    id_provider: user?.id_provider ?? 'Local',
    mfa_required: user?.mfa_required ?? false,
    partner_account_id: partnerOf(user),
    roles: user?.roles ?? [],
  });

  function save(): Promise<unknown> {
    const fields = { ...form.values, partner_account_id: form.values.partner_account_id?.value ?? null };
    return user ? call(updateUser, { ...fields, id: user.id, version: user.version }) : call(inviteUser, fields);
  }
  return (
    <FormDialog
      wide
      title={user ? `Edit ${user.name}` : 'Invite a user'}
      submitLabel={user ? 'Save' : 'Send the invitation'}
      success={user ? 'The user is saved.' : "The invitation is queued. The user's page shows when it has been sent."}
      onSubmit={save}
      {...{ form, onClose }}
    >
      <Columns>
        <TextField label="Name" required {...form.bind('name')} />
        <TextField label="Email" inputMode="email" required disabled={!!user} {...form.bind('email')} />
        <SelectField label="Signs in with" options={PROVIDERS} {...form.bind('id_provider')} />
      </Columns>
      <AccountField
        partnersOnly
        label="Partner"
        hint="Only for a reseller's or distributor's own user, who then sees that partner's deals alone."
        {...form.bind('partner_account_id')}
      />
      <CheckboxField label="Require a passcode from an authenticator app" {...form.bind('mfa_required')} />
      <RolesEditor accounts={detail?.accounts ?? []} {...form.bind('roles')} />
    </FormDialog>
  );
}
