import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { Navigate } from 'react-router-dom';
import type { Option } from '../../../../core/foundation/api/schemas.ts';
import { EMPTY_DEFINITION } from '../../../../core/reference/bundles/definition.ts';
import { type BundleSummary, listBundles, saveBundleDraft } from '../../../../core/reference/bundles/operations.ts';
import { call } from '../../../foundation/api/client.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { LookupField } from '../../../foundation/controls/inputs/lookup-field.tsx';
import { useForm } from '../../../foundation/controls/inputs/use-form.ts';
import { Card, Page } from '../../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../../foundation/controls/navigation/app-link.tsx';
import { FormDialog } from '../../../foundation/controls/overlays/dialogs.tsx';
import { searchSkus } from '../../catalog/search-skus.ts';
import { BundleStatus } from './bundle-status.tsx';
import { bundlePath } from './paths.ts';

const COLUMNS: Column<BundleSummary>[] = [
  {
    id: 'name',
    header: 'Bundle',
    cell: ({ sku, name }) => <AppLink to={bundlePath(sku)}>{name}</AppLink>,
    sortValue: ({ name }) => name,
  },
  { id: 'sku', header: 'SKU', kind: 'tight', cell: ({ sku }) => sku, sortValue: ({ sku }) => sku },
  { id: 'family', header: 'Family', cell: ({ family }) => family, sortValue: ({ family }) => family },
  { id: 'status', header: 'Status', cell: (bundle) => <BundleStatus bundle={bundle} /> },
];

function NewBundleDialog({ onCreated, onClose }: { onCreated: (sku: string) => void; onClose: () => void }): ReactNode {
  const form = useForm<{ sku: Option | null }>({ sku: null });
  async function create(): Promise<void> {
    const sku = form.values.sku?.value ?? '';
    await call(saveBundleDraft, { sku, definition: EMPTY_DEFINITION });
    onCreated(sku);
  }
  return (
    <FormDialog title="New bundle" form={form} submitLabel="Create" onSubmit={create} onClose={onClose}>
      <LookupField
        label="Product"
        required
        hint="The product that gets options. Nothing changes for sellers until you publish."
        search={searchSkus}
        {...form.bind('sku')}
      />
    </FormDialog>
  );
}

export default function BundlesScreen(): ReactNode {
  const query = useQuery(listBundles, {});
  const [isCreating, setCreating] = useState(false);
  const [created, setCreated] = useState<string>();
  if (created && !isCreating) return <Navigate to={bundlePath(created)} />;
  return (
    <Page
      title="Bundles"
      description="A bundle is a product with options. Sellers are offered only the choices that can be completed."
      actions={
        <Button appearance="primary" onClick={() => setCreating(true)}>
          New bundle
        </Button>
      }
    >
      <Card>
        <Loadable query={query}>
          {(bundles) => (
            <DataTable
              label="Bundles"
              columns={COLUMNS}
              rows={bundles}
              rowKey={({ sku }) => sku}
              empty={<EmptyState title="No bundles yet">Choose New bundle to give a product its options.</EmptyState>}
            />
          )}
        </Loadable>
      </Card>
      {isCreating && <NewBundleDialog onCreated={setCreated} onClose={() => setCreating(false)} />}
    </Page>
  );
}
