import { MenuItem } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { formatDate } from '../../../../core/foundation/time/format.ts';
import { isOpen, listMyDelegations } from '../../../../core/reference/identity/delegation-operations.ts';
import { profilePath } from '../../../../core/reference/identity/paths.ts';
import type { PopupProps } from '../../../app/shell/header-button.tsx';
import { useQuery } from '../../../foundation/api/use-query.ts';
import { Loadable } from '../../../foundation/controls/feedback/loadable.tsx';
import { Muted, Stack } from '../../../foundation/controls/layout/layout.tsx';
import { HeaderMenu } from '../../../foundation/controls/overlays/header-menu.tsx';
import { useSession } from '../../../foundation/session/session.ts';

const DELEGATION_TAB = profilePath('delegation');

function Arrangements(): ReactNode {
  const { user } = useSession();
  return (
    <Loadable query={useQuery(listMyDelegations, {})}>
      {(delegations) => {
        const open = delegations.filter(isOpen);
        if (open.length === 0) return <Muted>Going away? A colleague can hold your roles and decide for you.</Muted>;
        return open.map(({ id, delegator, delegate, starts_on, ends_on }) => (
          <Stack key={id} gap="xs">
            {delegator.id === user.id ? `${delegate.name} stands in for you` : `You stand in for ${delegator.name}`}
            <Muted>
              {formatDate(starts_on)} to {formatDate(ends_on)}
            </Muted>
          </Stack>
        ));
      }}
    </Loadable>
  );
}

export default function DelegationMenu(popup: PopupProps): ReactNode {
  const navigate = useNavigate();
  const summary = (
    <Stack gap="s">
      <strong>Delegation</strong>
      <Arrangements />
    </Stack>
  );
  return (
    <HeaderMenu {...popup} label="Delegation" summary={summary}>
      <MenuItem onClick={() => void navigate(`${DELEGATION_TAB}?new=yes`)}>Delegate my roles</MenuItem>
      <MenuItem onClick={() => void navigate(DELEGATION_TAB)}>Manage delegations</MenuItem>
    </HeaderMenu>
  );
}
