import type { ReactNode } from 'react';
import type { PolicyChange } from '../../../core/approvals/describe-policy.ts';
import { Row, Stack } from '../../controls/layout.tsx';
import { StatusBadge } from '../../controls/status-badge.tsx';
import { Redline } from '../../terms/redline.tsx';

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
