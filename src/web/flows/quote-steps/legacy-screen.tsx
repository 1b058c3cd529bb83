import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { Navigate } from 'react-router-dom';
import { accountPath } from '../../../core/features/contracts/contract.ts';
import { copyLegacyQuote, getLegacyQuote } from '../../../core/features/contracts/import-operations.ts';
import type { LegacyQuote } from '../../../core/features/contracts/legacy.ts';
import type { Option } from '../../../core/foundation/api/schemas.ts';
import { formatAmount, formatMoney, formatPercent, formatUnitPrice } from '../../../core/foundation/money/format.ts';
import { formatCount, listOf } from '../../../core/foundation/text/words.ts';
import { formatDate } from '../../../core/foundation/time/format.ts';
import { summaryPath } from '../../../core/quote/paths.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { OpportunityField } from '../../features/contracts/opportunity-field.tsx';
import { useRaise } from '../../features/contracts/use-raise.ts';
import { call } from '../../foundation/api/client.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { useForm } from '../../foundation/controls/inputs/use-form.ts';
import { Detail, Details } from '../../foundation/controls/layout/details.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { FormDialog } from '../../foundation/controls/overlays/dialogs.tsx';
import { useCan } from '../../foundation/session/session.ts';
import { QuoteScreen } from '../quote-page/quote-screen.tsx';

interface Props {
  quote: Quote;
  legacy: LegacyQuote;
}

function CopyDialog({ quote, legacy: { lines }, onClose }: Props & { onClose: () => void }): ReactNode {
  const raise = useRaise();
  const form = useForm({
    opportunity_id: { value: quote.opportunity_id, label: quote.opportunity_name } as Option | null,
  });
  const input = { id: quote.id, opportunity_id: form.values.opportunity_id?.value ?? '' };
  const replaced = new Set(
    lines.flatMap(({ sku, copies_as }) => (copies_as && copies_as !== sku ? `${sku} becomes ${copies_as}` : [])),
  );
  const lost = new Set(lines.flatMap(({ sku, copies_as }) => (copies_as ? [] : sku)));
  return (
    <FormDialog
      title="Copy to a current quote"
      form={form}
      submitLabel="Copy"
      onSubmit={() => raise(input, (values, copy_id) => call(copyLegacyQuote, { ...values, copy_id }))}
      onClose={onClose}
    >
      <div>The copy keeps the products, quantities and discounts, and takes today&apos;s prices.</div>
      {replaced.size > 0 && <Banner intent="info">{listOf([...replaced])}.</Banner>}
      {lost.size > 0 && <Banner intent="warning">No longer sold, and left out: {listOf([...lost])}.</Banner>}
      <OpportunityField required {...form.bind('opportunity_id')} />
    </FormDialog>
  );
}

function LegacyRecord({ quote, legacy }: Props): ReactNode {
  const [isCopying, setCopying] = useState(false);
  const currency = quote.fields.currency_code;
  const copyButton = useCan('create_quote') && (
    <Button appearance="primary" onClick={() => setCopying(true)}>
      Copy to a current quote
    </Button>
  );
  return (
    <>
      <Card title="Legacy quote" description="Imported from another system, and shown as it was." actions={copyButton}>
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
      {isCopying && <CopyDialog quote={quote} legacy={legacy} onClose={() => setCopying(false)} />}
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
