import { type ReactNode, useMemo } from 'react';
import { formatDate } from '../../../../core/foundation/time/format.ts';
import type { ContractChange } from '../../../../core/quote/changes/contract-change.ts';
import type { QuoteDetail } from '../../../../core/quote/operations.ts';
import {
  beforeAndAfter,
  type ComparedHolding,
  describeUnits,
} from '../../../../core/quote/revisions/before-and-after.ts';
import { termOf } from '../../../../core/reference/quote-fields/term.ts';
import { type Column, DataTable } from '../../../foundation/controls/data-table/data-table.tsx';
import { Muted } from '../../../foundation/controls/layout/layout.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { CreditTable } from '../../../quote/prices/credit-table.tsx';
import { WithNote } from '../contract-columns.tsx';
import { ChangeFigures } from './change-figures.tsx';
import { ChangeTimeline } from './change-timeline.tsx';

interface Props {
  detail: QuoteDetail;
  change: ContractChange;
  /** False where the form above shows them. */
  hasFigures?: boolean;
}

/** What a change does: its money, what is owned before and after it, and its credits. */
export default function ChangeEffect({ detail, change, hasFigures = true }: Props): ReactNode {
  const { quote, lines, basis } = detail;
  const { days, holdings } = useMemo(
    () => beforeAndAfter({ fields: quote.fields, lines, basis }, change),
    [quote.fields, lines, basis, change],
  );
  const dayColumn = (day: string, index: number): Column<ComparedHolding> => ({
    id: day,
    header: `From ${formatDate(day)}`,
    kind: 'numeric',
    cell: (holding) => describeUnits(holding, index),
  });
  return (
    <Card title="Before and after">
      {hasFigures && <ChangeFigures detail={detail} change={change} />}
      <ChangeTimeline change={change} lastDay={termOf(quote.fields).end} />
      <DataTable
        label="Before and after"
        rows={holdings}
        rowKey={({ sku }) => sku}
        pageSize={10}
        empty={<Muted>The customer owns the same before and after.</Muted>}
        columns={[
          { id: 'product', header: 'Product', cell: ({ sku, name }) => <WithNote note={sku}>{name}</WithNote> },
          ...days.map(dayColumn),
        ]}
      />
      <CreditTable quote={quote} change={change} />
    </Card>
  );
}
