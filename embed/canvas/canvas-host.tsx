import { MemoryRouter } from 'react-router-dom';
import { renewCanvasSession } from '../../src/core/features/crm/frame.ts';
import type { CanvasLaunch } from '../../src/core/foundation/host/boot.ts';
import { call } from '../../src/web/foundation/api/client.ts';
import type { Host } from '../../src/web/foundation/host/host.ts';
import { fitFrame } from '../fit-frame.ts';
import { signInScreens } from '../frame-sign-in.tsx';
import { within } from '../within.ts';

const NO_ANSWER = 'Salesforce did not renew your session. Reload its page.';

/** Null when the SDK cannot start, which it cannot where both storage and cookies throw. Quoting goes on without it. */
async function loadSdk(): Promise<typeof Sfdc.canvas.client | null> {
  // The SDK takes a message from any window, so those of all but the parent are stopped before it hears them.
  addEventListener('message', (event) => event.source !== window.parent && event.stopImmediatePropagation());
  try {
    await import('@salesforce/canvas-js-sdk');
    return Sfdc.canvas.client;
  } catch (error) {
    console.warn('The Canvas SDK did not start, so the frame keeps its size.', error);
    return null;
  }
}

export async function createCanvasHost(launch: CanvasLaunch): Promise<Host> {
  const sdk = await loadSdk();
  // The SDK insists on a token, which resizing and events never use.
  const client = { ...launch.parent, oauthToken: 'unused' };
  let { token } = launch;
  fitFrame((height) => sdk?.resize(client, { height: `${height}px` }));

  function freshSignedRequest(): Promise<string> {
    return new Promise((resolve, reject) => {
      sdk?.refreshSignedRequest(({ payload }) =>
        payload?.response ? resolve(payload.response) : reject(new Error(NO_ANSWER)),
      );
    });
  }

  return {
    Router: ({ children }) => <MemoryRouter initialEntries={[launch.startPath]}>{children}</MemoryRouter>,
    chrome: 'compact',
    opportunityId: launch.opportunityId,
    bearerToken: () => token,
    ...signInScreens(async () => {
      ({ token } = await call(renewCanvasSession, { signed_request: await within(freshSignedRequest(), NO_ANSWER) }));
    }),
    // Salesforce reserves `force:refreshView`, so the Aura wrapper fires it when it hears this.
    announceChange: () => sdk?.publish(client, { name: 'headroom.changed', payload: {} }),
  };
}
