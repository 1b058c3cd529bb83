import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { isInBundle } from '../../../../core/features/line-editor/follow-bundles.ts';
import { checkQuoteBundles } from '../../../../core/features/line-editor/operations.ts';
import type { PricedDraft } from '../../../../core/features/line-editor/priced-draft.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import type { Configure } from './use-configuring.tsx';

interface Props {
  /** The quote, as last saved. */
  saved: { id: string; version: number };
  pricedDraft: PricedDraft;
  /** Left out for someone who may not edit. */
  configure?: Configure;
}

/** The bundles and parts that keep the draft from being submitted. A quote that has neither asks the server nothing. */
export function BundleNotices({ saved, pricedDraft, configure }: Props): ReactNode {
  const { lines, basis } = pricedDraft.content();
  const isConcerned = lines.some(isInBundle) || basis.products.some(({ sold_as }) => sold_as);
  const { data = [], error } = useQuery(checkQuoteBundles, isConcerned ? saved : null, { keepPreviousData: true });
  if (!isConcerned) return null;
  if (error) return <Banner intent="warning">The bundles could not be checked. {error.message}</Banner>;
  return data.map(({ message, reconfigure_id }, index) => {
    const line = pricedDraft.draft().lines.get(reconfigure_id ?? '');
    const action = line && configure && (
      <Button size="small" onClick={() => configure([line])}>
        Reconfigure
      </Button>
    );
    return (
      <Banner key={`${index} ${message}`} intent="warning" title="Before you submit:" actions={action}>
        {message}
      </Banner>
    );
  });
}
