import type { ReactNode } from 'react';
import { DocumentActions, UnprintableWarning } from '../documents/document-actions.tsx';
import { Split } from '../controls/layout.tsx';
import { QuoteScreen } from '../quotes/quote-screen.tsx';
import { TermsPanel } from './terms-panel.tsx';

export default function QuoteTermsScreen(): ReactNode {
  return (
    <QuoteScreen step="TNC">
      {({ quote }) => (
        <Split aside={<DocumentActions quote={quote} />}>
          <UnprintableWarning quote={quote} />
          <TermsPanel quote={quote} isEditable />
        </Split>
      )}
    </QuoteScreen>
  );
}
