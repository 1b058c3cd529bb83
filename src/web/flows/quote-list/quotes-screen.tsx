import { Button } from '@fluentui/react-components';
import { AddRegular } from '@fluentui/react-icons/svg/add';
import { lazy, type ReactNode, Suspense } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { formatAmount, formatPercent } from '../../../core/foundation/money/format.ts';
import { createQuotePath, quotePath } from '../../../core/quote/paths.ts';
import { listQuoteOwners, type QuoteRow, quotesGrid } from '../../../core/quote/quotes-grid.ts';
import { shownStatus } from '../../../core/quote/status.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { Muted } from '../../foundation/controls/layout/layout.tsx';
import { Page } from '../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { Grid } from '../../foundation/grids/grid.tsx';
import type { Selectable } from '../../foundation/grids/use-row-selection.tsx';
import { useCan } from '../../foundation/session/session.ts';

const HandOverButton = lazy(() => import('../../features/deal-desk/hand-over-button.tsx'));
const NoQuotes = lazy(() => import('./no-quotes.tsx'));

// As many as fit a laptop's screen. Filters offers the others.
const COLUMNS = [
  'number',
  'name',
  'account',
  'status',
  'owner',
  'discount',
  'margin',
  'total',
  'currency',
  'close_date',
];
const OPPORTUNITY_COLUMNS = ['number', 'name', 'status', 'total', 'currency', 'updated'];

const percent = (value?: string | null): string => (value ? formatPercent(value) : '—');

const HAND_OVER: Selectable<QuoteRow> = {
  nameOf: ({ number, quote_type }) => (quote_type === 'LEGACY' ? null : number),
  actions: (quotes, clear) => (
    <Suspense>
      <HandOverButton quotes={quotes} onDone={clear} />
    </Suspense>
  ),
};

export default function QuotesScreen(): ReactNode {
  const opportunityId = useParams().opp_id;
  const mayCreate = useCan('create_quote');
  const mayHandOver = useCan('run_deal_desk');
  const owners = useQuery(listQuoteOwners, opportunityId ? null : {}).data ?? [];
  const navigate = useNavigate();
  const cells = {
    number: (row: QuoteRow) => (
      <span style={{ whiteSpace: 'nowrap' }}>
        <AppLink to={quotePath(row, !mayCreate)}>{row.number}</AppLink>
      </span>
    ),
    name: (row: QuoteRow) => (
      <div style={{ maxWidth: '45ch', overflowWrap: 'break-word' }}>
        {row.name} {opportunityId && row.is_primary && <StatusBadge label="Primary" />}{' '}
        {row.is_locked && <Muted>Locked</Muted>}
      </div>
    ),
    status: (row: QuoteRow) => <StatusBadge label={shownStatus(row)} />,
    discount: (row: QuoteRow) => percent(row.discount_pct),
    margin: (row: QuoteRow) => percent(row.margin_pct),
    annual_value: (row: QuoteRow) => (row.annual_value ? formatAmount(row.annual_value, row.currency_code) : '—'),
    total: (row: QuoteRow) => (row.total === null ? '—' : formatAmount(row.total, row.currency_code)),
  };
  return (
    <Page
      title={opportunityId ? 'Quotes for this opportunity' : 'Quotes'}
      actions={
        mayCreate && (
          <Button
            appearance="primary"
            icon={<AddRegular />}
            onClick={() => void navigate(createQuotePath(opportunityId))}
          >
            New quote
          </Button>
        )
      }
    >
      <Grid
        grid={quotesGrid}
        rowKey={({ id }) => id}
        opportunityId={opportunityId}
        defaultColumns={opportunityId ? OPPORTUNITY_COLUMNS : COLUMNS}
        options={{ owner: owners }}
        selectable={mayHandOver ? HAND_OVER : undefined}
        cells={cells}
        empty={
          <Suspense>
            <NoQuotes opportunityId={opportunityId} />
          </Suspense>
        }
      />
    </Page>
  );
}
