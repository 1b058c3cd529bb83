import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { Navigate, useNavigate } from 'react-router-dom';
import { accountPath } from '../../../core/features/contracts/contract.ts';
import { getLegacyQuote, removeLegacyQuote } from '../../../core/features/contracts/import-operations.ts';
import type { LegacyQuote } from '../../../core/features/contracts/legacy.ts';
import { formatAmount, formatMoney, formatPercent, formatUnitPrice } from '../../../core/foundation/money/format.ts';
import { formatCount } from '../../../core/foundation/text/words.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { quotesPath, summaryPath } from '../../../core/quote/paths.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { CopyLegacyDialog } from '../../features/contracts/copy-legacy-dialog.tsx';
import { call } from '../../foundation/api/client.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { Detail, Details } from '../../foundation/controls/layout/details.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { ReasonDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { useCan } from '../../foundation/session/session.ts';
import { QuoteScreen } from '../quote-page/quote-screen.tsx';

interface Props {
  quote: Quote;
  legacy: LegacyQuote;
}

function RemoveDialog({ quote, legacy, onClose }: Props & { onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  async function remove(reason: string): Promise<void> {
    await call(removeLegacyQuote, { id: quote.id, reason });
    await navigate(quotesPath(quote.opportunity_id), { replace: true });
  }
  return (
    <ReasonDialog
      title={`Remove ${legacy.legacy_number}?`}
      submitLabel="Remove"
      success="The legacy quote is removed."
      onSubmit={remove}
      onClose={onClose}
    >
      This is for a quote that was imported wrongly. Its comments and files go with it, its copies stay, and it can be
      imported again afterwards.
    </ReasonDialog>
  );
}

function LegacyRecord({ quote, legacy }: Props): ReactNode {
  const [dialog, setDialog] = useState<'copy' | 'remove'>();
  const onClose = (): void => setDialog(undefined);
  const currency = quote.fields.currency_code;
  const actions = (
    <>
      {useCan('run_deal_desk') && <Button onClick={() => setDialog('remove')}>Remove</Button>}
      {useCan('create_quote') && (
        <Button appearance="primary" onClick={() => setDialog('copy')}>
          Copy to a current quote
        </Button>
      )}
    </>
  );
  return (
    <>
      <Card title="Legacy quote" description="Imported from another system, and shown as it was." actions={actions}>
        <Details>
          <Detail label="Total" figure>
            {formatMoney(legacy.total, currency)}
          </Detail>
          <Detail label="Original number">{legacy.legacy_number}</Detail>
          <Detail label="Date">{formatDate(legacy.issued_on)}</Detail>
          <Detail label="Account">
            <AppLink to={accountPath(quote.account_id)}>{quote.account_name}</AppLink>
          </Detail>
          <Detail label="Opportunity">{quote.opportunity_name}</Detail>
          <Detail label="Owner">{quote.owner.name}</Detail>
        </Details>
      </Card>
      <Card title="Lines" description={`In ${currency}`}>
        <DataTable
          label="Lines"
          rows={legacy.lines.map((line, position) => ({ ...line, position }))}
          rowKey={({ position }) => position}
          empty={null}
          pageSize={100}
          columns={[
            { id: 'sku', header: 'SKU', kind: 'tight', cell: ({ sku }) => sku, footer: 'Total' },
            { id: 'description', header: 'Description', cell: ({ description }) => description ?? '—' },
            { id: 'quantity', header: 'Quantity', kind: 'numeric', cell: ({ quantity }) => formatCount(quantity) },
            {
              id: 'price',
              header: 'Unit price',
              kind: 'numeric',
              cell: ({ unit_price }) => (unit_price ? formatUnitPrice(unit_price, currency) : '—'),
            },
            {
              id: 'discount',
              header: 'Discount',
              kind: 'numeric',
              cell: ({ discount_pct }) => (discount_pct ? formatPercent(discount_pct) : '—'),
            },
            {
              id: 'amount',
              header: 'Amount',
              kind: 'numeric',
              cell: ({ amount }) => formatAmount(amount, currency),
              footer: formatAmount(legacy.total, currency),
            },
          ]}
        />
      </Card>
      {dialog === 'copy' && <CopyLegacyDialog {...{ quote, legacy, onClose }} />}
      {dialog === 'remove' && <RemoveDialog {...{ quote, legacy, onClose }} />}
    </>
  );
}

function LegacySummary({ quote }: { quote: Quote }): ReactNode {
  const isStaff = useCan('see_internal_details');
  const isLegacy = quote.quote_type === 'LEGACY';
  const query = useQuery(getLegacyQuote, isStaff && isLegacy ? { id: quote.id } : null);
  if (!isLegacy) return <Navigate to={summaryPath(quote)} replace />;
  if (!isStaff)
    return (
      <Banner intent="info">This quote was made in an earlier system. Ask your channel manager for its details.</Banner>
    );
  return <Loadable query={query}>{(legacy) => <LegacyRecord quote={quote} legacy={legacy} />}</Loadable>;
}

export default function LegacyScreen(): ReactNode {
  return <QuoteScreen>{({ quote }) => <LegacySummary quote={quote} />}</QuoteScreen>;
}
