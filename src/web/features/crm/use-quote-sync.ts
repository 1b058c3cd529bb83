import { useEffect, useRef } from 'react';
import { getQuoteSync, type Sync } from '../../../core/features/crm/sync-operations.ts';
import type { SyncStatus } from '../../../core/features/crm/sync-status.ts';
import type { Quote } from '../../../core/quote/quote.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { useAnnounceWrite } from './use-announce-write.ts';

/** A finished sync is still watched, as an autosave or an approver may start the next. */
const POLL_MS: Partial<Record<SyncStatus, number>> = { waiting: 700, retrying: 2000 };
const IDLE_POLL_MS = 5000;

function pollInterval(data?: { is_connected: boolean; latest: Sync | null }): number {
  if (data?.is_connected === false) return 0;
  return (data?.latest && POLL_MS[data.latest.status]) ?? IDLE_POLL_MS;
}

/** Follows the write-back, and has the page around the frame refresh after each. Undefined without a CRM. */
export function useQuoteSync(quote: Quote): Sync | null | undefined {
  const { data, mutate } = useQuery(getQuoteSync, { quote_id: quote.id }, { refreshInterval: pollInterval });
  const seenVersion = useRef(quote.version);
  useEffect(() => {
    if (seenVersion.current !== quote.version) void mutate();
    seenVersion.current = quote.version;
  }, [quote.version, mutate]);

  useAnnounceWrite(data && (data.latest?.status === 'synced' ? data.latest.id : null));
  return data?.is_connected ? data.latest : undefined;
}
