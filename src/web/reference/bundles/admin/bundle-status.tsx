import type { ReactNode } from 'react';
import type { BundleSummary } from '../../../../core/reference/bundles/operations.ts';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { Row } from '../../../foundation/controls/layout/layout.tsx';

export function BundleStatus({ bundle: { published_number, has_draft } }: { bundle: BundleSummary }): ReactNode {
  if (published_number === null) return <StatusBadge label="Not published" />;
  return (
    <Row>
      <StatusBadge label={`Version ${published_number} published`} tone="success" />
      {has_draft && <StatusBadge label="Unpublished changes" tone="warning" />}
    </Row>
  );
}
