import { useEffect, useState } from 'react';

const PAUSE_MS = 600;

/**
 * The saved version, once it has stopped changing for a moment. Guidance is fetched only then, and not while the seller
 * types.
 */
export function useSettled(version: number): number {
  const [settled, setSettled] = useState(version);
  useEffect(() => {
    const timer = setTimeout(setSettled, PAUSE_MS, version);
    return () => clearTimeout(timer);
  }, [version]);
  return settled;
}
