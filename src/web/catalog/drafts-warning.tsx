import type { ReactNode } from 'react';
import { countDraftsHolding } from '../../core/catalog/admin-operations.ts';
import { countOf } from '../../core/text/words.ts';
import { useQuery } from '../api/use-query.ts';
import { Banner } from '../controls/banner.tsx';
import { Loadable } from '../controls/loadable.tsx';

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
