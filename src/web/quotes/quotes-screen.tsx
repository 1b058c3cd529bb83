import { Button } from '@fluentui/react-components';
import { AddRegular } from '@fluentui/react-icons/svg/add';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { formatAmount } from '../../core/money/format.ts';
import { createQuotePath, quotePath } from '../../core/quotes/paths.ts';
import { type QuoteRow, quotesGrid } from '../../core/quotes/quotes-grid.ts';
import { statusLabel } from '../../core/quotes/status.ts';
import { AppLink } from '../controls/app-link.tsx';
import { EmptyState } from '../controls/empty-state.tsx';
import { Muted } from '../controls/layout.tsx';
import { Page } from '../controls/page.tsx';
import { StatusBadge } from '../controls/status-badge.tsx';
import { Grid } from '../grids/grid.tsx';
import { useCan } from '../identity/session.ts';

const OPPORTUNITY_COLUMNS = ['number', 'name', 'status', 'total', 'currency', 'updated'];

export default function QuotesScreen(): ReactNode {
  const opportunityId = useParams().opp_id;
  const mayCreate = useCan('create_quote');
  const maySetUp = useCan('manage_settings') && !opportunityId;
  const navigate = useNavigate();
  const cells = {
    number: (row: QuoteRow) => (
      <span style={{ whiteSpace: 'nowrap' }}>
        <AppLink to={quotePath(row, !mayCreate)}>{row.number}</AppLink>
      </span>
    ),
    name: (row: QuoteRow) => (
      <>
        {row.name} {opportunityId && row.is_primary && <StatusBadge label="Primary" />}{' '}
        {row.is_locked && <Muted>Locked</Muted>}
      </>
    ),
    status: (row: QuoteRow) => <StatusBadge label={statusLabel(row)} />,
    total: (row: QuoteRow) => formatAmount(row.total, row.currency_code),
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
        defaultColumns={opportunityId ? OPPORTUNITY_COLUMNS : undefined}
        cells={cells}
        empty={
          <EmptyState
            title="No quotes yet"
            action={maySetUp && <AppLink to="/admin/setup">Open the set-up checklist</AppLink>}
          >
            {mayCreate && 'A new quote starts with the details of its opportunity filled in.'}
          </EmptyState>
        }
      />
    </Page>
  );
}
