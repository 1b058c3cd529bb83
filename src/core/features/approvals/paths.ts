/** The decision page. Opening it does not approve or reject anything. */
export function decisionPath(quoteId: string): string {
  return `/cpq/approve-quote/${quoteId}/ref`;
}

export const APPROVALS_GRID_PATH = '/cpq/grid/quote-approvals/ref';
export const SIMULATOR_PATH = '/policy/approval-workflow-simulator/ref';

export function rulesPath(groupId: string = 'all'): string {
  return `/policy/manage-approval-admin/${groupId}/ref`;
}

export function templatePath(templateId: string = 'all'): string {
  return `/policy/manage-workflow-template/${templateId}/ref`;
}
