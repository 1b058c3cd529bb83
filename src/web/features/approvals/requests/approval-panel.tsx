import { Button, Select } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { quoteApproval } from '../../../../core/features/approvals/operations.ts';
import { decisionPath } from '../../../../core/features/approvals/paths.ts';
import type { ApprovalView, RequestView } from '../../../../core/features/approvals/view.ts';
import type { Quote } from '../../../../core/quote/quote.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { useCan } from '../../../foundation/session/session.ts';
import { CounterOfferBanner } from './counter-offer-banner.tsx';
import { Questions } from './questions.tsx';
import { RequestFlow } from './request-flow.tsx';

const OUTCOMES: Record<RequestView['status'], string> = {
  pending: 'pending',
  approved: 'approved',
  rejected: 'rejected',
  withdrawn: 'recalled',
};

function Approvals({ view, quote }: { view: ApprovalView; quote: Quote }): ReactNode {
  const navigate = useNavigate();
  const [chosen, choose] = useState<number>();
  const request = view.requests.find(({ revision }) => revision === chosen) ?? view.requests[0];
  if (!request) return null;
  const picker = (view.requests.length > 1 || request.revision !== quote.revision) && (
    <Select
      aria-label="Revision"
      size="small"
      value={String(request.revision)}
      onChange={(_event, { value }) => choose(Number(value))}
    >
      {view.requests.map(({ revision, status }) => (
        <option key={revision} value={revision}>{`Revision ${revision}, ${OUTCOMES[status]}`}</option>
      ))}
    </Select>
  );
  return (
    <Card title="Approvals" actions={picker}>
      {view.my_tasks.length > 0 && (
        <Banner
          intent="warning"
          actions={
            <Button appearance="primary" onClick={() => void navigate(decisionPath(view.quote_id))}>
              Review and decide
            </Button>
          }
        >
          This quote waits for your decision.
        </Banner>
      )}
      <CounterOfferBanner quote={quote} request={request} />
      {request.messages.length > 0 && <Questions view={view} request={request} />}
      <RequestFlow view={view} request={request} />
    </Card>
  );
}

/** A quote's approvals, for our own staff. It shows nothing until the quote has been submitted. */
export function ApprovalPanel({ quote }: { quote: Quote }): ReactNode {
  const isShown = useCan('see_internal_details');
  const query = useQuery(quoteApproval, isShown ? { quote_id: quote.id } : null, { revalidateOnFocus: true });
  return isShown && <Loadable query={query}>{(view) => <Approvals view={view} quote={quote} />}</Loadable>;
}
