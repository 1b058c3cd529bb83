import type { ReactNode } from 'react';
import {
  createSignInProvider,
  DEFAULT_SCOPES,
  type SignInProvider,
  updateSignInProvider,
} from '../../../../core/reference/identity/providers/provider-operations.ts';
import { call } from '../../../foundation/api/client.ts';
import { CheckboxField, TextField } from '../../../foundation/controls/inputs/fields.tsx';
import { useRecordForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Columns } from '../../../foundation/controls/layout/layout.tsx';
import { FormDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import { useSession } from '../../../foundation/session/session.ts';

/** Edits the provider that it is given, or else adds one. */
export function ProviderDialog({ provider, onClose }: { provider?: SignInProvider; onClose: () => void }): ReactNode {
  const isRootAdmin = useSession().user.own_role_ids.includes('ROOT_ADMIN');
  const form = useRecordForm(provider, {
    name: provider?.name ?? '',
    issuer: provider?.issuer ?? '',
    client_id: provider?.client_id ?? '',
    client_secret: '',
    domains: provider?.domains.join(', ') ?? '',
    scopes: provider?.scopes ?? DEFAULT_SCOPES,
    groups_claim: provider?.groups_claim ?? 'groups',
    is_enabled: provider?.is_enabled ?? true,
    creates_users: provider?.creates_users ?? false,
    is_required: provider?.is_required ?? false,
    admits_root_admins: provider?.admits_root_admins ?? false,
  });
  function save(): Promise<unknown> {
    const fields = { ...form.values, domains: form.values.domains.split(/[\s,;]+/).filter(Boolean) };
    if (!provider) return call(createSignInProvider, fields);
    const { id, version } = provider;
    return call(updateSignInProvider, { ...fields, id, version, client_secret: fields.client_secret || undefined });
  }
  return (
    <FormDialog
      wide
      title={provider ? `Edit ${provider.name}` : 'Add a provider'}
      submitLabel="Save"
      success="The provider is saved."
      onSubmit={save}
      {...{ form, onClose }}
    >
      <Columns>
        <TextField label="Name" required hint="The sign-in screen shows it." {...form.bind('name')} />
        <TextField label="Client ID" required autoComplete="off" {...form.bind('client_id')} />
        <TextField
          label="Client secret"
          type="password"
          autoComplete="new-password"
          required={!provider}
          hint={provider && 'Leave it empty to keep the present one.'}
          {...form.bind('client_secret')}
        />
      </Columns>
      <TextField
        label="Issuer"
        type="url"
        required
        hint="Such as https://example.okta.com or https://login.microsoftonline.com/TENANT-ID/v2.0."
        {...form.bind('issuer')}
      />
      <Columns>
        <TextField label="Email domains" required hint="Separate them with commas." {...form.bind('domains')} />
        <TextField label="Scopes" required hint="For Okta's groups, add groups." {...form.bind('scopes')} />
        <TextField label="Groups claim" required {...form.bind('groups_claim')} />
      </Columns>
      <CheckboxField label="Turned on" {...form.bind('is_enabled')} />
      <CheckboxField label="Add users when they first sign in" {...form.bind('creates_users')} />
      <CheckboxField
        label="Require it for these domains"
        disabled={!provider?.last_sign_in_at}
        hint={
          provider?.last_sign_in_at
            ? 'Passwords and Google then work only for root admins.'
            : 'You can require it once someone has signed in with it.'
        }
        {...form.bind('is_required')}
      />
      {isRootAdmin && (
        <CheckboxField
          label="Root admins may use it"
          hint="Only a root admin can then change this provider."
          {...form.bind('admits_root_admins')}
        />
      )}
    </FormDialog>
  );
}
