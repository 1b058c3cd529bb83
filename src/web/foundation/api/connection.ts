import { proxy } from 'valtio';

export const connection = proxy({
  /** The user that the screen was drawn for. */
  user_id: null as string | null,
  session_expired: false,
});

let held: (() => void)[] = [];

/** Resolves once the same user has signed in again. */
export function waitForSignIn(): Promise<void> {
  connection.session_expired = true;
  return new Promise((resolve) => held.push(resolve));
}

export function connectAs(userId: string | null): void {
  // What one user asked for is never sent in another's name.
  const released = userId === connection.user_id ? held : [];
  held = [];
  connection.user_id = userId;
  connection.session_expired = false;
  for (const release of released) release();
}
