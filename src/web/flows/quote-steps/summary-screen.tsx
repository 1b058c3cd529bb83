import { Suspense, lazy, type ReactNode, useMemo } from 'react';
import { Navigate } from 'react-router-dom';
import type { QuoteDetail } from '../../../core/quote/operations.ts';
import { summaryPath } from '../../../core/quote/paths.ts';
import { resultOf } from '../../../core/quote/revisions/result-of.ts';
import { schedulesOf, showsSchedule } from '../../../core/quote/schedules.ts';
import { shippedLines } from '../../../core/quote/shipping.ts';
import { ApprovalPanel } from '../../features/approvals/requests/approval-panel.tsx';
import { QuoteClauses } from '../../features/clauses/clauses-panel.tsx';
import { RenewalPanel } from '../../features/contracts/renewal-panel.tsx';
import { DocumentActions } from '../../features/documents/document-actions.tsx';
import { SentLinks } from '../../features/documents/sent-links.tsx';
import { MarginPanel } from '../../features/margin/margin-panel.tsx';
import { Split } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { Tabs } from '../../foundation/controls/navigation/tabs.tsx';
import { useSession } from '../../foundation/session/session.ts';
import { activityTabs } from '../../quote/activity/activity-panel.tsx';
import { DealCard } from '../../quote/deal-card.tsx';
import { MappedFields } from '../../quote/mapped-fields.tsx';
import { LineTable } from '../../quote/prices/line-table.tsx';
import { shownLevels } from '../../quote/prices/price-levels.ts';
import { ScheduleTable } from '../../quote/prices/schedule-table.tsx';
import { TaxNote } from '../../quote/prices/tax-note.tsx';
import { TotalsStrip } from '../../quote/prices/totals-strip.tsx';
import { ShipmentList } from '../../quote/shipping/shipment-list.tsx';
import { QuoteScreen } from '../quote-page/quote-screen.tsx';
import { PartnerNextStep } from './partner-next-step.tsx';

const ChangeEffect = lazy(() => import('../../features/contracts/changes/change-effect.tsx'));

function Summary({ detail }: { detail: QuoteDetail }): ReactNode {
  const { quote, lines, basis, shipments, frozen } = detail;
  const content = useMemo(() => ({ fields: quote.fields, lines, basis }), [quote.fields, lines, basis]);
  const result = useMemo(() => resultOf(content, frozen), [content, frozen]);
  const schedules = useMemo(() => (frozen ? frozen.schedules : schedulesOf(content)), [content, frozen]);
  const levels = shownLevels(useSession().user, quote, quote.fields.sales_channel);
  // The approvals come before the lines only while they are what holds the quote up.
  const isHeldUp = quote.status_id === 'PENDING_APPROVAL' || quote.status_id === 'REJECTED';
  return (
    <Split
      // A two-tier deal has four prices on each line, which would leave no room for the product's name.
      isWide={levels.length > 3}
      lead={<SentLinks quote={quote} />}
      aside={
        <>
          <DocumentActions quote={quote} />
          <MarginPanel quote={quote} />
          <DealCard detail={detail} lastDay={result.contract_end_date} />
        </>
      }
    >
      <PartnerNextStep quote={quote} />
      <Card>
        <TotalsStrip summary={result} levels={levels} />
        {frozen?.tax && <TaxNote estimate={frozen.tax} currency={result.currency_code} />}
      </Card>
      {isHeldUp && <ApprovalPanel quote={quote} />}
      <Suspense>{basis.change && <ChangeEffect detail={detail} change={basis.change} />}</Suspense>
      <Card>
        <Tabs
          tabs={[
            {
              id: 'lines',
              label: 'Lines',
              content: <LineTable {...{ content, result, levels }} frozenAs={frozen && quote} />,
            },
            {
              id: 'details',
              label: 'Details',
              content: <MappedFields values={quote.fields} sources={quote.sources} frozen={frozen?.form_fields} />,
            },
            showsSchedule(quote.fields) &&
              schedules !== undefined && {
                id: 'invoices',
                label: 'Invoices',
                content: <ScheduleTable {...{ schedules, levels }} currency={result.currency_code} />,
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
