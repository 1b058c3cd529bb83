import type { ReactNode } from 'react';
import type { SearchHit } from '../../../core/features/search/operations.ts';
import { StatusBadge } from '../../foundation/controls/feedback/status-badge.tsx';
import { Detail, Details } from '../../foundation/controls/layout/details.tsx';
import { Muted } from '../../foundation/controls/layout/layout.tsx';
import { Modal } from '../../foundation/controls/overlays/dialogs.tsx';

/** For a user who quotes products but may not open the catalog. */
export default function SkuPreview({ hit, onClose }: { hit: SearchHit; onClose: () => void }): ReactNode {
  return (
    <Modal title={hit.title} onClose={onClose}>
      <Details>
        <Detail label="SKU">{hit.id}</Detail>
        <Detail label="Status">
          <StatusBadge label={hit.status ?? 'Active'} />
        </Detail>
      </Details>
      <p>{hit.detail}</p>
      <Muted>To see its price in a deal's currency, add it to a quote.</Muted>
    </Modal>
  );
}
