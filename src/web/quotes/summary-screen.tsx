import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import type { QuoteDetail } from '../../core/quotes/operations.ts';
import { summaryPath } from '../../core/quotes/paths.ts';
import { ApprovalPanel } from '../approvals/approval-panel.tsx';
import { MarginPanel } from '../costs/margin-panel.tsx';
import { DocumentActions } from '../documents/document-actions.tsx';
import { SendPanel } from '../documents/send-panel.tsx';
import { TermsPanel } from '../terms/terms-panel.tsx';
import { QuoteOverview } from './quote-overview.tsx';
import { QuoteScreen } from './quote-screen.tsx';

function Summary({ detail }: { detail: QuoteDetail }): ReactNode {
  const { quote } = detail;
  if (quote.quote_type === 'LEGACY') return <Navigate to={summaryPath(quote)} replace />;
  const aside = (
    <>
      <SendPanel quote={quote} />
      <DocumentActions quote={quote} />
      <MarginPanel quote={quote} />
    </>
  );
  return (
    <QuoteOverview detail={detail} aside={aside} below={<TermsPanel quote={quote} />}>
      <ApprovalPanel quote={quote} />
    </QuoteOverview>
  );
}

export default function SummaryScreen(): ReactNode {
  return <QuoteScreen>{(detail) => <Summary detail={detail} />}</QuoteScreen>;
}
