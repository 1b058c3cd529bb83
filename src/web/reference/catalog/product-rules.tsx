import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { deleteProductRule, listProductRules } from '../../../core/reference/catalog/admin-operations.ts';
import { describeEffect, type ProductRule } from '../../../core/reference/catalog/product-rule.ts';
import { describeCondition } from '../../../core/reference/conditions/sentence.ts';
import { call } from '../../foundation/api/client.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { menuColumn } from '../../foundation/controls/data-table/menu-column.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { ConfirmDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { ProductRuleDialog } from './product-rule-dialog.tsx';

export function ProductRules(): ReactNode {
  const query = useQuery(listProductRules, {});
  const { rules: known = [], fields = [] } = query.data ?? {};
  const [editedId, edit] = useState<string>();
  const [deleted, setDeleted] = useState<ProductRule>();
  const columns: Column<ProductRule>[] = [
    { id: 'name', header: 'Name', cell: ({ name }) => <strong>{name}</strong> },
    { id: 'when', header: 'When', cell: ({ condition }) => describeCondition(condition, fields) },
    { id: 'then', header: 'Then', cell: describeEffect },
    {
      id: 'status',
      header: 'Status',
      cell: ({ is_active }) => <StatusBadge label={is_active ? 'Active' : 'Inactive'} />,
    },
    menuColumn(
      ({ name }) => name,
      (rule) => [
        { label: 'Edit', onClick: () => edit(rule.id) },
        { label: 'Delete', onClick: () => setDeleted(rule) },
      ],
    ),
  ];
  return (
    <Card
      title="Product rules"
      description="Sellers see these while they edit. A quote that breaks one cannot be submitted; suggestions are only offered."
      actions={<Button onClick={() => edit('new')}>New rule</Button>}
    >
      <Loadable query={query}>
        {({ rules }) => (
          <DataTable
            label="Product rules"
            columns={columns}
            rows={rules}
            rowKey={({ id }) => id}
            empty={<EmptyState title="No rules yet" />}
          />
        )}
      </Loadable>
      {editedId && (
        <ProductRuleDialog
          rule={known.find(({ id }) => id === editedId)}
          fields={fields}
          onClose={() => edit(undefined)}
        />
      )}
      {deleted && (
        <ConfirmDialog
          title="Delete this rule?"
          submitLabel="Delete"
          success="The rule was deleted."
          onSubmit={() => call(deleteProductRule, { id: deleted.id })}
          onClose={() => setDeleted(undefined)}
        >
          “{deleted.name}” will no longer guide or stop any quote.
        </ConfirmDialog>
      )}
    </Card>
  );
}
