import { Button, Checkbox } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { listOpportunityChanges, takeOpportunityChanges } from '../../core/quotes/operations.ts';
import type { Quote } from '../../core/quotes/quote.ts';
import { countOf } from '../../core/text/words.ts';
import { call } from '../api/client.ts';
import { useQuery } from '../api/use-query.ts';
import { Banner } from '../controls/banner.tsx';
import { DataTable } from '../controls/data-table.tsx';
import { ConfirmDialog } from '../controls/dialogs.tsx';
import { differingValue } from './difference-table.tsx';
import { useSeenQuote } from './pending-edits.ts';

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
