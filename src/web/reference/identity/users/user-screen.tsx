import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { USERS_PATH } from '../../../../core/reference/identity/paths.ts';
import { getUser } from '../../../../core/reference/identity/user-operations.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { StatusBadge } from '../../../foundation/controls/feedback/status-badge.tsx';
import { Stack } from '../../../foundation/controls/layout/layout.tsx';
import { Card, Page } from '../../../foundation/controls/layout/page.tsx';
import { AppLink } from '../../../foundation/controls/navigation/app-link.tsx';
import { DelegationsTable } from './delegations-table.tsx';
import { SignInMail } from './sign-in-mail.tsx';
import { UserActions } from './user-actions.tsx';
import { RolesTable, UserFacts, UserHistory } from './user-facts.tsx';

export default function UserScreen(): ReactNode {
  const query = useQuery(getUser, { email: useParams().email ?? '' });
  return (
    <Stack gap="s">
      <div>
        <AppLink to={USERS_PATH}>All users</AppLink>
      </div>
      <Loadable query={query}>
        {(detail) => (
          <Page
            title={detail.user.name}
            description={detail.user.email}
            badges={<StatusBadge label={detail.user.status} />}
            actions={<UserActions detail={detail} />}
          >
            <Card>
              <UserFacts user={detail.user} />
            </Card>
            <SignInMail user={detail.user} />
            <Card title="Roles">
              <RolesTable label="Roles" roles={detail.user.roles} accounts={detail.accounts} />
            </Card>
            {detail.delegations.length > 0 && (
              <Card title="Delegations">
                <DelegationsTable delegations={detail.delegations} />
              </Card>
            )}
            <Card title="History">
              <UserHistory entries={detail.history} />
            </Card>
          </Page>
        )}
      </Loadable>
    </Stack>
  );
}
