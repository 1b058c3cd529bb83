import type { ReactNode } from 'react';
import { hasManualProductLines, type ManualLine, syncQuote } from '../../../core/features/crm/sync-operations.ts';
import { formatAmount } from '../../../core/foundation/money/format.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { call } from '../../foundation/api/client.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';

/** Shows the lines that someone entered in Salesforce. Confirming replaces those, and no others. */
export function ManualLinesDialog({ quote, onClose }: { quote: Quote; onClose: () => void }): ReactNode {
  const found = useQuery(hasManualProductLines, { opportunity_id: quote.opportunity_id });
  const form = useForm({});
  const columns: Column<ManualLine>[] = [
    { id: 'name', header: 'Product', cell: ({ name }) => name },
    { id: 'quantity', header: 'Quantity', kind: 'numeric', cell: ({ quantity }) => quantity },
    {
      id: 'total',
      header: 'Total',
      kind: 'numeric',
      cell: ({ total }) => formatAmount(total, quote.fields.currency_code),
    },
  ];
  const replace_line_ids = found.data?.lines.map(({ id }) => id);
  return (
    <FormDialog
      title="Replace the lines entered by hand?"
      form={form}
      submitLabel="Replace and sync"
      submitDisabled={!found.data}
      onSubmit={() => call(syncQuote, { quote_id: quote.id, replace_line_ids })}
      onClose={onClose}
    >
      <p>The opportunity’s amount can equal this quote only without these lines. Syncing deletes them in Salesforce.</p>
      <Loadable query={found}>
        {({ lines }) => (
          <DataTable
            label="Lines entered by hand"
            columns={columns}
            rows={lines}
            rowKey={({ id }) => id}
            empty="They have been removed since."
          />
        )}
      </Loadable>
    </FormDialog>
  );
}
