import type { ReactNode } from 'react';
import { countOf } from '../../../../core/foundation/text/words.ts';
import { type BundleReview, publishBundle, reviewBundle } from '../../../../core/reference/bundles/operations.ts';
import { call } from '../../../foundation/api/client.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { Loadable, Loading } from '../../../foundation/controls/feedback/loadable.tsx';
import { ConfirmDialog } from '../../../foundation/controls/overlays/dialogs.tsx';

const MAX_LISTED = 20;

function Finding({ title, items }: { title: string; items: readonly string[] }): ReactNode {
  if (items.length === 0) return null;
  return (
    <Banner intent="warning" title={title}>
      <ul style={{ margin: 0, paddingLeft: 20 }}>
        {[...new Set(items.slice(0, MAX_LISTED))].map((item) => (
          <li key={item}>{item}</li>
        ))}
        {items.length > MAX_LISTED && <li>And {items.length - MAX_LISTED} more.</li>}
      </ul>
    </Banner>
  );
}

function Findings({ review }: { review: BundleReview }): ReactNode {
  const { unbuildable, currencies, dead_options, default_problems, invalid_drafts } = review;
  if (unbuildable !== null) {
    return (
      <Banner intent="error" title="Nobody could build this bundle.">
        These rules cannot all hold: {unbuildable}
      </Banner>
    );
  }
  if ([currencies, dead_options, default_problems, invalid_drafts].every(({ length }) => length === 0)) {
    return (
      <Banner intent="success">
        Every option can be chosen, the default is valid, and no draft quote becomes invalid.
      </Banner>
    );
  }
  return (
    <>
      <Finding
        title={`${countOf(dead_options.length, 'option')} can never be chosen.`}
        items={dead_options.map(({ name, reason }) => (reason ? `${name}: ${reason}` : name))}
      />
      <Finding
        title="The default is not valid, so sellers would start on the nearest valid configuration."
        items={default_problems}
      />
      <Finding
        title="It cannot be built in every currency."
        items={currencies.map(({ currency, reason }) => `${currency}: ${reason}`)}
      />
      <Finding
        title={`${countOf(invalid_drafts.length, 'draft quote')} would have to be reconfigured before being submitted.`}
        items={invalid_drafts.map(({ number, owner_name, reason }) => `${number} (${owner_name}): ${reason}`)}
      />
    </>
  );
}

export function PublishDialog({ sku, onClose }: { sku: string; onClose: () => void }): ReactNode {
  const query = useQuery(reviewBundle, { sku });
  const review = query.isValidating ? undefined : query.data;
  return (
    <ConfirmDialog
      wide
      title="Publish this bundle?"
      submitLabel="Publish"
      submitDisabled={review?.unbuildable !== null}
      success="The bundle was published."
      onSubmit={() => review && call(publishBundle, { sku, version: review.version })}
      onClose={onClose}
    >
      <Loadable query={query}>
        {() => (review ? <Findings review={review} /> : <Loading message="Checking the bundle" />)}
      </Loadable>
    </ConfirmDialog>
  );
}
