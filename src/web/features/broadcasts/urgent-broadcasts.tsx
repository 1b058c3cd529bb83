import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { listMyBroadcasts, markBroadcastsRead } from '../../../core/features/broadcasts/operations.ts';
import { call } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { POLLING } from '../../foundation/session/use-counts.ts';

export default function UrgentBroadcasts(): ReactNode {
  const { data = [] } = useQuery(listMyBroadcasts, {}, POLLING);
  const markRead = useAction((id: string) => call(markBroadcastsRead, { ids: [id] }));
  return data
    .filter(({ is_urgent, is_read }) => is_urgent && !is_read)
    .map(({ id, title, message }) => (
      <Banner
        key={id}
        intent="warning"
        title={title}
        actions={
          <Button size="small" onClick={() => markRead.run(id)}>
            Mark as read
          </Button>
        }
      >
        <p style={{ whiteSpace: 'pre-line' }}>{message}</p>
      </Banner>
    ));
}
