import type { ReactNode } from 'react';
import { countOf } from '../../../../core/foundation/text/words.ts';
import type { BundleSummary } from '../../../../core/reference/bundles/operations.ts';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { Row } from '../../../foundation/controls/layout/layout.tsx';

export function BundleStatus({ bundle }: { bundle: BundleSummary }): ReactNode {
  const { published_number, has_draft, is_retired, retired_skus } = bundle;
  if (is_retired) return <StatusBadge label="Retired" tone="pink" />;
  if (published_number === null) return <StatusBadge label="Not published" />;
  return (
    <Row>
      <StatusBadge label={`Version ${published_number} published`} tone="success" />
      {has_draft && <StatusBadge label="Unpublished changes" tone="warning" />}
      {retired_skus.length > 0 && <StatusBadge label={countOf(retired_skus.length, 'retired option')} tone="warning" />}
    </Row>
  );
}
