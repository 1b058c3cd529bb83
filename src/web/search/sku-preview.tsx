import type { ReactNode } from 'react';
import type { SearchHit } from '../../core/search/operations.ts';
import { Detail, Details } from '../controls/details.tsx';
import { Modal } from '../controls/dialogs.tsx';
import { Muted } from '../controls/layout.tsx';
import { StatusBadge } from '../controls/status-badge.tsx';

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
