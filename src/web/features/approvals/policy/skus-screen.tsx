import { Button } from '@fluentui/react-components';
import { AddRegular } from '@fluentui/react-icons/svg/add';
import { type ReactNode, useState } from 'react';
import { describeGroup, groupName } from '../../../../core/features/approvals/describe-policy.ts';
import { rulesPath } from '../../../../core/features/approvals/paths.ts';
import { groupNamed, type Policy } from '../../../../core/features/approvals/policy.ts';
import { invalidField } from '../../../../core/foundation/api/errors.ts';
import type { Option } from '../../../../core/foundation/api/schemas.ts';
import { useAction } from '../../../foundation/api/use-action.ts';
import { DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../../foundation/controls/feedback/empty-state.tsx';
import { SelectField } from '../../../foundation/controls/inputs/fields.tsx';
import { LookupField } from '../../../foundation/controls/inputs/lookup-field.tsx';
import { useForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../../foundation/controls/navigation/app-link.tsx';
import { FormDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import { searchSkus } from '../../../reference/catalog/search-skus.ts';
import { groupOptions, type PolicyEditor, PolicyPage } from './policy-page.tsx';

type Entry = Policy['sku_approvals'][number];

function SkuDialog({ editor: { policy, save }, onClose }: { editor: PolicyEditor; onClose: () => void }): ReactNode {
  const form = useForm<{ product: Option | null; group_id: string }>({ product: null, group_id: '' });
  function submit(): Promise<unknown> {
    const { product, group_id } = form.values;
    if (!product) throw invalidField('product', 'Please choose a product.');
    if (!group_id) throw invalidField('group_id', 'Please choose a group.');
    if (policy.sku_approvals.some((entry) => entry.sku === product.value && entry.group_id === group_id)) {
      throw invalidField('product', 'That group approves this product already.');
    }
    return save({ sku_approvals: [...policy.sku_approvals, { sku: product.value, group_id }] });
  }
  return (
    <FormDialog title="Add a SKU" submitLabel="Save to draft" form={form} onSubmit={submit} onClose={onClose}>
      <LookupField label="Product" required search={searchSkus} {...form.bind('product')} />
      <SelectField
        label="Group to ask"
        required
        placeholder="Choose"
        options={groupOptions(policy)}
        {...form.bind('group_id')}
      />
    </FormDialog>
  );
}

function SkuTable({ editor: { policy, people, save } }: { editor: PolicyEditor }): ReactNode {
  const remove = useAction((entry: Entry) =>
    save({ sku_approvals: policy.sku_approvals.filter((other) => other !== entry) }),
  );
  function whoDecides({ group_id }: Entry): string | undefined {
    const group = groupNamed(policy, group_id);
    return group && describeGroup(group, people);
  }
  return (
    <DataTable
      label="SKUs that need approval"
      rows={policy.sku_approvals}
      rowKey={({ sku, group_id }) => `${sku} ${group_id}`}
      empty={
        <EmptyState title="No SKU needs its own approval">
          Add those, such as custom services, that a specialist must always see.
        </EmptyState>
      }
      columns={[
        { id: 'sku', header: 'SKU', kind: 'tight', cell: ({ sku }) => sku, sortValue: ({ sku }) => sku },
        {
          id: 'group',
          header: 'Group',
          cell: ({ group_id }) => <AppLink to={rulesPath(group_id)}>{groupName(policy, group_id)}</AppLink>,
        },
        { id: 'who', header: 'Who decides', cell: whoDecides },
        {
          id: 'actions',
          header: 'Actions',
          kind: 'actions',
          cell: (entry) => (
            <Button size="small" aria-label={`Remove ${entry.sku}`} onClick={() => remove.run(entry)}>
              Remove
            </Button>
          ),
        },
      ]}
    />
  );
}

export default function SkusScreen(): ReactNode {
  const [isAdding, setAdding] = useState(false);
  return (
    <PolicyPage
      title="Approval by SKU"
      description="A quote with one of these products goes to its group in the first step, whatever its price."
      actions={() => (
        <Button icon={<AddRegular />} onClick={() => setAdding(true)}>
          Add SKU
        </Button>
      )}
    >
      {(editor) => (
        <Card>
          <SkuTable editor={editor} />
          {isAdding && <SkuDialog editor={editor} onClose={() => setAdding(false)} />}
        </Card>
      )}
    </PolicyPage>
  );
}
