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
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { SelectField } from '../../foundation/controls/inputs/fields.tsx';
import { LookupField } from '../../foundation/controls/inputs/lookup-field.tsx';
import { Columns } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { useUrlState } from '../../foundation/controls/navigation/use-url-state.ts';
import { useCan } from '../../foundation/session/session.ts';
import { Comparison, type RevisionKey } from '../../quote/comparison.tsx';
import { QuoteScreen } from '../quote-page/quote-screen.tsx';

type Comparable = RevisionKey & { number: string; issued_at: string | null };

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

function optionsOf(revisions: readonly Comparable[] = []): Option[] {
  return revisions.map(({ number, issued_at, ...key }) => ({
    value: textOf(key),
    label: `${number}, revision ${key.revision}, ${issued_at ? formatDate(issued_at) : 'draft'}`,
  }));
}

function Chooser({ quote, own }: { quote: Quote; own: Option[] }): ReactNode {
  const mayCreate = useCan('create_quote');
  // The default comes from the list, because a partner may not see the revision just before this one.
  const candidates = own.filter(({ value }) => value !== textOf(quote));
  const earlier = candidates.findLast(({ value }) => keyOf(value).id === quote.id) ?? candidates[0];
  const [before, setBefore] = useUrlState('from', earlier?.value ?? '');
  const [after, setAfter] = useUrlState('to', textOf(quote));
  const others = optionsOf(useQuery(listComparable, before ? { id: keyOf(before).id } : null).data).filter(
    ({ value }) => own.every((option) => option.value !== value),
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

function Compare({ quote }: { quote: Quote }): ReactNode {
  const comparable = useQuery(listComparable, { id: quote.id });
  return <Loadable query={comparable}>{(revisions) => <Chooser quote={quote} own={optionsOf(revisions)} />}</Loadable>;
}

export default function CompareScreen(): ReactNode {
  return <QuoteScreen>{({ quote }) => <Compare quote={quote} />}</QuoteScreen>;
}
