import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { summaryPath } from '../../core/quotes/paths.ts';
import { MarginPanel } from '../costs/margin-panel.tsx';
import { QuoteOverview } from './quote-overview.tsx';
import { QuoteScreen } from './quote-screen.tsx';

export default function SummaryScreen(): ReactNode {
  return (
    <QuoteScreen>
      {(detail) =>
        detail.quote.quote_type === 'LEGACY' ? (
          <Navigate to={summaryPath(detail.quote)} replace />
        ) : (
          <QuoteOverview detail={detail} aside={<MarginPanel quote={detail.quote} />} />
        )
      }
    </QuoteScreen>
  );
}
