import { MemoryRouter } from 'react-router-dom';
import { renewCanvasSession } from '../../src/core/features/crm/frame.ts';
import type { CanvasLaunch } from '../../src/core/foundation/host/boot.ts';
import { call } from '../../src/web/foundation/api/client.ts';
import type { Host } from '../../src/web/foundation/host/host.ts';
import { fitFrame } from '../fit-frame.ts';
import { signInScreens } from '../frame-sign-in.tsx';
import { createFrameControls } from '../full-screen/frame-controls.tsx';
import { within } from '../within.ts';

const CHANGED = 'headroom.changed';
const NO_ANSWER = 'Salesforce did not renew your session. Reload its page.';
/** Under a Lightning component Salesforce may never answer, so the seller is not kept waiting for long. */
const RENEWAL_MS = 5000;

/**
 * Returns null if the SDK cannot start, as happens when both storage and cookies are blocked. Quoting works without it.
 */
async function loadSdk(): Promise<typeof Sfdc.canvas.client | null> {
  // The SDK accepts messages from any window, so this blocks every message that is not from the parent.
  addEventListener('message', (event) => event.source !== window.parent && event.stopImmediatePropagation());
  try {
    await import('@salesforce/canvas-js-sdk');
    return Sfdc.canvas.client;
  } catch (error) {
    console.warn('The Canvas SDK did not start, so the frame keeps its size.', error);
    return null;
  }
}

/**
 * The Aura component listens on the record page, which is two frames up in Lightning and more in a console. Any origin
 * will do, because the server lets only the org's own hosts frame this page.
 */
function tellPagesAbove(message: object): void {
  for (let below: Window = window; below.parent !== below; below = below.parent) {
    below.parent.postMessage(JSON.stringify(message), '*');
  }
}

export async function createCanvasHost(launch: CanvasLaunch): Promise<Host> {
  let { token } = launch;
  // This listens for messages from the frame's own tab, so it must be set up before the SDK's guard, which blocks them.
  const Controls = createFrameControls();
  const sdk = await loadSdk();
  // The SDK insists on a token, which resizing and events never use.
  const client = { ...launch.parent, oauthToken: 'unused' };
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
    Controls,
    opportunityId: launch.opportunityId,
    bearerToken: () => token,
    ...signInScreens(async () => {
      ({ token } = await call(renewCanvasSession, {
        signed_request: await within(freshSignedRequest(), NO_ANSWER, RENEWAL_MS),
      }));
    }),
    announceChange(syncId) {
      // A Visualforce page can subscribe to the SDK's event. In Lightning it stops at the middle frame.
      sdk?.publish(client, { name: CHANGED, payload: {} });
      tellPagesAbove({ name: CHANGED, recordId: launch.opportunityId, syncId });
    },
  };
}
