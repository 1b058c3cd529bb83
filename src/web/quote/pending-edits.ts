import { createContext, useContext, useEffect } from 'react';
import type { Quote } from '../../core/quote/quote.ts';

/** Saves whatever is still unsaved, and gives the version that the user then sees. It rejects if that fails. */
export type FlushEdits = () => Promise<number>;

export const PendingEdits = createContext(new Set<FlushEdits>());

/** For a step that saves by itself: every action on the quote first waits for `flush`. */
export function usePendingEdits(flush: FlushEdits): void {
  const flushes = useContext(PendingEdits);
  useEffect(() => {
    flushes.add(flush);
    return () => void flushes.delete(flush);
  }, [flushes, flush]);
}

/** Gives the quote's id and the version seen, once nothing is left to save. */
export function useSeenQuote(quote: Quote): () => Promise<{ id: string; version: number }> {
  const flushes = useContext(PendingEdits);
  return async () => {
    const versions = await Promise.all([...flushes].map((flush) => flush()));
    return { id: quote.id, version: Math.max(quote.version, ...versions) };
  };
}
