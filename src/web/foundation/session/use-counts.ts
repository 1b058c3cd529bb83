import { getMyBroadcastCount, myPendingApprovalCount } from '../../../core/reference/session/poll-operations.ts';
import { useQuery } from '../api/use-query.ts';
import { useSession } from './session.ts';

export const POLLING = { refreshInterval: 30_000, revalidateOnFocus: true };

export interface Counts {
  pendingApprovals: number;
  unreadBroadcasts: number;
  urgentBroadcasts: number;
}

export function useCounts(): Counts {
  const seesApprovals = useSession().menus.some(({ id }) => id === 'CPQ_QUOTE_APPROVALS');
  const approvals = useQuery(myPendingApprovalCount, seesApprovals ? {} : null, POLLING).data;
  const broadcasts = useQuery(getMyBroadcastCount, {}, POLLING).data?.[0];
  return {
    pendingApprovals: approvals?.pending_approval_count ?? 0,
    unreadBroadcasts: broadcasts?.unread_count ?? 0,
    urgentBroadcasts: broadcasts?.urgent_count ?? 0,
  };
}
