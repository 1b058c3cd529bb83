import type { ReactNode } from 'react';
import { MemoryRouter } from 'react-router-dom';
import { proxy, useSnapshot } from 'valtio';
import { type FrameContext, startOf } from '../../src/core/features/crm/frame.ts';
import type { Host } from '../../src/web/foundation/host/host.ts';
import { notifyError } from '../../src/web/foundation/host/notices.ts';
import { fitFrame } from '../fit-frame.ts';
import { NO_SESSION, signInScreens } from '../frame-sign-in.tsx';
import { createFrameControls } from '../full-screen/frame-controls.tsx';
import { signInThroughPopUp } from '../sign-in-pop-up.ts';
import { within } from '../within.ts';
import { connect } from './connect.ts';

const NO_ANSWER = 'The page around Headroom did not say which opportunity it shows, so these are all your quotes.';

export async function createRpcHost(parentOrigin: string): Promise<Host> {
  const shown = proxy({ ...startOf({}), visit: 0 });
  let token = NO_SESSION;
  function show(context: FrameContext | null): void {
    Object.assign(shown, startOf(context ?? {}), { visit: shown.visit + 1 });
  }

  function Router({ children }: { children: ReactNode }): ReactNode {
    const { startPath, visit } = useSnapshot(shown);
    return (
      <MemoryRouter key={visit} initialEntries={[startPath]}>
        {children}
      </MemoryRouter>
    );
  }

  const rpc = window.parent === window ? null : connect(window.parent, parentOrigin).expose('show', show);
  if (rpc) {
    const context = rpc.isReady.then(() => {
      fitFrame((height) => rpc.call('resize', { height }, false));
      return rpc.call<FrameContext | null>('getContext', {});
    });
    await within(context, NO_ANSWER).then(show, notifyError);
  }

  return {
    Router,
    chrome: 'compact',
    Controls: createFrameControls(),
    get opportunityId() {
      return shown.opportunityId;
    },
    bearerToken: () => token,
    ...signInScreens(async () => {
      token = await signInThroughPopUp();
    }),
    announceChange: () => rpc?.call('changed', { opportunityId: shown.opportunityId }, false),
  };
}
