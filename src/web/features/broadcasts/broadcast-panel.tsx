import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { listMyBroadcasts, markBroadcastsRead } from '../../../core/features/broadcasts/operations.ts';
import { call } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { TimeAgo } from '../../foundation/controls/feedback/time-ago.tsx';
import { Muted, Row } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';
import { SidePanel } from '../../foundation/controls/overlays/side-panel.tsx';

export default function BroadcastPanel({ onClose }: { onClose: () => void }): ReactNode {
  const query = useQuery(listMyBroadcasts, {});
  const markRead = useAction((ids: string[]) => call(markBroadcastsRead, { ids }));
  const unreadIds = query.data?.filter(({ is_read }) => !is_read).map(({ id }) => id) ?? [];
  const markAll = unreadIds.length > 1 && <Button onClick={() => markRead.run(unreadIds)}>Mark all as read</Button>;
  return (
    <SidePanel title="Broadcasts" onClose={onClose} actions={markAll}>
      <Loadable query={query}>
        {(broadcasts) =>
          broadcasts.length === 0 ? (
            <EmptyState title="No broadcasts">Announcements for you will show here.</EmptyState>
          ) : (
            broadcasts.map(({ id, title, message, starts_at, is_read }) => (
              <Card key={id} title={title} badges={!is_read && <StatusBadge label="New" />}>
                <p style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>{message}</p>
                <Row spread>
                  <Muted>
                    <TimeAgo instant={starts_at} />
                  </Muted>
                  {!is_read && (
                    <Button size="small" onClick={() => markRead.run([id])}>
                      Mark as read
                    </Button>
                  )}
                </Row>
              </Card>
            ))
          )
        }
      </Loadable>
    </SidePanel>
  );
}
