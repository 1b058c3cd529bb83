import { keysOf } from '../../foundation/api/schemas.ts';
import { ROLE_LABELS } from '../identity/roles.ts';

const { LEGAL_MANAGER, SR_CORP_COUNSEL, DEAL_DESK, VP_FINAMCE, CFO, GENERAL_MANAGER, CEO } = ROLE_LABELS;

/** The roles that can sign for a contracting entity. Each of them sees every quote. */
export const COUNTERSIGNER_LABELS = {
  NOBODY: 'Nobody',
  LEGAL_MANAGER,
  SR_CORP_COUNSEL,
  DEAL_DESK,
  VP_FINAMCE,
  CFO,
  GENERAL_MANAGER,
  CEO,
} as const;
export const countersignerSchema = keysOf(COUNTERSIGNER_LABELS);
export type Countersigner = keyof typeof COUNTERSIGNER_LABELS;
