import { Button } from '@fluentui/react-components';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { useSnapshot } from 'valtio';
import { idSchema } from '../../../core/foundation/api/schemas.ts';
import { getQuote, type QuoteDetail } from '../../../core/quote/operations.ts';
import { quotePath, quotesPath } from '../../../core/quote/paths.ts';
import type { QuoteStatus } from '../../../core/quote/status.ts';
import { UnsavedEditsNotice } from '../../features/line-editor/unsaved-edits-notice.tsx';
import { useQuery } from '../../foundation/api/use-query.ts';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { Page } from '../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { host } from '../../foundation/host/host.ts';
import { openForms } from '../../foundation/host/unsaved-work.ts';
import { type FlushEdits, PendingEdits } from '../../quote/pending-edits.ts';
import { UnsavedShipping } from '../../quote/shipping/unsaved-shipping.tsx';
import { useFollowQuote } from '../../quote/use-follow-quote.ts';
import { QuoteActions } from './quote-actions.tsx';
import { QuoteBanners } from './quote-banners.tsx';
import { QuoteStanding } from './quote-standing.tsx';
import { QuoteStepper } from './quote-stepper.tsx';

const ActivityPanel = lazy(() => import('../../quote/activity/activity-panel.tsx'));

interface Props {
  /** The draft state that this screen works on. A quote in another state is sent to its own screen. */
  step?: Extract<QuoteStatus, 'INCOMPLETE' | 'SH_HW_CONFIG' | 'TNC'>;
  /** Beside the quote's own actions. */
  actions?: (detail: QuoteDetail) => ReactNode;
  children: (detail: QuoteDetail) => ReactNode;
}

function LoadedQuote({ detail, step, actions, children }: Props & { detail: QuoteDetail }): ReactNode {
  const { quote } = detail;
  const [flushes] = useState(() => new Set<FlushEdits>());
  const [showsActivity, setShowsActivity] = useState(false);
  const hasOpenForm = useSnapshot(openForms).count > 0;
  useFollowQuote(quote);
  // Leaving waits for a dialog with typed input, which would otherwise vanish when someone else moves the quote on.
  if (!hasOpenForm && step && step !== (quote.pre_archive_status_id ?? quote.status_id))
    return <Navigate to={quotePath(quote)} replace />;
  return (
    <PendingEdits value={flushes}>
      <Page
        title={quote.fields.quote_name}
        subheading={
          <>
            <QuoteStanding quote={quote} />
            <QuoteStepper detail={detail} />
          </>
        }
        actions={
          <>
            {actions?.(detail)}
            {step && <Button onClick={() => setShowsActivity(true)}>Activity</Button>}
            <QuoteActions quote={quote} isOnStep={step !== undefined} />
          </>
        }
      >
        <QuoteBanners detail={detail} />
        <UnsavedEditsNotice detail={detail} />
        <UnsavedShipping detail={detail} />
        {children(detail)}
      </Page>
      <Suspense>{showsActivity && <ActivityPanel quote={quote} onClose={() => setShowsActivity(false)} />}</Suspense>
    </PendingEdits>
  );
}

/** Loads the quote that the route's `id` names, and puts its heading, stepper and actions around a screen's content. */
export function QuoteScreen(props: Props): ReactNode {
  const id = idSchema.safeParse(useParams().id).data;
  const query = useQuery(getQuote, id ? { id } : null);
  if (!id || query.error?.code === 'NOT_FOUND') {
    return (
      <Page title="Quote not found">
        <EmptyState
          title="This quote does not exist, or you may not see it."
          action={<AppLink to={quotesPath(host().opportunityId)}>Back to the quotes</AppLink>}
        />
      </Page>
    );
  }
  return <Loadable query={query}>{(detail) => <LoadedQuote key={id} {...props} detail={detail} />}</Loadable>;
}
