import type { ReactNode } from 'react';
import { SavedHeadroom } from '../approvals/saved-headroom.tsx';
import { Split } from '../controls/layout.tsx';
import { MarginPanel } from '../costs/margin-panel.tsx';
import { DocumentActions, UnprintableWarning } from '../documents/document-actions.tsx';
import { QuoteScreen } from '../quotes/quote-screen.tsx';
import { TermsPanel } from './terms-panel.tsx';

export default function QuoteTermsScreen(): ReactNode {
  return (
    <QuoteScreen step="TNC">
      {(detail) => (
        <Split
          lead={<SavedHeadroom detail={detail} />}
          aside={
            <>
              <DocumentActions quote={detail.quote} />
              <MarginPanel quote={detail.quote} />
            </>
          }
        >
          <UnprintableWarning quote={detail.quote} />
          <TermsPanel quote={detail.quote} />
        </Split>
      )}
    </QuoteScreen>
  );
}
