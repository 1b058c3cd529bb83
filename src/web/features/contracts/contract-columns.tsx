import { Checkbox } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { Contract } from '../../../core/features/contracts/contract.ts';
import { formatMoney } from '../../../core/foundation/money/format.ts';
import { countOf } from '../../../core/foundation/text/words.ts';
import { daysBetween } from '../../../core/foundation/time/dates.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import type { Column } from '../../foundation/controls/data-table/data-table.tsx';
import { Muted } from '../../foundation/controls/layout/layout.tsx';
import { ContractActions } from './contract-actions.tsx';
import { RenewalBadge } from './renewal-badge.tsx';

function timeLeft(today: string, end: string): string {
  const days = daysBetween(today, end);
  if (days === 0) return 'today';
  return days > 0 ? `in ${countOf(days, 'day')}` : `${countOf(-days, 'day')} ago`;
}

export function WithNote({ note, children }: { note: ReactNode; children: ReactNode }): ReactNode {
  return (
    <>
      {children}
      {note && (
        <div>
          <Muted>{note}</Muted>
        </div>
      )}
    </>
  );
}

export function choiceColumn<Row extends Contract>(
  isChosen: (row: Row) => boolean,
  isDisabled: (row: Row) => boolean,
  toggle: (row: Row) => void,
): Column<Row> {
  return {
    id: 'choice',
    header: 'Choose',
    kind: 'actions',
    cell: (row) => (
      <Checkbox
        aria-label={`Choose ${row.number}`}
        checked={isChosen(row)}
        disabled={isDisabled(row)}
        onChange={() => toggle(row)}
      />
    ),
  };
}

export const NUMBER_COLUMN: Column<Contract> = {
  id: 'number',
  header: 'Contract',
  kind: 'tight',
  cell: ({ number }) => number,
};
const OWNER_COLUMN: Column<Contract> = { id: 'owner', header: 'Owner', cell: ({ owner }) => owner.name };

export function endColumn(today: string): Column<Contract> {
  return {
    id: 'end',
    header: 'Ends',
    kind: 'tight',
    cell: ({ end_date }) => <WithNote note={timeLeft(today, end_date)}>{formatDate(end_date)}</WithNote>,
  };
}

export const VALUE_COLUMN: Column<Contract> = {
  id: 'value',
  header: 'Net a year',
  kind: 'numeric',
  cell: ({ recurring_net, currency_code }) => formatMoney(recurring_net, currency_code),
};

function renewalNote(contract: Contract): string | null {
  const { non_renewal_reason, successor_id, open_net, has_late_lines, reminded_at } = contract;
  if (non_renewal_reason) return non_renewal_reason;
  if (open_net === null)
    return contract.agreed_end_date && `Renewed early. It was to end on ${formatDate(contract.agreed_end_date)}`;
  if (successor_id) return `${formatMoney(open_net, contract.currency_code)} a year is left`;
  if (has_late_lines) return 'Lacks lines that were added later';
  return reminded_at && `Reminded ${formatDate(reminded_at)}`;
}

const STATE_COLUMN: Column<Contract> = {
  id: 'state',
  header: 'Renewal',
  cell: (contract) => (
    <WithNote note={renewalNote(contract)}>
      <RenewalBadge contract={contract} />
    </WithNote>
  ),
};

/** The columns for a contract's renewal status and its actions. */
export function standingColumns(today: string): Column<Contract>[] {
  const actions = (row: Contract): ReactNode => <ContractActions contract={row} today={today} />;
  return [
    endColumn(today),
    OWNER_COLUMN,
    VALUE_COLUMN,
    STATE_COLUMN,
    { id: 'actions', header: 'Actions', kind: 'actions', cell: actions },
  ];
}
