import { Link } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { type Entry, type Outcome, OUTCOME_LABELS, type Tally } from '../../../core/features/cpq-import/cpq-import.ts';
import { listCpqImportRecords } from '../../../core/features/cpq-import/operations.ts';
import { labelOfObject } from '../../../core/features/cpq-import/source/objects.ts';
import { formatCount } from '../../../core/foundation/text/words.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { SidePanel } from '../../foundation/controls/overlays/side-panel.tsx';
import { PagedRows } from './paged-rows.tsx';

const OUTCOMES = Object.keys(OUTCOME_LABELS) as Outcome[];

/** Without an object, the records of all objects. */
interface Selection {
  object?: string;
  outcome: Outcome;
}

const titleOf = ({ object, outcome }: Selection): string =>
  `${object ? labelOfObject(object) : 'All records'}: ${OUTCOME_LABELS[outcome].toLowerCase()}`;

function countIn(tallies: readonly Tally[], { object, outcome }: Selection): number {
  return tallies.filter((tally) => !object || tally.object === object).reduce((sum, tally) => sum + tally[outcome], 0);
}

function Records({ id, selection, total }: { id: string; selection: Selection; total: number }): ReactNode {
  const [page, setPage] = useState(0);
  const columns: Column<Entry & { position: number }>[] = [{ id: 'name', header: 'Record', cell: ({ name }) => name }];
  if (!selection.object)
    columns.unshift({ id: 'object', header: 'Object', cell: ({ object }) => labelOfObject(object) });
  if (selection.outcome !== 'CARRIED') columns.push({ id: 'reason', header: 'Reason', cell: ({ reason }) => reason });
  return (
    <Loadable query={useQuery(listCpqImportRecords, { id, ...selection, page }, { keepPreviousData: true })}>
      {(rows) => <PagedRows label="Records" columns={columns} {...{ rows, page, total }} onPage={setPage} />}
    </Loadable>
  );
}

export function RecordsCard({ id, tallies }: { id: string; tallies: readonly Tally[] }): ReactNode {
  const [params, setParams] = useSearchParams();
  const outcome = OUTCOMES.find((each) => each === params.get('outcome'));
  const selection = outcome && { outcome, object: params.get('object') ?? undefined };

  function countLink(counted: Selection): ReactNode {
    const count = countIn(tallies, counted);
    if (count === 0) return '—';
    return (
      <Link
        as="button"
        aria-label={`${titleOf(counted)}, ${formatCount(count)}`}
        onClick={() => setParams({ ...counted }, { replace: true })}
      >
        {formatCount(count)}
      </Link>
    );
  }
  const columns: Column<Tally>[] = [
    { id: 'object', header: 'Object', cell: ({ object }) => labelOfObject(object), footer: 'All records' },
    ...OUTCOMES.map((outcome): Column<Tally> => ({
      id: outcome,
      header: OUTCOME_LABELS[outcome],
      kind: 'numeric',
      cell: ({ object }) => countLink({ object, outcome }),
      footer: countLink({ outcome }),
    })),
  ];
  return (
    <Card
      title="What becomes of each record"
      description="A changed record is imported, but works differently in Headroom. Choose a figure to see its records and the reasons."
    >
      <DataTable
        label="Records by object"
        columns={columns}
        rows={tallies}
        rowKey={({ object }) => object}
        empty={<EmptyState title="The source has no records" />}
      />
      {selection && (
        <SidePanel title={titleOf(selection)} onClose={() => setParams({}, { replace: true })}>
          <Records key={titleOf(selection)} id={id} selection={selection} total={countIn(tallies, selection)} />
        </SidePanel>
      )}
    </Card>
  );
}
