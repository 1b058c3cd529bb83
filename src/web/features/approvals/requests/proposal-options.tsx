import type { ReactNode } from 'react';
import { quoteApproval } from '../../../../core/features/approvals/operations.ts';
import { decisionPath } from '../../../../core/features/approvals/paths.ts';
import type { ApprovalView } from '../../../../core/features/approvals/view.ts';
import type { Quote } from '../../../../core/quote/quote.ts';
import { shownStatus } from '../../../../core/quote/status.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { Row, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { Card } from '../../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../../foundation/controls/navigation/app-link.tsx';
import { useOptions } from '../../../quote/proposals/use-options.ts';
import DecideSeveral, { type Wanted } from './decide-several.tsx';
import { RequestFigures } from './request-figures.tsx';

function useApproval(quote: Quote | undefined): ApprovalView | undefined {
  return useQuery(quoteApproval, quote ? { quote_id: quote.id } : null).data;
}

function wantedOf({ id, number, account_name }: Quote, view: ApprovalView | undefined): Wanted[] {
  return view?.my_tasks.slice(0, 1).map((task) => ({ ...task, quote_id: id, number, account_name })) ?? [];
}

/** The other options of the quote's proposal, which the approver can decide together with it. */
export default function ProposalOptions({ quote, view }: { quote: Quote; view: ApprovalView }): ReactNode {
  const others = useOptions(quote).flatMap((option) => (option.quote.id === quote.id ? [] : option.quote));
  // A proposal has at most three options.
  const views = [useApproval(others[0]), useApproval(others[1])];
  const wanted = [...wantedOf(quote, view), ...others.flatMap((other, index) => wantedOf(other, views[index]))];
  if (others.length === 0) return null;
  return (
    <Card
      title="The proposal’s other options"
      description={`This is option ${quote.option_number}. Each is approved by itself, and the buyer accepts one.`}
      actions={wanted.length > 1 && <DecideSeveral label={`Decide ${wanted.length} options together`} rows={wanted} />}
    >
      {others.map((other, index) => {
        const request = views[index]?.requests.find(({ revision }) => revision === other.revision);
        return (
          <Stack key={other.id} gap="s">
            <Row>
              <AppLink to={decisionPath(other.id)}>
                Option {other.option_number}, {other.number}: {other.fields.quote_name}
              </AppLink>
              <StatusBadge label={shownStatus(other)} />
            </Row>
            {request && <RequestFigures request={request} />}
          </Stack>
        );
      })}
    </Card>
  );
}
