import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { lazy, type ReactNode, Suspense, useMemo, useRef } from 'react';
import { useParams } from 'react-router-dom';
import { quoteApproval } from '../../../../core/features/approvals/operations.ts';
import { APPROVALS_GRID_PATH } from '../../../../core/features/approvals/paths.ts';
import { type ApprovalView, counterOfferIn, type RequestView } from '../../../../core/features/approvals/view.ts';
import { formatPercent } from '../../../../core/foundation/money/format.ts';
import { listOf } from '../../../../core/foundation/text/words.ts';
import { getQuote, type QuoteDetail } from '../../../../core/quote/operations.ts';
import { viewPath } from '../../../../core/quote/paths.ts';
import { shownStatus } from '../../../../core/quote/status.ts';
import { CHANNEL_LABELS, DEAL_TYPE_LABELS } from '../../../../core/reference/quote-fields/fields.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { Stack } from '../../../foundation/controls/layout/layout.tsx';
import { Card, Page } from '../../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../../foundation/controls/navigation/app-link.tsx';
import { Comparison } from '../../../quote/comparison.tsx';
import { ApprovalStepper } from '../flow/flow-diagram.tsx';
import { DealBackground } from './deal-background.tsx';
import { DecisionForm } from './decision-form.tsx';
import { Questions } from './questions.tsx';
import { QuotedLines } from './quoted-lines.tsx';
import { RequestFigures } from './request-figures.tsx';
import { RequestFlow } from './request-flow.tsx';
import { EarlierComments, NonStandardClauses, WhyYouAreAsked } from './what-is-asked.tsx';

const ChangeEffect = lazy(() => import('../../contracts/changes/change-effect.tsx'));
const ProposalOptions = lazy(() => import('./proposal-options.tsx'));

// On a phone the order is: what is asked, the decision, then the detail behind it.
const useStyles = makeStyles({
  columns: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) 380px',
    gridTemplateRows: 'auto 1fr',
    gap: tokens.spacingHorizontalL,
    alignItems: 'start',
    '@media (max-width: 1024px)': { gridTemplateColumns: 'minmax(0, 1fr)' },
  },
  decision: { gridRow: 'span 2' },
  shortcut: { '@media (min-width: 1025px)': { display: 'none' } },
});

function standingInWords({ status, flow, revision }: RequestView): string {
  if (status === 'withdrawn') return `The seller recalled revision ${revision}, so there is nothing to decide.`;
  const counter = counterOfferIn(flow);
  if (counter) return `${counter.by} offered up to ${formatPercent(counter.percent)} on revision ${revision}.`;
  if (status !== 'pending') return `Revision ${revision} is ${status}.`;
  return `It waits for ${listOf(
    flow
      .flat()
      .filter((node) => node.status === 'pending')
      .map(({ group_name }) => group_name),
  )}.`;
}

function Request({
  detail,
  view,
  request,
}: {
  detail: QuoteDetail;
  view: ApprovalView;
  request: RequestView;
}): ReactNode {
  const styles = useStyles();
  const { quote, lines, basis } = detail;
  const content = useMemo(() => ({ fields: quote.fields, lines, basis }), [quote.fields, lines, basis]);
  const decision = useRef<HTMLDivElement>(null);
  const previous = view.requests[1];
  return (
    <>
      {request.flow.length > 1 && <ApprovalStepper flow={request.flow} />}
      {view.my_tasks.length === 0 && (
        <Banner
          intent={request.status === 'approved' ? 'success' : 'info'}
          actions={<AppLink to={APPROVALS_GRID_PATH}>Back to your approvals</AppLink>}
        >
          {standingInWords(request)} {view.conflict}
        </Banner>
      )}
      <div className={styles.columns}>
        <Stack gap="l">
          <Card title="What is asked">
            <RequestFigures request={request} previous={previous} />
          </Card>
          <Suspense>{quote.option_number && <ProposalOptions quote={quote} view={view} />}</Suspense>
          <WhyYouAreAsked view={view} request={request} />
          {view.my_tasks.length > 0 && (
            <Button className={styles.shortcut} onClick={() => decision.current?.querySelector('textarea')?.focus()}>
              Skip to your decision
            </Button>
          )}
          {request.revision === quote.revision && <DealBackground quote={quote} request={request} />}
          <NonStandardClauses clauses={view.clauses} />
          {previous && (
            <Card title={`What changed since revision ${previous.revision}`}>
              <EarlierComments request={previous} />
              <Comparison
                quote={quote}
                before={{ id: quote.id, revision: previous.revision }}
                after={{ id: quote.id, revision: request.revision }}
              />
            </Card>
          )}
        </Stack>
        <Stack gap="l" className={styles.decision}>
          {request.messages.length > 0 && (
            <Card title="Questions">
              <Questions view={view} request={request} />
            </Card>
          )}
          {view.my_tasks.length > 0 && (
            <div ref={decision}>
              <DecisionForm view={view} />
            </div>
          )}
          <Card title="Approvals">
            <RequestFlow view={view} request={request} />
          </Card>
        </Stack>
        {request.revision === quote.revision && (
          <Stack gap="l">
            <Suspense>{basis.change && <ChangeEffect detail={detail} change={basis.change} />}</Suspense>
            {lines.length > 0 && (
              <Card title="Lines">
                <QuotedLines content={content} frozen={detail.frozen} />
              </Card>
            )}
          </Stack>
        )}
      </div>
    </>
  );
}

function Decision({ detail, view }: { detail: QuoteDetail; view: ApprovalView }): ReactNode {
  const { quote } = detail;
  const [request] = view.requests;
  const deal = [
    quote.owner.name,
    DEAL_TYPE_LABELS[quote.deal_type],
    CHANNEL_LABELS[quote.fields.sales_channel],
    quote.region,
  ];
  return (
    <Page
      title={`${quote.number} for ${quote.account_name}`}
      badges={<StatusBadge label={shownStatus(quote)} />}
      description={
        <>
          {quote.fields.quote_name}, revision {quote.revision} · {deal.filter(Boolean).join(' · ')}
        </>
      }
      actions={<AppLink to={viewPath(quote.id)}>Open the quote</AppLink>}
    >
      {request ? (
        <Request detail={detail} view={view} request={request} />
      ) : (
        <Banner intent="info">This quote has not been submitted, so there is nothing to decide.</Banner>
      )}
    </Page>
  );
}

// The page never reloads by itself, because a decision must name the version that the approver has read.
export default function DecisionScreen(): ReactNode {
  const id = useParams().id ?? '';
  const settled = { revalidateOnReconnect: false };
  const [detail, view] = [useQuery(getQuote, { id }, settled), useQuery(quoteApproval, { quote_id: id }, settled)];
  return (
    <Loadable query={detail}>
      {(detail) => <Loadable query={view}>{(view) => <Decision detail={detail} view={view} />}</Loadable>}
    </Loadable>
  );
}
