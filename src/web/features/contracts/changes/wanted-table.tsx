import { Button, makeStyles } from '@fluentui/react-components';
import { type ReactNode, useMemo, useState } from 'react';
import { formatCount } from '../../../../core/foundation/text/words.ts';
import { formatDate } from '../../../../core/foundation/time/format.ts';
import type { ContractChange, Held, Wanted } from '../../../../core/quote/changes/contract-change.ts';
import type { QuoteDetail } from '../../../../core/quote/operations.ts';
import { yearlyHoldings } from '../../../../core/quote/revisions/before-and-after.ts';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { TextField } from '../../../foundation/controls/inputs/fields.tsx';
import { WholeNumberField } from '../../../foundation/controls/inputs/number-fields.tsx';
import { Muted, Row, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { useCan } from '../../../foundation/session/session.ts';
import { WithNote } from '../contract-columns.tsx';
import { ReplacedSteps } from './replaced-steps.tsx';
import type { ChangeEdits } from './use-change-edits.ts';

const PAGE_SIZE = 10;

const useStyles = makeStyles({
  cell: { display: 'flex', justifyContent: 'flex-end' },
  input: { width: '104px', '& input': { textAlign: 'right', minWidth: 0 } },
});

type Quantities = Wanted['quantities'];

/** What is typed for a year also holds for the later years that were the same, and for all of them if it was bought outright. */
function withQuantity(held: Held, wanted: Quantities, year: number, quantity: number | null): Quantities {
  const shown = (index: number): number | null | undefined => wanted[index] ?? held.quantities[index];
  let isFollowing = true;
  return held.quantities.map((_, index) => {
    if (index > year) isFollowing &&= held.kind === 'purchase' || shown(index) === shown(year);
    return index >= year && isFollowing ? quantity : (wanted[index] ?? null);
  });
}

interface Props {
  detail: QuoteDetail;
  change: ContractChange;
  edits: ChangeEdits;
}

/** The contract's products, with what the customer should own of each from the day of the change. */
export function WantedTable({ detail: { quote, lines, basis }, change, edits }: Props): ReactNode {
  const styles = useStyles();
  const isDealDesk = useCan('run_deal_desk');
  const [text, setText] = useState('');
  const saved = new Map(change.wanted.map(({ sku, quantities }) => [sku, quantities]));
  const wantedOf = ({ sku }: Held): Quantities => edits.typed.quantities?.[sku] ?? saved.get(sku) ?? [];
  const editable = change.held.filter(({ kind }) => kind !== 'following_support');
  const years = (editable[0]?.quantities ?? []).flatMap((quantity, year) => (quantity === null ? [] : year));
  // Support and options follow what they belong to, so a product can change although nothing is typed for it.
  const willOwn = useMemo(() => {
    const content = { fields: quote.fields, lines, basis };
    return new Map(yearlyHoldings(content, change).map(({ sku, after }) => [sku, after]));
  }, [quote.fields, lines, basis, change]);
  const setAll = (rows: readonly Held[], quantity: number | null): void =>
    edits.edit({
      quantities: Object.fromEntries(rows.map(({ sku, quantities }) => [sku, quantities.map(() => quantity)])),
    });

  const yearColumn = (year: number, index: number): Column<Held> => ({
    id: String(year),
    header: years.length > 1 ? `Year ${year + 1}` : 'Should own',
    kind: 'numeric',
    cell: (held) => (
      <div className={styles.cell}>
        <WholeNumberField
          size="small"
          className={styles.input}
          aria-label={years.length > 1 ? `${held.sku} in year ${year + 1}` : `Quantity of ${held.sku}`}
          placeholder={formatCount(willOwn.get(held.sku)?.[index] ?? 0)}
          value={wantedOf(held)[year] ?? null}
          onChange={(quantity) =>
            edits.edit({ quantities: { [held.sku]: withQuantity(held, wantedOf(held), year, quantity) } })
          }
        />
      </div>
    ),
  });
  const owned = ({ quantities, steps = [] }: Held): ReactNode => {
    const counts = years.map((year) => formatCount(quantities[year] ?? 0));
    const byYear = new Set(counts).size > 1 ? counts.join(', then ') : (counts[0] ?? '');
    const dated = steps.map(({ quantity, start_date }) => `${formatCount(quantity)} from ${formatDate(start_date)}`);
    return dated.length > 0 ? <WithNote note={dated.join(', ')}>{byYear}</WithNote> : byYear;
  };
  const noteOf = ({ sku, kind }: Held): string =>
    kind === 'purchase' && !isDealDesk ? `${sku} · only deal desk can take it back` : sku;
  const sought = text.trim().toLowerCase();
  const recurring = editable.filter(({ kind }) => kind !== 'purchase');

  return (
    <Stack gap="s">
      {editable.length > PAGE_SIZE && <TextField label="Find a product" value={text} onChange={setText} />}
      <DataTable
        label="What the customer should own"
        rows={editable.filter(({ sku, name }) => `${sku} ${name}`.toLowerCase().includes(sought))}
        rowKey={({ sku }) => sku}
        pageSize={PAGE_SIZE}
        empty={<Muted>The contract has no such product.</Muted>}
        columns={[
          { id: 'product', header: 'Product', cell: (held) => <WithNote note={noteOf(held)}>{held.name}</WithNote> },
          { id: 'owned', header: 'Owns', kind: 'numeric', cell: owned },
          ...years.map(yearColumn),
        ]}
      />
      <ReplacedSteps change={change} edits={edits} />
      <Row>
        <Button size="small" onClick={() => setAll(recurring, 0)}>
          Cancel all subscriptions
        </Button>
        <Button size="small" onClick={() => setAll(editable, null)}>
          Reset quantities
        </Button>
        <Muted>An empty field shows what the customer will own. Add other products to the lines below.</Muted>
      </Row>
    </Stack>
  );
}
