import { useEffect, useRef } from 'react';
import { getOpportunityWrites } from '../../../core/features/crm/frame.ts';
import { quotesGrid } from '../../../core/quote/quotes-grid.ts';
import { refresh, useQuery } from '../../foundation/api/use-query.ts';
import { host } from '../../foundation/host/host.ts';
import { useCan } from '../../foundation/session/session.ts';
import { useAnnounceWrite } from './use-announce-write.ts';

const pollInterval = (writes?: { is_writing: boolean }): number => (writes?.is_writing ? 1000 : 4000);

/** Keeps the page around the frame up to date, whichever screen the frame shows and whoever changed the quote. */
export function useRecordRefresh(): void {
  const { opportunityId } = host();
  const input = useCan('see_quotes') && opportunityId ? { opportunity_id: opportunityId } : null;
  const { data } = useQuery(getOpportunityWrites, input, { refreshInterval: pollInterval, revalidateOnFocus: true });
  const syncId = data?.last_sync_id;
  useAnnounceWrite(syncId, data?.is_recent);

  // The frame's own list of quotes should agree with the record beside it.
  const listed = useRef(syncId);
  useEffect(() => {
    if (listed.current !== undefined && listed.current !== syncId) void refresh(quotesGrid.list, quotesGrid.count);
    listed.current = syncId;
  }, [syncId]);
}
