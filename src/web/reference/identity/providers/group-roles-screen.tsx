import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { formatCount } from '../../../../core/foundation/text/words.ts';
import { describeGrant } from '../../../../core/reference/identity/describe-grant.ts';
import {
  deleteGroupMapping,
  type GroupMapping,
  listGroupMappings,
  type ProviderGroup,
} from '../../../../core/reference/identity/providers/mapping-operations.ts';
import { call } from '../../../foundation/api/client.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { menuColumn } from '../../../foundation/controls/data-table/menu-column.tsx';
import { EmptyState } from '../../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { Card, Page } from '../../../foundation/controls/layout/page.tsx';
import { ConfirmDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import { MappingDialog } from './mapping-dialog.tsx';

const keyOf = ({ provider_id, group_name }: ProviderGroup): string => `${provider_id} ${group_name}`;

export default function GroupRolesScreen(): ReactNode {
  const query = useQuery(listGroupMappings, {});
  const { providers = [], accounts = [] } = query.data ?? {};
  const [dialog, setDialog] = useState<{ kind: 'edit' | 'delete'; id?: string; group?: ProviderGroup }>();
  const chosen = query.data?.mappings.find(({ id }) => id === dialog?.id);
  const onClose = (): void => setDialog(undefined);

  const groupColumns: Column<ProviderGroup>[] = [
    { id: 'group', header: 'Group', cell: ({ group_name }) => <strong>{group_name}</strong> },
    {
      id: 'provider',
      header: 'Provider',
      cell: (group) => providers.find(({ value }) => value === group.provider_id)?.label,
    },
    { id: 'members', header: 'Known members', kind: 'numeric', cell: ({ member_count }) => formatCount(member_count) },
  ];
  const mappedColumns: Column<GroupMapping>[] = [
    ...groupColumns,
    {
      id: 'roles',
      header: 'Roles',
      cell: ({ roles }) => roles.map((grant) => describeGrant(grant, accounts)).join(' · '),
    },
    menuColumn(
      ({ group_name }) => group_name,
      ({ id }) => [
        { label: 'Edit', onClick: () => setDialog({ kind: 'edit', id }) },
        { label: 'Remove', onClick: () => setDialog({ kind: 'delete', id }) },
      ],
    ),
  ];
  const giveRolesColumn: Column<ProviderGroup> = {
    id: 'actions',
    header: 'Actions',
    kind: 'actions',
    cell: (group) => (
      <Button
        size="small"
        aria-label={`Give roles to ${group.group_name}`}
        onClick={() => setDialog({ kind: 'edit', group })}
      >
        Give roles
      </Button>
    ),
  };
  const add = providers.length > 0 && (
    <Button appearance="primary" onClick={() => setDialog({ kind: 'edit' })}>
      Map a group
    </Button>
  );
  const empty = (
    <EmptyState title="No group gives roles yet">
      {providers.length === 0 && 'An IT admin must first add a provider, under Company sign-in.'}
    </EmptyState>
  );
  return (
    <Page
      title="Group roles"
      description="People hold these roles while they are in the group at your sign-in provider, beside any that you grant them yourself."
      actions={add}
    >
      <Loadable query={query}>
        {({ mappings, unmapped }) => (
          <>
            <Card>
              <DataTable
                label="Groups with roles"
                columns={mappedColumns}
                rows={mappings}
                rowKey={keyOf}
                empty={empty}
              />
            </Card>
            {unmapped.length > 0 && (
              <Card title="Other groups" description="Your providers have sent these. They give no roles.">
                <DataTable
                  label="Groups without roles"
                  columns={[...groupColumns, giveRolesColumn]}
                  rows={unmapped}
                  rowKey={keyOf}
                  pageSize={20}
                  empty={null}
                />
              </Card>
            )}
          </>
        )}
      </Loadable>
      {dialog?.kind === 'edit' && (
        <MappingDialog mapping={chosen} group={dialog.group} {...{ providers, accounts, onClose }} />
      )}
      {dialog?.kind === 'delete' && chosen && (
        <ConfirmDialog
          title={`Remove the roles of ${chosen.group_name}?`}
          submitLabel="Remove"
          success="The group no longer gives roles."
          onSubmit={() => call(deleteGroupMapping, { id: chosen.id })}
          onClose={onClose}
        >
          Its members lose them at once, unless another group or an admin has granted them too.
        </ConfirmDialog>
      )}
    </Page>
  );
}
