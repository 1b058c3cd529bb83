import { Button, Checkbox } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { countOf } from '../../../core/foundation/text/words.ts';
import { listOpportunityChanges, takeOpportunityChanges } from '../../../core/quote/operations.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { call } from '../../foundation/api/client.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { ConfirmDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { differingValue } from '../../quote/difference-table.tsx';
import { useSeenQuote } from '../../quote/pending-edits.ts';

export function OpportunityChanges({ quote }: { quote: Quote }): ReactNode {
  const changes = useQuery(listOpportunityChanges, { id: quote.id }).data ?? [];
  const seenQuote = useSeenQuote(quote);
  const [isOpen, setOpen] = useState(false);
  const [declined, setDeclined] = useState<string[]>([]);
  const fields = changes.map(({ field }) => field).filter((field) => !declined.includes(field));
  const toggle = (field: string): void =>
    setDeclined(declined.includes(field) ? declined.filter((other) => other !== field) : [...declined, field]);
  return (
    <>
      {changes.length > 0 && (
        <Banner
          intent="info"
          title="The opportunity has changed."
          actions={
            <Button size="small" onClick={() => setOpen(true)}>
              Review changes
            </Button>
          }
        >
          It differs from this quote in {countOf(changes.length, 'detail')}.
        </Banner>
      )}
      {isOpen && (
        <ConfirmDialog
          wide
          title="Changes to the opportunity"
          submitLabel={fields.length > 0 ? `Take ${countOf(fields.length, 'change')}` : 'Keep the quote as it is'}
          onClose={() => setOpen(false)}
          onSubmit={async () => call(takeOpportunityChanges, { ...(await seenQuote()), fields })}
        >
          <DataTable
            label="Changes to the opportunity"
            rows={changes}
            rowKey={({ field }) => field}
            empty={null}
            columns={[
              {
                id: 'take',
                header: 'Take',
                cell: ({ field, label }) => (
                  <Checkbox label={label} checked={fields.includes(field)} onChange={() => toggle(field)} />
                ),
              },
              { id: 'quote', header: 'On the quote', cell: (row) => differingValue(row.on_quote) },
              { id: 'crm', header: 'In the CRM now', cell: (row) => differingValue(row.in_crm) },
            ]}
          />
        </ConfirmDialog>
      )}
    </>
  );
}
