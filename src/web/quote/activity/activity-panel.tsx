import { type ReactNode, useState } from 'react';
import type { Quote } from '../../../core/quote/quote.ts';
import { type TabDefinition, Tabs } from '../../foundation/controls/navigation/tabs.tsx';
import { SidePanel } from '../../foundation/controls/overlays/side-panel.tsx';
import { Attachments } from './attachments.tsx';
import { Comments } from './comments.tsx';
import { History } from './history.tsx';

export function activityTabs(quote: Quote): TabDefinition[] {
  return [
    { id: 'comments', label: 'Comments', content: <Comments quote={quote} /> },
    { id: 'attachments', label: 'Attachments', content: <Attachments quote={quote} /> },
    { id: 'history', label: 'History', content: <History quoteId={quote.id} /> },
  ];
}

export default function ActivityPanel({ quote, onClose }: { quote: Quote; onClose: () => void }): ReactNode {
  const selection = useState('comments');
  return (
    <SidePanel title={`Activity on ${quote.number}`} onClose={onClose}>
      <Tabs tabs={activityTabs(quote)} selection={selection} />
    </SidePanel>
  );
}
