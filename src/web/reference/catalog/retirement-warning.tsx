import type { ReactNode } from 'react';
import { countOf, listOf } from '../../../core/foundation/text/words.ts';
import { listBundles } from '../../../core/reference/bundles/operations.ts';
import { countDraftsHolding } from '../../../core/reference/catalog/admin-operations.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';

const MAX_NAMED = 5;

interface Retired {
  sku?: string;
  family?: string;
}

function DraftsWarning(retired: Retired): ReactNode {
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

function BundlesWarning(retired: Retired): ReactNode {
  const { data = [] } = useQuery(listBundles, { offering: retired });
  const names = data
    .filter(({ is_retired, family }) => !is_retired && family !== retired.family)
    .map(({ name }) => name);
  if (names.length === 0) return null;
  const bundles = names.length > MAX_NAMED ? countOf(names.length, 'bundle') : listOf(names);
  return (
    <Banner intent="warning">
      This takes an option away from {bundles}. A bundle that needs the option cannot be configured until you publish it
      with another.
    </Banner>
  );
}

/** What retiring a product or a family does to quotes and bundles. */
export function RetirementWarning(retired: Retired): ReactNode {
  return (
    <>
      <DraftsWarning {...retired} />
      <BundlesWarning {...retired} />
    </>
  );
}
