import type { ReactNode } from 'react';
import { countOf } from '../../../core/foundation/text/words.ts';
import { countDraftsHolding } from '../../../core/reference/catalog/admin-operations.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';

/** What retiring a product or a family does to quotes. */
export function DraftsWarning(retired: { sku?: string; family?: string }): ReactNode {
  return (
    <Loadable query={useQuery(countDraftsHolding, retired)}>
      {({ count }) => (
        <Banner intent={count > 0 ? 'warning' : 'info'}>
          {count > 0
            ? `${countOf(count, 'draft quote')} will need another product before being submitted.`
            : 'No draft quote is affected.'}{' '}
          Issued quotes and contracts stay as they are.
        </Banner>
      )}
    </Loadable>
  );
}
