import { useEffect, useEffectEvent } from 'react';
import { getQuoteVersion } from '../../core/quote/operations.ts';
import type { Quote } from '../../core/quote/quote.ts';
import { read } from '../foundation/api/client.ts';
import { refresh } from '../foundation/api/use-query.ts';

const POLL_MS = 5000;

/** By quote, the last version that this page saved. Loading that again would show nothing new. */
const ownVersions = new Map<string, number>();

export function noteOwnVersion(quoteId: string, version: number): void {
  ownVersions.set(quoteId, version);
}

/** Reloads the screen when anything happens to the quote. It asks every few seconds while the page is visible. */
export function useFollowQuote({ id, version }: Pick<Quote, 'id' | 'version'>): void {
  const shownVersion = useEffectEvent(() => version);
  useEffect(() => {
    const listening = new AbortController();
    // The quote alone may be loaded again meanwhile, which leaves the rest of the screen at the older version.
    let knownVersion = shownVersion();
    let knownActivity: string | undefined;
    let isLooking = false;

    async function look(): Promise<void> {
      if (document.hidden || isLooking) return;
      isLooking = true;
      // If this poll fails, the next one catches up.
      const now = await read(getQuoteVersion, { id }).catch(() => undefined);
      isLooking = false;
      if (!now || listening.signal.aborted) return;
      const hasChanged =
        now.version > Math.max(knownVersion, ownVersions.get(id) ?? 0) ||
        now.activity !== (knownActivity ?? now.activity);
      [knownVersion, knownActivity] = [now.version, now.activity];
      if (hasChanged) await refresh();
    }

    const lookNow = (): void => void look();
    const poll = setInterval(lookNow, POLL_MS);
    addEventListener('focus', lookNow, listening);
    addEventListener('online', lookNow, listening);
    document.addEventListener('visibilitychange', lookNow, listening);
    lookNow();
    return () => {
      clearInterval(poll);
      listening.abort();
    };
  }, [id]);
}
