import { type ReactNode, useMemo } from 'react';
import { Navigate } from 'react-router-dom';
import { createLivePricing } from '../../core/pricing/live-pricing.ts';
import type { QuoteDetail } from '../../core/quotes/operations.ts';
import { summaryPath } from '../../core/quotes/paths.ts';
import { toPricingInput } from '../../core/quotes/pricing-input.ts';
import { shippedLines } from '../../core/quotes/shipping.ts';
import { ApprovalPanel } from '../approvals/approval-panel.tsx';
import { RenewalPanel } from '../contracts/renewal-panel.tsx';
import { Split } from '../controls/layout.tsx';
import { Card } from '../controls/page.tsx';
import { Tabs } from '../controls/tabs.tsx';
import { MarginPanel } from '../costs/margin-panel.tsx';
import { DocumentActions } from '../documents/document-actions.tsx';
import { SentLinks } from '../documents/sent-links.tsx';
import { useSession } from '../identity/session.ts';
import { QuoteClauses } from '../terms/terms-panel.tsx';
import { shownLevels } from '../workbench/price-levels.ts';
import { TotalsStrip } from '../workbench/totals-strip.tsx';
import { activityTabs } from './activity-panel.tsx';
import { DealCard } from './deal-card.tsx';
import { LineTable } from './line-table.tsx';
import { MappedFields } from './mapped-fields.tsx';
import { QuoteScreen } from './quote-screen.tsx';
import { ShipmentList } from './shipment-list.tsx';

function Summary({ detail }: { detail: QuoteDetail }): ReactNode {
  const { quote, lines, basis, shipments } = detail;
  const content = useMemo(() => ({ fields: quote.fields, lines, basis }), [quote.fields, lines, basis]);
  const pricing = useMemo(() => createLivePricing(toPricingInput(content), null), [content]);
  const summary = pricing.summary();
  const levels = shownLevels(useSession().user, quote, quote.fields.sales_channel);
  // The approvals come before the lines only while they are what holds the quote up.
  const isHeldUp = quote.status_id === 'PENDING_APPROVAL' || quote.status_id === 'REJECTED';
  return (
    <Split
      lead={<SentLinks quote={quote} />}
      aside={
        <>
          <DocumentActions quote={quote} />
          <MarginPanel quote={quote} />
          <DealCard detail={detail} lastDay={summary.contract_end_date} />
        </>
      }
    >
      <Card>
        <TotalsStrip summary={summary} levels={levels} />
      </Card>
      {isHeldUp && <ApprovalPanel quote={quote} />}
      <Card>
        <Tabs
          tabs={[
            { id: 'lines', label: 'Lines', content: <LineTable {...{ content, pricing, levels }} /> },
            {
              id: 'details',
              label: 'Details',
              content: <MappedFields values={quote.fields} sources={quote.sources} />,
            },
            shipments.length > 0 && {
              id: 'shipping',
              label: 'Shipping',
              content: <ShipmentList shipments={shipments} lines={shippedLines(content)} />,
            },
            { id: 'terms', label: 'Terms', content: <QuoteClauses quote={quote} /> },
            ...activityTabs(quote),
          ]}
        />
      </Card>
      <RenewalPanel quote={quote} />
      {!isHeldUp && <ApprovalPanel quote={quote} />}
    </Split>
  );
}

export default function SummaryScreen(): ReactNode {
  return (
    <QuoteScreen>
      {(detail) =>
        detail.quote.quote_type === 'LEGACY' ? (
          <Navigate to={summaryPath(detail.quote)} replace />
        ) : (
          <Summary detail={detail} />
        )
      }
    </QuoteScreen>
  );
}
