import type { ReactNode } from 'react';
import { getOpportunity } from '../../../core/features/crm/operations.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { AppLink } from '../../foundation/controls/navigation/app-link.tsx';
import { useCan } from '../../foundation/session/session.ts';

/** Salesforce may show an opportunity to someone whom Headroom does not, so an empty list need not mean that it has no quotes. */
export default function NoQuotes({ opportunityId }: { opportunityId: string | undefined }): ReactNode {
  const mayCreate = useCan('create_quote');
  const maySetUp = useCan('manage_settings') && !opportunityId;
  const { error, isLoading } = useQuery(getOpportunity, opportunityId ? { id: opportunityId } : null);
  if (isLoading && !error) return null;
  if (error?.code === 'NOT_FOUND') {
    return (
      <EmptyState title="You cannot quote on this opportunity">
        Its quotes are shown to its owner, its team and those who cover its region or its account. It must also have an
        account in Salesforce.
      </EmptyState>
    );
  }
  return (
    <EmptyState
      title="No quotes yet"
      action={maySetUp && <AppLink to="/admin/setup">Open the set-up checklist</AppLink>}
    >
      {mayCreate && 'A new quote starts with the details of its opportunity filled in.'}
    </EmptyState>
  );
}
