import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { type BundleRecord, resetBundleDraft } from '../../../../core/reference/bundles/operations.ts';
import { call } from '../../../foundation/api/client.ts';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { TimeAgo } from '../../../foundation/controls/feedback/time-ago.tsx';
import { Muted } from '../../../foundation/controls/layout/layout.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { ConfirmDialog } from '../../../foundation/controls/overlays/dialogs.tsx';

export function VersionsCard({ bundle }: { bundle: BundleRecord }): ReactNode {
  const { sku, version, history, published_number } = bundle;
  const [restored, restore] = useState<number>();
  const columns: Column<BundleRecord['history'][number]>[] = [
    { id: 'number', header: 'Version', cell: ({ number }) => number },
    { id: 'by', header: 'Published by', cell: ({ published_by_name }) => published_by_name },
    { id: 'at', header: 'Published', cell: ({ published_at }) => <TimeAgo instant={published_at} /> },
    {
      id: 'actions',
      header: 'Actions',
      kind: 'actions',
      cell: ({ number }) =>
        number !== published_number && (
          <Button size="small" onClick={() => restore(number)}>
            Use as the draft
          </Button>
        ),
    },
  ];
  return (
    <Card title="Versions" description="A submitted revision keeps the configuration that it was submitted with.">
      <DataTable
        label="Versions"
        columns={columns}
        rows={history}
        rowKey={({ number }) => number}
        empty={<Muted>It has never been published.</Muted>}
      />
      {restored !== undefined && (
        <ConfirmDialog
          title={`Start again from version ${restored}?`}
          submitLabel="Replace the draft"
          onSubmit={() => call(resetBundleDraft, { sku, version, number: restored })}
          onClose={() => restore(undefined)}
        >
          Unpublished changes are lost. Sellers notice nothing until you publish.
        </ConfirmDialog>
      )}
    </Card>
  );
}
