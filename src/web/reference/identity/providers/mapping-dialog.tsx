import type { ReactNode } from 'react';
import type { Option } from '../../../../core/foundation/api/schemas.ts';
import {
  createGroupMapping,
  type GroupMapping,
  type ProviderGroup,
  updateGroupMapping,
} from '../../../../core/reference/identity/providers/mapping-operations.ts';
import { call } from '../../../foundation/api/client.ts';
import { SelectField, TextField } from '../../../foundation/controls/inputs/fields.tsx';
import { useRecordForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Columns } from '../../../foundation/controls/layout/layout.tsx';
import { FormDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import { RolesEditor } from '../users/roles-editor.tsx';

interface Props {
  /** Without one, the dialog adds a mapping, starting from `group` if there is one. */
  mapping?: GroupMapping;
  group?: ProviderGroup;
  providers: Option[];
  accounts: Option[];
  onClose: () => void;
}

export function MappingDialog({ mapping, group = mapping, providers, accounts, onClose }: Props): ReactNode {
  const form = useRecordForm(mapping, {
    provider_id: group?.provider_id ?? providers[0]?.value ?? '',
    group_name: group?.group_name ?? '',
    roles: mapping?.roles ?? [],
  });
  const save = (): Promise<unknown> =>
    mapping
      ? call(updateGroupMapping, { ...form.values, id: mapping.id, version: mapping.version })
      : call(createGroupMapping, form.values);
  return (
    <FormDialog
      wide
      title={group ? `Roles of ${group.group_name}` : 'Map a group'}
      submitLabel="Save"
      success="The group's members have its roles."
      onSubmit={save}
      {...{ form, onClose }}
    >
      <Columns>
        <SelectField label="Provider" options={providers} disabled={!!mapping} {...form.bind('provider_id')} />
        <TextField
          label="Group"
          required
          hint="Its name, or for Entra ID its object ID."
          {...form.bind('group_name')}
        />
      </Columns>
      <RolesEditor withoutRootAdmin accounts={accounts} {...form.bind('roles')} />
    </FormDialog>
  );
}
