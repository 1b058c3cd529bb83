import type { ReactNode } from 'react';
import type { PolicyChange } from '../../../../core/features/approvals/describe-policy.ts';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { Row, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { Redline } from '../../../reference/clause-library/redline.tsx';

export function ChangeList({ changes }: { changes: readonly PolicyChange[] }): ReactNode {
  return changes.map(({ part, before, after }, index) => (
    <Stack key={index} gap="xs">
      <Row>
        <strong>{part}</strong>
        {before === null && <StatusBadge label="Added" tone="success" />}
        {after === null && <StatusBadge label="Removed" tone="red" />}
      </Row>
      <Redline before={before ?? ''} after={after ?? ''} />
    </Stack>
  ));
}
