export const SYNC_STATUS_LABELS = {
  waiting: 'Syncing',
  /** Salesforce did not answer, or asked to be left alone. It is tried again by itself. */
  retrying: 'Waiting for Salesforce',
  /** The opportunity has lines that someone entered by hand. */
  held: 'Needs confirmation',
  failed: 'Failed',
  synced: 'Synced',
} as const;
export type SyncStatus = keyof typeof SYNC_STATUS_LABELS;
