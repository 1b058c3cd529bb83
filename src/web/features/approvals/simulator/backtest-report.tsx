import type { ReactNode } from 'react';
import type { BacktestResult } from '../../../../core/features/approvals/backtest.ts';
import { formatPercent } from '../../../../core/foundation/money/format.ts';
import { countOf, formatCount } from '../../../../core/foundation/text/words.ts';
import { dateIn } from '../../../../core/foundation/time/dates.ts';
import { formatDate } from '../../../../core/foundation/time/format.ts';
import { viewPath } from '../../../../core/quote/paths.ts';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../../foundation/controls/feedback/empty-state.tsx';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { Details } from '../../../foundation/controls/layout/details.tsx';
import { Muted, Split } from '../../../foundation/controls/layout/layout.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../../foundation/controls/navigation/app-link.tsx';
import { Figure } from '../flow/figure.tsx';

type Sides = BacktestResult['automatic'];

const changeOf = ({ published, draft }: Sides): string =>
  draft === published ? '' : `${draft > published ? '+' : '−'}${formatCount(Math.abs(draft - published))}`;

function Moved({ label, sides }: { label: string; sides: Sides }): ReactNode {
  const remark = changeOf(sides) ? `${changeOf(sides)}, from ${formatCount(sides.published)}` : 'no change';
  return <Figure label={label} value={formatCount(sides.draft)} remark={remark} />;
}

const REROUTED: Column<BacktestResult['rerouted'][number]>[] = [
  {
    id: 'quote',
    header: 'Quote',
    cell: ({ quote_id, number, revision, account_name, submitted_at }) => (
      <>
        <AppLink to={viewPath(quote_id)}>{number}</AppLink> {account_name}
        <div>
          <Muted>{`Revision ${revision}, ${formatDate(dateIn(submitted_at))}`}</Muted>
        </div>
      </>
    ),
  },
  {
    id: 'discount',
    header: 'Discount',
    kind: 'numeric',
    cell: (row) => formatPercent(row.discount_pct),
    sortValue: (row) => row.discount_pct,
  },
  { id: 'published', header: 'In force', cell: (row) => row.published },
  { id: 'draft', header: 'Draft', cell: (row) => row.draft },
];

const LOAD: Column<BacktestResult['load'][number]>[] = [
  { id: 'name', header: 'Approver', cell: ({ name }) => name },
  { id: 'draft', header: 'Requests', kind: 'numeric', cell: ({ draft }) => formatCount(draft) },
  { id: 'change', header: 'Change', kind: 'numeric', cell: changeOf },
];

const RULES: Column<BacktestResult['rules'][number]>[] = [
  { id: 'name', header: 'Rule', cell: ({ name }) => name },
  { id: 'group', header: 'Group', cell: ({ group_name }) => group_name },
  {
    id: 'fired',
    header: 'Fired',
    kind: 'numeric',
    cell: ({ fired }) => (fired > 0 ? formatCount(fired) : <StatusBadge label="Never" tone="purple" />),
  },
];

export function BacktestReport({ result }: { result: BacktestResult }): ReactNode {
  const { revision_count, rerouted_count, rerouted, automatic, decisions, load, rules } = result;
  if (revision_count === 0)
    return <EmptyState title="Nothing was submitted in this period">Choose a longer one.</EmptyState>;
  const silent = rules.filter(({ fired }) => fired === 0).length;
  return (
    <>
      <Card title="Under the draft">
        <Details>
          <Figure
            label="Routed differently"
            value={formatCount(rerouted_count)}
            remark={`of ${countOf(revision_count, 'submission')}`}
          />
          <Moved label="Approved automatically" sides={automatic} />
          <Moved label="Decisions asked for" sides={decisions} />
          <Figure
            label="Rules that never fire"
            value={formatCount(silent)}
            remark={`of ${countOf(rules.length, 'rule')}`}
          />
        </Details>
      </Card>
      <Split
        aside={
          <Card title="Load on each approver">
            <DataTable
              label="Load on each approver"
              rows={load.toSorted((left, right) => right.draft - left.draft)}
              rowKey={({ id }) => id}
              columns={LOAD}
              empty={<Muted>Nobody would be asked.</Muted>}
            />
          </Card>
        }
      >
        <Card
          title="Routed differently"
          description={rerouted.length < rerouted_count && `The latest ${formatCount(rerouted.length)}.`}
        >
          <DataTable
            label="Routed differently"
            rows={rerouted}
            rowKey={({ quote_id, revision }) => `${quote_id} ${revision}`}
            columns={REROUTED}
            pageSize={10}
            empty={<Muted>No submission would be routed differently.</Muted>}
          />
        </Card>
        <Card title="How often each rule fires">
          <DataTable
            label="How often each rule fires"
            rows={rules.toSorted((left, right) => left.fired - right.fired)}
            rowKey={({ id }) => id}
            columns={RULES}
            pageSize={25}
            empty={<Muted>No rule is on.</Muted>}
          />
        </Card>
      </Split>
    </>
  );
}
