import type { ReactNode } from 'react';
import { SavedHeadroom } from '../../features/approvals/headroom/saved-headroom.tsx';
import { ClausesPanel } from '../../features/clauses/clauses-panel.tsx';
import { CoverLetterCard } from '../../features/documents/cover-letter-card.tsx';
import { DocumentActions, UnprintableWarning } from '../../features/documents/document-actions.tsx';
import { TranslationWarning } from '../../features/documents/translation-warning.tsx';
import { MarginPanel } from '../../features/margin/margin-panel.tsx';
import { Split } from '../../foundation/controls/layout/layout.tsx';
import { QuoteScreen } from '../quote-page/quote-screen.tsx';

export default function ClausesScreen(): ReactNode {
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
          <TranslationWarning quote={detail.quote} />
          <CoverLetterCard quote={detail.quote} />
          <ClausesPanel quote={detail.quote} />
        </Split>
      )}
    </QuoteScreen>
  );
}
