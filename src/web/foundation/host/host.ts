import type { ComponentType, ReactNode } from 'react';

/** All that differs between the site and a frame. Screens use what it supplies, and never ask which it is. */
export interface Host {
  Router: ComponentType<{ children: ReactNode }>;
  /** Shown in place of a screen when there is no session. */
  SignedOut: ComponentType;
  /** Shown over the screen when the session ends during work. It gets a new one, then loads it. */
  SessionEnded?: ComponentType;
  /** A frame has the surrounding page's navigation, and little room. */
  chrome: 'full' | 'compact';
  /** The opportunity that the surrounding page shows. */
  opportunityId: string | null;
  /** Null where the session is a cookie. */
  bearerToken: () => string | null;
  /** Tells the surrounding page that this write-back has changed its record. */
  announceChange: (syncId: number) => void;
  /** A frame's own controls, at the end of its row of navigation. */
  Controls?: ComponentType;
}

let current: Host | undefined;

export function installHost(chosen: Host): void {
  current = chosen;
}

export function host(): Host {
  if (!current) throw new Error('The host is asked for before the bundle has chosen one.');
  return current;
}
