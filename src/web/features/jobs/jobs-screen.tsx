import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { listJobs, retryFailedJobs } from '../../../core/foundation/jobs/queue-operations.ts';
import { call } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Page } from '../../foundation/controls/layout/page.tsx';
import { Tabs } from '../../foundation/controls/navigation/tabs.tsx';
import { JobTable, REFRESH_MS } from './job-table.tsx';

export default function JobsScreen(): ReactNode {
  const { data } = useQuery(listJobs, { status: 'waiting', page: 0 }, { refreshInterval: REFRESH_MS });
  const retryAll = useAction(() => call(retryFailedJobs, {}), { success: 'The failed work is queued again.' });
  const tabs = (['waiting', 'failed'] as const).map((status) => ({
    id: status,
    label: (status === 'waiting' ? 'Waiting' : 'Failed') + (data ? ` (${data.counts[status]})` : ''),
    content: <JobTable status={status} />,
  }));
  return (
    <Page
      title="Background work"
      description="Mail, Salesforce updates, webhooks and other work that has not finished. Failures are kept for 30 days."
      actions={
        !!data?.counts.failed && (
          <Button appearance="primary" disabledFocusable={retryAll.isPending} onClick={() => retryAll.run()}>
            Retry all failed
          </Button>
        )
      }
    >
      {data?.is_mail_set_up === false && (
        <Banner intent="warning">
          Headroom has no mail server, so all mail waits here. Set SMTP_URL and MAIL_FROM, and restart Headroom.
        </Banner>
      )}
      <Tabs tabs={tabs} />
    </Page>
  );
}
