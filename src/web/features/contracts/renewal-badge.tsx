import type { ReactNode } from 'react';
import { type Contract, RENEWAL_STATE_LABELS, type RenewalState } from '../../../core/features/contracts/contract.ts';
import { StatusBadge, type Tone } from '../../foundation/controls/feedback/status-badge.tsx';

const TONES: Partial<Record<RenewalState, Tone>> = {
  renewed: 'success',
  partly_renewed: 'warning',
  not_renewing: 'pink',
};

export function RenewalBadge({ contract: { renewal_state } }: { contract: Contract }): ReactNode {
  return <StatusBadge label={RENEWAL_STATE_LABELS[renewal_state]} tone={TONES[renewal_state]} />;
}
