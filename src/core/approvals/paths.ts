/** Opening it decides nothing. */
export function decisionPath(quoteId: string): string {
  return `/cpq/approve-quote/${quoteId}/ref`;
}

export const APPROVALS_GRID_PATH = '/cpq/grid/quote-approvals/ref';
export const SIMULATOR_PATH = '/policy/approval-workflow-simulator/ref';
