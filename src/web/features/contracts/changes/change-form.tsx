import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { effectiveDayProblem } from '../../../../core/features/contracts/changes/effective-day.ts';
import { getChangeStanding } from '../../../../core/features/contracts/changes/operations.ts';
import { accountPath } from '../../../../core/features/contracts/contract.ts';
import type { ContractChange } from '../../../../core/quote/changes/contract-change.ts';
import { holderOf } from '../../../../core/quote/line-tree.ts';
import type { QuoteLine } from '../../../../core/quote/line.ts';
import type { QuoteDetail } from '../../../../core/quote/operations.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { DateField } from '../../../foundation/controls/inputs/date-field.tsx';
import { WholeNumberField } from '../../../foundation/controls/inputs/number-fields.tsx';
import { Columns } from '../../../foundation/controls/layout/layout.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../../foundation/controls/navigation/app-link.tsx';
import { LaterStepsNotice } from '../early-renewal/later-steps-notice.tsx';
import { BundlesTable } from './bundles-table.tsx';
import { ChangeFigures } from './change-figures.tsx';
import type { ChangeEdits } from './use-change-edits.ts';
import { WantedTable } from './wanted-table.tsx';

/** A bundle that is configured anew misses its contracted price, as does a line for what the contract has gained since. */
function CatalogPriceNotice({ change, lines }: { change: ContractChange; lines: readonly QuoteLine[] }): ReactNode {
  const owned = new Set(change.kind === 'change' ? change.held.map(({ sku }) => sku) : []);
  const placed = new Set(change.placed.map(({ line_id }) => line_id));
  const added = lines.find(
    (line) => owned.has(line.sku) && !(line.contract_line_id ?? holderOf(line)) && !placed.has(line.id),
  );
  return (
    added && (
      <Banner intent="info">
        {added.sku} is on the contract, and a line below adds it at its catalog price. For the contracted price, remove
        that line and raise the quantity here.
      </Banner>
    )
  );
}

interface Props {
  detail: QuoteDetail;
  change: ContractChange;
  edits: ChangeEdits;
}

/** Stands above the line editor on a draft that changes a contract or renews it early. */
export function ChangeForm({ detail, change, edits }: Props): ReactNode {
  const { quote, lines } = detail;
  const standing = useQuery(getChangeStanding, { id: quote.id });
  const { kind, contract_number, terms } = change;
  const { effective_date: day = change.effective_date, months = quote.fields.contract_length ?? null } = edits.typed;
  const dayProblem = effectiveDayProblem(kind, terms, day);
  const action = (label: string): ReactNode => (
    <Button size="small" onClick={edits.saveNow}>
      {label}
    </Button>
  );
  return (
    <Card
      title={kind === 'change' ? 'What the customer should own' : `Renew ${contract_number} early`}
      description={
        <>
          {kind === 'change'
            ? `Units of ${contract_number} that are given back are credited as booked, and more cost the contracted price. `
            : `${contract_number} ends the day before the new term, and its unused part is credited. `}
          <AppLink to={accountPath(quote.account_id)}>See the contract</AppLink>
        </>
      }
    >
      {standing.data?.is_outdated && (
        <Banner intent="warning" actions={action('Bring up to date')}>
          {contract_number} has changed since this quote was worked out.
        </Banner>
      )}
      {edits.problem && !dayProblem && (
        <Banner intent="error" title="Not saved." actions={action('Try again')}>
          {edits.problem}
        </Banner>
      )}
      <Columns>
        <DateField
          label={kind === 'change' ? 'Takes effect on' : 'New term starts on'}
          required
          min={terms.contract_start_date}
          max={terms.contract_end_date}
          error={dayProblem}
          value={day}
          onChange={(effective_date) => edits.edit({ effective_date })}
        />
        {kind === 'early_renewal' && (
          <WholeNumberField
            label="New term"
            contentAfter="months"
            value={months || null}
            onChange={(typed) => edits.edit({ months: typed ?? 0 })}
          />
        )}
      </Columns>
      {kind === 'early_renewal' && !dayProblem && (
        <LaterStepsNotice contractId={change.contract_id} {...{ day, months }} namesCarried={false} />
      )}
      <ChangeFigures detail={detail} change={change} />
      {kind === 'change' && <WantedTable {...{ detail, change, edits }} />}
      <BundlesTable change={change} currency={quote.fields.currency_code} edits={edits} />
      <CatalogPriceNotice change={change} lines={lines} />
    </Card>
  );
}
