import { useEffect, useRef } from 'react';
import { host } from '../../foundation/host/host.ts';

let lastAnnounced: number | undefined;

/**
 * Has the page around the frame refresh, once for each write-back. The id is undefined until it has loaded. The one
 * that is there at first counts only if it `isRecent`, since the page already shows anything older.
 */
export function useAnnounceWrite(syncId: number | null | undefined, isRecent: boolean = false): void {
  const seen = useRef(syncId);
  useEffect(() => {
    const isNews = isRecent || (seen.current !== undefined && seen.current !== syncId);
    seen.current = syncId;
    if (syncId == null || !isNews || syncId === lastAnnounced) return;
    lastAnnounced = syncId;
    host().announceChange(syncId);
  }, [syncId, isRecent]);
}
