import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { listOf } from '../../../../core/foundation/text/words.ts';
import { profilePath } from '../../../../core/reference/identity/paths.ts';
import { getMyProfile, type UserDetail } from '../../../../core/reference/identity/user-operations.ts';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { Banner } from '../../../foundation/controls/feedback/banner.tsx';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { Card, Page } from '../../../foundation/controls/layout/page.tsx';
import { Tabs } from '../../../foundation/controls/navigation/tabs.tsx';
import { useCan, useSession } from '../../../foundation/session/session.ts';
import { RolesTable, UserFacts, UserHistory } from '../users/user-facts.tsx';
import { ApiTokensTab } from './api-tokens-tab.tsx';
import { DelegationTab } from './delegation-tab.tsx';
import { PasscodeCard } from './passcode-card.tsx';
import { PasswordCard } from './password-card.tsx';

function Overview({ user, accounts }: UserDetail): ReactNode {
  const { delegators, delegated_roles } = useSession().user;
  return (
    <>
      <Card>
        <UserFacts user={user} />
      </Card>
      <Card title="Your roles" description="A user admin can change these.">
        <RolesTable label="Your roles" roles={user.roles} accounts={accounts} />
      </Card>
      {delegated_roles.length > 0 && (
        <Card title="Delegated roles" description={`Lent to you by ${listOf(delegators.map(({ name }) => name))}.`}>
          <RolesTable label="Delegated roles" roles={delegated_roles} accounts={accounts} />
        </Card>
      )}
    </>
  );
}

function OnlyInPerson({ children }: { children: ReactNode }): ReactNode {
  const { name, impersonator } = useSession().user;
  return impersonator ? <Banner intent="info">Only {name} can change this, in person.</Banner> : children;
}

export default function ProfileScreen(): ReactNode {
  const { user } = useSession();
  const profile = useQuery(getMyProfile, {});
  const navigate = useNavigate();
  const mayDelegate = useCan('delegate');
  const security = (
    <OnlyInPerson>
      <PasswordCard />
      <PasscodeCard />
    </OnlyInPerson>
  );
  const tokens = (
    <OnlyInPerson>
      <ApiTokensTab />
    </OnlyInPerson>
  );
  const activity = (
    <Card>
      <Loadable query={profile}>{({ history }) => <UserHistory entries={history} />}</Loadable>
    </Card>
  );
  return (
    <Page title={user.name} description={user.email}>
      <Tabs
        selection={[useParams().tab_context ?? 'overview', (tab) => void navigate(profilePath(tab), { replace: true })]}
        tabs={[
          {
            id: 'overview',
            label: 'Overview',
            content: <Loadable query={profile}>{(detail) => <Overview {...detail} />}</Loadable>,
          },
          mayDelegate && { id: 'delegation', label: 'Delegation', content: <DelegationTab /> },
          { id: 'security', label: 'Security', content: security },
          { id: 'tokens', label: 'API tokens', content: tokens },
          { id: 'activity', label: 'Activity', content: activity },
        ]}
      />
    </Page>
  );
}
