import type { ReactNode } from 'react';
import { accountPath } from '../../core/features/contracts/contract.ts';
import { formatPercent } from '../../core/foundation/money/format.ts';
import { formatDate } from '../../core/foundation/time/format.ts';
import type { QuoteDetail } from '../../core/quote/operations.ts';
import {
  CHANNEL_LABELS,
  DEAL_TYPE_LABELS,
  QUOTE_TYPE_LABELS,
  BILLING_LABELS,
  isBilledYearly,
} from '../../core/reference/quote-fields/fields.ts';
import { Detail, Details } from '../foundation/controls/layout/details.tsx';
import { Card } from '../foundation/controls/layout/page.tsx';
import { AppLink } from '../foundation/controls/navigation/app-link.tsx';
import { useCan } from '../foundation/session/session.ts';

export function DealCard({ detail: { quote, basis }, lastDay }: { detail: QuoteDetail; lastDay: string }): ReactNode {
  const { fields } = quote;
  const mayOpenAccount = useCan('see_internal_details');
  const facts: [string, ReactNode][] = [
    [
      'Account',
      mayOpenAccount ? (
        <AppLink key="account" to={accountPath(quote.account_id)}>
          {quote.account_name}
        </AppLink>
      ) : (
        quote.account_name
      ),
    ],
    ['Opportunity', quote.opportunity_name],
    ['Owner', quote.owner.name],
    ['Type', `${QUOTE_TYPE_LABELS[quote.quote_type]}, ${DEAL_TYPE_LABELS[quote.deal_type]}`],
    ['Term', `${formatDate(fields.contract_start_date)} to\n${formatDate(lastDay)}`],
    ['Discount', formatPercent(fields.discount_pct ?? basis.rates.negotiated?.discount_pct ?? '0')],
    ['Channel', CHANNEL_LABELS[fields.sales_channel]],
    ['Reseller', fields.sales_channel !== 'DIRECT' && fields.reseller_name],
    ['Distributor', fields.sales_channel === 'T2' && fields.distributor_name],
    ['Contracting entity', fields.contracting_entity_name],
    ['Payment term', fields.payment_term_name],
    ['Billing', !isBilledYearly(fields) && BILLING_LABELS[fields.billing_frequency ?? 'ANNUAL']],
    ['Free months', fields.free_months ? String(fields.free_months) : null],
    ['Valid through', quote.valid_until && formatDate(quote.valid_until)],
    ['Purchase order', quote.purchase_order],
    ['ERP order', quote.erp_order_number],
  ];
  return (
    <Card title="Deal">
      <Details>
        {facts.map(
          ([label, value]) =>
            value && (
              <Detail key={label} label={label}>
                {value}
              </Detail>
            ),
        )}
      </Details>
    </Card>
  );
}
