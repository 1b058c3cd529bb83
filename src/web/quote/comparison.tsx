import { type ReactNode, useMemo, useState } from 'react';
import { formatMoney } from '../../core/foundation/money/format.ts';
import { countOf } from '../../core/foundation/text/words.ts';
import type { Quote } from '../../core/quote/quote.ts';
import { getRevision, type RevisionContent } from '../../core/quote/record-operations.ts';
import {
  changeInWords,
  type ComparedLine,
  type ComparedTotals,
  compareRevisions,
  type LineSide,
} from '../../core/quote/revisions/compare.ts';
import type { Form } from '../../core/reference/forms/definition.ts';
import { getQuoteForm } from '../../core/reference/forms/operations.ts';
import { useQuery } from '../foundation/api/use-query.ts';
import { DataTable } from '../foundation/controls/data-table/data-table.tsx';
import { Loadable } from '../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../foundation/controls/feedback/status-badge.tsx';
import { CheckboxField } from '../foundation/controls/inputs/fields.tsx';
import { Muted, Stack } from '../foundation/controls/layout/layout.tsx';
import { useSession } from '../foundation/session/session.ts';
import { Redline } from '../reference/clause-library/redline.tsx';
import { DifferenceTable } from './difference-table.tsx';
import { type ShownLevel, shownLevels } from './prices/price-levels.ts';

const TONES = { Added: 'success', Removed: 'red', Changed: 'warning', Same: 'grey' } as const;
const FIGURE = { kind: 'numeric', width: '20%' } as const;

interface TotalRow {
  level: keyof ComparedTotals;
  label: string;
}

/** With a credit on either side, the rows lead from the list price to the charge, and then take the credit off. */
function totalRows(levels: readonly ShownLevel[], hasCredit: boolean): readonly TotalRow[] {
  if (!hasCredit) return levels;
  return levels.flatMap(({ level, label }): TotalRow[] => {
    if (level !== 'net') return [{ level, label: `${label} price of the charge` }];
    return [
      { level, label: 'Charge' },
      { level: 'credit', label: 'Credit' },
      { level: 'total', label },
    ];
  });
}

function Compared({
  quote,
  form,
  before,
  after,
}: {
  quote: Quote;
  form: Form;
  before: RevisionContent;
  after: RevisionContent;
}): ReactNode {
  const { totals, fields, lines, clauses, shipments } = useMemo(
    () => compareRevisions(form, before, after),
    [form, before, after],
  );
  const [showsAll, setShowsAll] = useState(false);
  const levels = shownLevels(useSession().user, quote, quote.fields.sales_channel);
  const changed = lines.filter(({ change }) => change !== 'Same');
  const nameOf = ({ number, revision }: RevisionContent): string =>
    before.number === after.number ? `Revision ${revision}` : `${number}, revision ${revision}`;
  const [left, right] = [nameOf(before), nameOf(after)];
  const [from, to] = [before.fields.currency_code, after.fields.currency_code];
  const change = (earlier = '0', later = '0'): string => (from === to ? changeInWords(earlier, later, to) : '');
  const side = (line: LineSide | null, currency: string): ReactNode =>
    line && (
      <Stack gap="xs">
        {formatMoney(line.net, currency)}
        <span style={{ whiteSpace: 'normal' }}>
          <Muted>{line.terms}</Muted>
        </span>
      </Stack>
    );

  return (
    <Stack gap="l">
      <DifferenceTable label="Details that differ" headers={['Detail', left, right]} differences={fields} />
      <DataTable
        label="Totals compared"
        rows={totalRows(levels, Boolean(totals.before.credit ?? totals.after.credit))}
        rowKey={({ level }) => level}
        empty={null}
        columns={[
          { id: 'level', header: 'Total', cell: ({ label }) => label },
          {
            id: 'before',
            header: left,
            ...FIGURE,
            cell: ({ level }) => formatMoney(totals.before[level] ?? '0', from),
          },
          { id: 'after', header: right, ...FIGURE, cell: ({ level }) => formatMoney(totals.after[level] ?? '0', to) },
          {
            id: 'change',
            header: 'Change',
            ...FIGURE,
            cell: ({ level }) => change(totals.before[level], totals.after[level]),
          },
        ]}
      />
      <DataTable<ComparedLine>
        label="Lines compared"
        rows={showsAll ? lines : changed}
        rowKey={({ key }) => key}
        empty={<Muted>No line differs.</Muted>}
        columns={[
          {
            id: 'line',
            header: 'Line',
            cell: (line) => (
              <>
                {line.name} <Muted>{line.sku}</Muted> <StatusBadge label={line.change} tone={TONES[line.change]} />
              </>
            ),
          },
          { id: 'before', header: left, ...FIGURE, cell: (line) => side(line.before, from) },
          { id: 'after', header: right, ...FIGURE, cell: (line) => side(line.after, to) },
          {
            id: 'change',
            header: 'Change',
            ...FIGURE,
            cell: (line) => change(line.before?.net, line.after?.net),
          },
        ]}
      />
      {changed.length < lines.length && (
        <CheckboxField
          label={`Show the ${countOf(lines.length - changed.length, 'unchanged line')}`}
          value={showsAll}
          onChange={setShowsAll}
        />
      )}
      <DataTable
        label="Clauses that differ"
        rows={clauses}
        rowKey={({ label }) => label}
        empty={null}
        columns={[
          { id: 'clause', header: 'Clause', width: '25%', cell: ({ label }) => label },
          {
            id: 'change',
            header: 'Change of wording',
            cell: (row) => <Redline before={row.before} after={row.after} />,
          },
        ]}
      />
      <DifferenceTable label="Shipping that differs" headers={['Shipping', left, right]} differences={shipments} />
    </Stack>
  );
}

export interface RevisionKey {
  id: string;
  revision: number;
}

/** Two revisions side by side, of one quote or of two. `quote` decides which price levels are shown. */
export function Comparison({
  quote,
  before,
  after,
}: {
  quote: Quote;
  before: RevisionKey;
  after: RevisionKey;
}): ReactNode {
  const [form, earlier, later] = [
    useQuery(getQuoteForm, {}),
    useQuery(getRevision, before),
    useQuery(getRevision, after),
  ];
  return (
    <Loadable query={form}>
      {(form) => (
        <Loadable query={earlier}>
          {(before) => <Loadable query={later}>{(after) => <Compared {...{ quote, form, before, after }} />}</Loadable>}
        </Loadable>
      )}
    </Loadable>
  );
}
