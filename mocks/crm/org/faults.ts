/** The first three happen once. The others last until they are cleared. */
export const FAULT_LABELS = {
  expired_token: 'Expired token, once',
  locked_row: 'Locked row, once',
  timeout_after_commit: 'Time-out after the commit, once',
  file_storage_full: 'File storage is full',
  limit_exceeded: 'API limit exceeded',
  partial_failure: 'Partial failure: a validation rule refuses one line',
  ip_restricted: 'Login IP ranges refuse sellers’ tokens from Headroom’s server',
  outage: 'Outage',
} as const;
export type Fault = keyof typeof FAULT_LABELS;

/** Returns true if this is the injected fault, and clears it so that it happens only once. */
export function spendFault(crm: { fault: Fault | null }, fault: Fault): boolean {
  if (crm.fault !== fault) return false;
  crm.fault = null;
  return true;
}
