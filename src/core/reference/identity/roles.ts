import * as z from 'zod';
import { keysOf } from '../../foundation/api/schemas.ts';

// Two identifiers are misspelled, as is `is_deligated_role`. Programs depend on them; only the labels are corrected.
export const ROLE_LABELS = {
  ROOT_ADMIN: 'Root admin',
  DEAL_DESK: 'Deal desk',
  DEAL_DESK_ADMIN: 'Deal desk admin',
  GENERAL_MANAGER: 'General manager',
  CFO: 'CFO',
  FINANCE_MANAGER: 'Finance manager',
  FINANCE_APPROVER: 'Finance approver',
  VP_FINAMCE: 'VP of finance',
  COMMS_OPS_DIRECTOR: 'Commercial operations director',
  COMMS_OPS_MANAGER: 'Commercial operations manager',
  MARGIN_USER: 'Margin user',
  MARGIN_CONTRIBUTOE: 'Margin contributor',
  CATALOG_ADMIN: 'Catalog admin',
  CATALOG_USER: 'Catalog user',
  USER_ADMIN: 'User admin',
  SALES_USER: 'Sales user',
  GAM: 'Global account manager',
  CSM_RENEWALS: 'Customer success manager, renewals',
  CAM: 'Channel account manager',
  RVP: 'Regional vice president',
  COTERM_USER: 'Co-term user',
  SES: 'Sales engineer',
  RENEWAL_USER: 'Renewals user',
  IT_ADMIN: 'IT admin',
  SALES_DIRECTOR: 'Sales director',
  LOGISTIC_MANAGER: 'Logistics manager',
  LEGAL_MANAGER: 'Legal manager',
  SR_CORP_COUNSEL: 'Senior corporate counsel',
  CUST_SUCCESS_TEAM: 'Customer success team',
  CEO: 'CEO',
  CRO: 'CRO',
  GAM_GM: 'General manager, global accounts',
} as const;

export const roleSchema = keysOf(ROLE_LABELS);
export type Role = z.infer<typeof roleSchema>;

export const roleEntrySchema = z.object({
  value: roleSchema,
  assignment: z.enum(['REGION', 'ACCOUNT']).nullable(),
  /** Region names or account ids. */
  assignment_value: z.array(z.string()),
  is_deligated_role: z.boolean(),
});
export type RoleEntry = z.infer<typeof roleEntrySchema>;

export const REGIONS = ['North America', 'Americas', 'LATAM', 'EMEA', 'APJ'] as const;

/** The regions or accounts that any of the roles is assigned to. */
export function assignedValues(roles: readonly RoleEntry[], assignment: 'REGION' | 'ACCOUNT'): string[] {
  return [...new Set(roles.filter((role) => role.assignment === assignment).flatMap((role) => role.assignment_value))];
}
