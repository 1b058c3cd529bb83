import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { userPath } from '../../../core/reference/identity/paths.ts';
import { stopImpersonating } from '../../../core/reference/session/operations.ts';
import { call } from '../../foundation/api/client.ts';
import { useAction } from '../../foundation/api/use-action.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { leaveFor } from '../../foundation/host/unsaved-work.ts';
import { useSession } from '../../foundation/session/session.ts';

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
