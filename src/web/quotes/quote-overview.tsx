import { type ReactNode, useMemo } from 'react';
import { createLivePricing } from '../../core/pricing/live-pricing.ts';
import type { QuoteDetail } from '../../core/quotes/operations.ts';
import { toPricingInput } from '../../core/quotes/pricing-input.ts';
import { shippedLines } from '../../core/quotes/shipping.ts';
import { Split } from '../controls/layout.tsx';
import { Card } from '../controls/page.tsx';
import { Tabs } from '../controls/tabs.tsx';
import { useSession } from '../identity/session.ts';
import { shownLevels } from '../workbench/price-levels.ts';
import { TotalsStrip } from '../workbench/totals-strip.tsx';
import { activityTabs } from './activity-panel.tsx';
import { DealCard } from './deal-card.tsx';
import { LineTable } from './line-table.tsx';
import { MappedFields } from './mapped-fields.tsx';
import { ShipmentList } from './shipment-list.tsx';

interface Props {
  detail: QuoteDetail;
  /** Panels above the deal's. */
  aside?: ReactNode;
  /** Panels between the totals and the lines. */
  children?: ReactNode;
  below?: ReactNode;
}

/** A whole quote, for reading. */
export function QuoteOverview({ detail, aside, children, below }: Props): ReactNode {
  const { quote, lines, basis, shipments } = detail;
  const content = useMemo(() => ({ fields: quote.fields, lines, basis }), [quote.fields, lines, basis]);
  const pricing = useMemo(() => createLivePricing(toPricingInput(content), null), [content]);
  const summary = pricing.summary();
  const levels = shownLevels(useSession().user, quote, quote.fields.sales_channel);
  return (
    <Split
      aside={
        <>
          {aside}
          <DealCard detail={detail} lastDay={summary.contract_end_date} />
        </>
      }
    >
      <Card>
        <TotalsStrip summary={summary} levels={levels} />
      </Card>
      {children}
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
            ...activityTabs(quote),
          ]}
        />
      </Card>
      {below}
    </Split>
  );
}
