import { type ReactNode, useEffect } from 'react';
import { createPath, HashRouter, useLocation } from 'react-router-dom';
import type { Host } from '../../src/web/foundation/host/host.ts';
import { notifyError } from '../../src/web/foundation/host/notices.ts';
import { NO_SESSION, signInScreens } from '../frame-sign-in.tsx';
import { signInThroughPopUp } from '../sign-in-pop-up.ts';
import { within } from '../within.ts';
import { ExitFullScreenButton } from './full-screen-button.tsx';
import type { SessionMessage, TabMessage } from './tab-messages.ts';

const ANSWER_MS = 5000;
const NO_ANSWER = 'The page that opened this tab has gone. Sign in here, or open Headroom from the opportunity again.';
const UNSAVED = 'What you had typed and not saved is still in the frame. Exit full screen to finish it there.';

const frame = (): Window | null => window.opener as Window | null;
const tellFrame = (message: TabMessage): void => frame()?.postMessage(message, location.origin);

function askForSession(): Promise<SessionMessage> {
  if (!frame()) return Promise.reject(new Error(NO_ANSWER));
  const answer = new Promise<SessionMessage>((resolve) => {
    addEventListener('message', ({ source, origin, data }: MessageEvent<SessionMessage | null>) => {
      if (source === frame() && origin === location.origin && data?.type === 'headroom.session') resolve(data);
    });
  });
  tellFrame({ type: 'headroom.ask-session' });
  return within(answer, NO_ANSWER, ANSWER_MS);
}

function TabControls(): ReactNode {
  const place = createPath(useLocation());
  useEffect(() => tellFrame({ type: 'headroom.moved', place }), [place]);
  return <ExitFullScreenButton onClick={() => window.close()} />;
}

/**
 * The host for a tab that continues a frame's work with the frame's session. The route is in the URL, so it survives a
 * reload.
 */
export async function createTabHost(): Promise<Host> {
  document.documentElement.dataset.ownTab = '';
  const session = await askForSession().catch(notifyError);
  if (session?.hasUnsavedWork) notifyError(new Error(UNSAVED));
  let token = session?.token ?? NO_SESSION;
  return {
    Router: HashRouter,
    chrome: 'compact',
    Controls: TabControls,
    opportunityId: session?.opportunityId ?? null,
    bearerToken: () => token,
    ...signInScreens(async () => {
      token = await signInThroughPopUp();
    }),
    // The frame that opened this tab goes on refreshing its own page.
    announceChange: () => {},
  };
}
