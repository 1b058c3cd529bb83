import type { Client } from '../../support/client.ts';
import type { TestApp } from '../../support/test-app.ts';

export interface Scene {
  app: TestApp;
  /** The user who makes the edit: deal desk, or else the admin, or else the first in the operation's access row. */
  user: Client;
  /** Calls an operation by its name, as that user. */
  // oxlint-disable-next-line no-explicit-any -- Rows name operations as the access table does, so they have no types.
  call: (name: string, input?: object) => Promise<any>;
}

/**
 * For each operation that takes a `version` or a key of its own: a function that sets a record up and gives an input
 * that changes it, at its present version. `READS` marks one whose version only tells a cache apart.
 */
export type EditTable = Record<string, ((scene: Scene) => Promise<object>) | typeof READS>;

export const READS = 'reads';
