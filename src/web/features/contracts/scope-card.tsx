import type { ReactNode } from 'react';
import { accountPath, channelOf, type Contract } from '../../../core/features/contracts/contract.ts';
import { renewalStart, suggestedCommonEnd } from '../../../core/features/contracts/renewal.ts';
import { formatPercent } from '../../../core/foundation/money/format.ts';
import { countOf } from '../../../core/foundation/text/words.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { lastDayOf } from '../../../core/reference/pricing/model/periods.ts';
import { MAX_MONTHS } from '../../../core/reference/pricing/model/types.ts';
import { CHANNEL_LABELS } from '../../../core/reference/quote-fields/fields.ts';
import { DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { SelectField } from '../../foundation/controls/inputs/fields.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { useCan } from '../../foundation/session/session.ts';
import { choiceColumn, endColumn, NUMBER_COLUMN, VALUE_COLUMN, WithNote } from './contract-columns.tsx';
import type { Renewal, ScopeControl } from './use-scope.ts';

const USUAL_MONTHS = [12, 24, 36, 48, 60];
const COMMON_END = 'common-end';

const endTogether = (contracts: readonly Contract[]): boolean =>
  new Set(contracts.map(({ end_date }) => end_date)).size < 2;

export function ScopeCard({
  quote,
  renewal,
  scope,
}: {
  quote: Quote;
  renewal: Renewal;
  scope: ScopeControl;
}): ReactNode {
  const mayCoterm = useCan('create_coterm_quote');
  const { chosen } = scope;
  const { end_date: end, months: length } = renewal;

  function toggle({ id }: Contract): void {
    const next = renewal.contracts.filter((contract) => contract.is_chosen !== (contract.id === id));
    const endStillFits =
      quote.is_coterm &&
      next.every(({ end_date }) => end_date < end) &&
      end <= lastDayOf(renewalStart(next), MAX_MONTHS);
    const commonEnd = endStillFits ? end : suggestedCommonEnd(next);
    scope.change({
      contract_ids: next.map((contract) => contract.id),
      end_date: quote.is_coterm || !endTogether(next) ? commonEnd : undefined,
    });
  }
  // The unrenewed lines of a partly renewed contract join its successor, so no other contract can be added to that
  // quote.
  const mayAdd = (contract: Contract): boolean =>
    chosen.length === 0 ||
    ([...chosen, contract].every(({ successor_id }) => !successor_id) &&
      (mayCoterm || endTogether([...chosen, contract])));
  const isFixed = (contract: Renewal['contracts'][number]): boolean =>
    !scope.mayChange || (contract.is_chosen ? chosen.length === 1 : !mayAdd(contract));

  const lengths = [...new Set([...USUAL_MONTHS, length ?? 12])].sort((left, right) => left - right);
  const options = [
    ...lengths.map((months) => ({ value: String(months), label: countOf(months, 'month') })),
    ...(mayCoterm || !length ? [{ value: COMMON_END, label: 'Until a chosen day' }] : []),
  ];
  const term = chosen.length > 0 && !renewal.joins && endTogether(chosen) && (
    <SelectField
      label="Renew for"
      options={options}
      disabled={!scope.mayChange}
      value={quote.is_coterm || !length ? COMMON_END : String(length)}
      onChange={(value) =>
        scope.change(value === COMMON_END ? { end_date: end } : { months: Number(value), end_date: undefined })
      }
    />
  );
  const hint =
    chosen.length === 0
      ? 'Tick what this quote renews.'
      : renewal.joins
        ? `This quote renews what the earlier renewal missed. Its lines join ${renewal.joins}, and end with it.`
        : !mayCoterm &&
          !endTogether(renewal.contracts) &&
          'Deal desk can co-term contracts that end on different days.';
  return (
    <Card
      title="Contracts"
      description={
        <>
          <AppLink to={accountPath(quote.account_id)}>See what the account owns</AppLink>. {hint}
        </>
      }
      actions={term}
    >
      <DataTable<Renewal['contracts'][number]>
        label="Contracts to renew"
        rows={renewal.contracts}
        rowKey={({ id }) => id}
        pageSize={10}
        empty={
          <EmptyState title={`This account has no contract in ${quote.fields.currency_code} to renew`}>
            Deal desk can import it. Or add the products below, at catalog prices.
          </EmptyState>
        }
        columns={[
          choiceColumn(({ is_chosen }) => is_chosen, isFixed, toggle),
          { ...NUMBER_COLUMN, cell: (row) => <WithNote note={CHANNEL_LABELS[channelOf(row)]}>{row.number}</WithNote> },
          endColumn(renewal.today),
          VALUE_COLUMN,
          {
            id: 'uplift',
            header: 'Uplift',
            kind: 'numeric',
            cell: (row) => (
              <WithNote note={row.uplift_pct === row.uplift_cap_pct && 'capped'}>
                {formatPercent(row.uplift_pct)}
              </WithNote>
            ),
          },
        ]}
      />
    </Card>
  );
}
