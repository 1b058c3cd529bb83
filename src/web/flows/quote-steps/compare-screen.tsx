import type { ReactNode } from 'react';
import type { Option } from '../../../core/foundation/api/schemas.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { quotePath } from '../../../core/quote/paths.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { quotesGrid } from '../../../core/quote/quotes-grid.ts';
import { listComparable } from '../../../core/quote/record-operations.ts';
import { call } from '../../foundation/api/client.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { SelectField } from '../../foundation/controls/inputs/fields.tsx';
import { LookupField } from '../../foundation/controls/inputs/lookup-field.tsx';
import { Columns } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { useUrlState } from '../../foundation/controls/navigation/use-url-state.ts';
import { useCan } from '../../foundation/session/session.ts';
import { Comparison, type RevisionKey } from '../../quote/comparison.tsx';
import { QuoteScreen } from '../quote-page/quote-screen.tsx';

// In the address, a revision is its quote's id and its number, joined by a dot.
const textOf = ({ id, revision }: RevisionKey): string => `${id}.${revision}`;

function keyOf(text: string): RevisionKey {
  const [id = '', revision] = text.split('.');
  return { id, revision: Number(revision) };
}

async function findQuotes(search: string): Promise<Option[]> {
  const { rows } = await call(quotesGrid.list, { search, filters: { quote_type: ['STANDARD', 'ELA'] } });
  return rows.map((row) => ({ value: textOf(row), label: `${row.number}, ${row.name}` }));
}

function useRevisionOptions(quoteId: string | undefined): Option[] {
  const revisions = useQuery(listComparable, quoteId ? { id: quoteId } : null).data ?? [];
  return revisions.map(({ number, issued_at, ...key }) => ({
    value: textOf(key),
    label: `${number}, revision ${key.revision}, ${issued_at ? formatDate(issued_at) : 'draft'}`,
  }));
}

function Chooser({ quote }: { quote: Quote }): ReactNode {
  const mayCreate = useCan('create_quote');
  const own = useRevisionOptions(quote.id);
  const earlier =
    quote.revision > 1
      ? textOf({ id: quote.id, revision: quote.revision - 1 })
      : own.find(({ value }) => value !== textOf(quote))?.value;
  const [before, setBefore] = useUrlState('from', earlier ?? '');
  const [after, setAfter] = useUrlState('to', textOf(quote));
  const others = useRevisionOptions(before ? keyOf(before).id : undefined).filter(({ value }) =>
    own.every((option) => option.value !== value),
  );
  const options = [...own, ...others];
  return (
    <Card title="Compare" actions={<AppLink to={quotePath(quote, !mayCreate)}>Back to the quote</AppLink>}>
      <Columns>
        <SelectField
          label="From"
          placeholder={before ? undefined : 'Choose a revision'}
          options={options}
          value={before}
          onChange={setBefore}
        />
        <SelectField label="To" options={options} value={after} onChange={setAfter} />
        <LookupField
          label="Or from any other quote"
          search={findQuotes}
          value={null}
          onChange={(found) => found && setBefore(found.value)}
        />
      </Columns>
      {before ? (
        <Comparison quote={quote} before={keyOf(before)} after={keyOf(after)} />
      ) : (
        <EmptyState title="There is only one revision so far">Search for another quote to compare it with.</EmptyState>
      )}
    </Card>
  );
}

export default function CompareScreen(): ReactNode {
  return <QuoteScreen>{({ quote }) => <Chooser quote={quote} />}</QuoteScreen>;
}
