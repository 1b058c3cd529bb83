export const SYNC_STATUS_LABELS = {
  waiting: 'Syncing',
  /** Salesforce did not answer, or refused because of a limit. The sync is retried automatically. */
  retrying: 'Waiting for Salesforce',
  /** The opportunity has lines that someone entered by hand. */
  held: 'Needs confirmation',
  failed: 'Failed',
  synced: 'Synced',
} as const;
export type SyncStatus = keyof typeof SYNC_STATUS_LABELS;
