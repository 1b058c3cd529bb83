import { type ReactNode, useState } from 'react';
import { listMyMail, MAILS_PER_PAGE, type SentMail } from '../../../core/foundation/mail/operations.ts';
import { formatInstant } from '../../../core/foundation/time/format.ts';
import { useQuery } from '../../foundation/api/use-query.ts';
import { type Column, DataTable } from '../../foundation/controls/data-table/data-table.tsx';
import { Pager } from '../../foundation/controls/data-table/pager.tsx';
import { EmptyState } from '../../foundation/controls/feedback/empty-state.tsx';
import { Loadable } from '../../foundation/controls/feedback/loadable.tsx';
import { mailRefreshInterval, MailStatus } from '../../foundation/controls/feedback/mail-status.tsx';
import { Card, Page } from '../../foundation/controls/layout/page.tsx';

const COLUMNS: Column<SentMail>[] = [
  { id: 'at', header: 'When', kind: 'tight', cell: ({ queued_at }) => formatInstant(queued_at) },
  { id: 'to', header: 'To', cell: ({ to }) => to },
  { id: 'subject', header: 'Subject', cell: ({ subject }) => subject },
  { id: 'status', header: 'Status', cell: (mail) => <MailStatus mail={mail} /> },
];

export default function SentMailScreen(): ReactNode {
  const [page, setPage] = useState(0);
  const query = useQuery(listMyMail, { page }, { refreshInterval: (data) => mailRefreshInterval(data?.mails ?? []) });
  return (
    <Page title="Sent mail" description="The mail that your actions have sent in the last 30 days.">
      <Card>
        <Loadable query={query}>
          {({ mails, has_more }) => (
            <>
              <DataTable
                label="Sent mail"
                columns={COLUMNS}
                rows={mails}
                rowKey={({ id }) => String(id)}
                empty={<EmptyState title="You have sent no mail" />}
              />
              <Pager
                page={page}
                pageSize={MAILS_PER_PAGE}
                rowsShown={mails.length}
                hasMore={has_more}
                onPage={setPage}
              />
            </>
          )}
        </Loadable>
      </Card>
    </Page>
  );
}
