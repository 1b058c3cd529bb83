import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { userPath } from '../../core/identity/paths.ts';
import { stopImpersonating } from '../../core/identity/session-operations.ts';
import { call } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { Banner } from '../controls/banner.tsx';
import { useSession } from '../identity/session.ts';
import { leaveFor } from './unsaved-work.ts';

export function ImpersonationBanner(): ReactNode {
  const { user } = useSession();
  const stop = useAction(
    async () => {
      await call(stopImpersonating, {});
      leaveFor(userPath(user.email));
    },
    { refreshes: false },
  );
  if (!user.impersonator) return null;
  const wayBack = (
    <Button size="small" disabledFocusable={stop.isPending} onClick={() => stop.run()}>
      Return to {user.impersonator.name}
    </Button>
  );
  return (
    <Banner intent="warning" title={`You are acting as ${user.name}.`} actions={wayBack}>
      Every change is recorded under both names.
    </Banner>
  );
}
