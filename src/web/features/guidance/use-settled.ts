import { useEffect, useState } from 'react';

const PAUSE_MS = 600;

/** A saved version, once no other has followed it for a moment. Guidance is asked for then, and not while typing. */
export function useSettled(version: number): number {
  const [settled, setSettled] = useState(version);
  useEffect(() => {
    const timer = setTimeout(setSettled, PAUSE_MS, version);
    return () => clearTimeout(timer);
  }, [version]);
  return settled;
}
