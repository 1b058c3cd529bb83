import { Button } from '@fluentui/react-components';
import { AddRegular } from '@fluentui/react-icons/svg/add';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { formatAmount } from '../../core/foundation/money/format.ts';
import { createQuotePath, quotePath } from '../../core/quote/paths.ts';
import { type QuoteRow, quotesGrid } from '../../core/quote/quotes-grid.ts';
import { statusLabel } from '../../core/quote/status.ts';
import { EmptyState } from '../foundation/controls/feedback/empty-state.tsx';
import { StatusBadge } from '../foundation/controls/feedback/status-badge.tsx';
import { Muted } from '../foundation/controls/layout/layout.tsx';
import { Page } from '../foundation/controls/layout/page.tsx';
import { AppLink } from '../foundation/controls/navigation/app-link.tsx';
import { Grid } from '../foundation/grids/grid.tsx';
import { useCan } from '../foundation/session/session.ts';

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
